/** The files that turn exported sources into a library, for make, CMake, Zephyr and PlatformIO. */
import type { Request, Selection } from './selection.js';

export interface Project extends Selection {
  request: Request;
  sources: string[];
  usesMcl: boolean;
  version: string;
}

/**
 * As in wasm/pairing/mcl/CMakeLists.txt. With these, the C++ needs no C++ library to link. -O2 holds
 * in debug builds too, as it removes mcl's calls of what we leave out; -w, the warnings about those.
 */
export const mclFlags =
  '-std=c++17 -O2 -w -fno-strict-aliasing -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-use-cxa-atexit';

export function projectFiles(project: Project): Record<string, string> {
  return {
    Makefile: makefile(project),
    'CMakeLists.txt': cmakeLists(project),
    'zephyr/module.yml': 'name: cofferdam\nbuild:\n  cmake: zephyr\n',
    'zephyr/CMakeLists.txt': zephyrLists(project),
    'library.json': platformIoManifest(project),
    ...(project.usesMcl && { 'platformio.py': platformIoScript }),
  };
}

export const optimisation = ({ variant }: Request): string => (variant === 'small' ? '-Os' : '-O2');

/** The sections let the linker drop what a program does not call. */
const codeFlags = ({ target }: Project): string[] => [
  '-ffunction-sections',
  '-fdata-sections',
  ...(target?.flags ?? []),
];

export const ownFlags = (project: Project): string[] => [
  '-Iinclude',
  '-Isrc',
  ...codeFlags(project),
  ...project.definitions.map((name) => `-D${name}`),
];

function makefile(project: Project): string {
  const mclRule = `
build/%.cpp.o: %.cpp
\t@mkdir -p $(@D)
\t$(CC) $(OWN_FLAGS) $(CFLAGS) ${mclFlags} -isystem mcl/include -isystem mcl/src -c $< -o $@
`;
  return `CFLAGS = ${optimisation(project.request)}
OWN_FLAGS = ${ownFlags(project).join(' ')}
SOURCES = ${project.sources.map((source) => `\\\n\t${source}`).join(' ')}

libcofferdam.a: $(SOURCES:%=build/%.o)
\t$(AR) rcs $@ $^

build/%.o: %
\t@mkdir -p $(@D)
\t$(CC) $(OWN_FLAGS) $(CFLAGS) -c $< -o $@
${project.usesMcl ? mclRule : ''}
.PHONY: clean
clean:
\trm -rf build libcofferdam.a
`;
}

const cmakeMclFlags = `"$<$<COMPILE_LANGUAGE:CXX>:${mclFlags.replaceAll(' ', ';')}>"`;

function cmakeLists(project: Project): string {
  const { sources, definitions, usesMcl, version } = project;
  const assembly = sources.some((source) => source.endsWith('.S'));
  const languages = ['C', usesMcl && 'CXX', assembly && 'ASM'].filter(Boolean);
  const mclLines = `target_include_directories(cofferdam SYSTEM PRIVATE mcl/include mcl/src)
target_compile_options(cofferdam PRIVATE ${cmakeMclFlags})
`;
  return `cmake_minimum_required(VERSION 3.14...3.25)
project(cofferdam VERSION ${version.split('-')[0]} LANGUAGES ${languages.join(' ')})

add_library(cofferdam STATIC
  ${sources.join('\n  ')})
add_library(cofferdam::cofferdam ALIAS cofferdam)
target_compile_features(cofferdam PUBLIC c_std_11)
target_compile_definitions(cofferdam PUBLIC ${definitions.join(' ')})
target_compile_options(cofferdam PRIVATE ${codeFlags(project).join(' ')})
target_include_directories(cofferdam PRIVATE src
  PUBLIC $<BUILD_INTERFACE:\${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
${usesMcl ? mclLines : ''}
# Inside another project, it adds nothing to what that project installs.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_C_FLAGS MATCHES "-O")
    target_compile_options(cofferdam PRIVATE $<$<COMPILE_LANGUAGE:C>:${optimisation(project.request)}>)
  endif()
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(cofferdam-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS cofferdam EXPORT cofferdam ARCHIVE DESTINATION lib)
  install(DIRECTORY include/ DESTINATION include)
  install(EXPORT cofferdam NAMESPACE cofferdam:: FILE cofferdam-config.cmake
    DESTINATION lib/cmake/cofferdam)
  install(FILES "\${PROJECT_BINARY_DIR}/cofferdam-config-version.cmake"
    DESTINATION lib/cmake/cofferdam)
endif()
`;
}

function zephyrLists({ sources, definitions, usesMcl, target }: Project): string {
  const options = [...(target?.flags ?? []), ...(usesMcl ? [cmakeMclFlags] : [])];
  const folders = ['src', ...(usesMcl ? ['mcl/include', 'mcl/src'] : [])];
  return [
    'zephyr_include_directories(../include)',
    'zephyr_library_named(cofferdam)',
    `zephyr_library_sources(\n  ${sources.map((source) => `../${source}`).join('\n  ')})`,
    `zephyr_library_include_directories(${folders.map((folder) => `../${folder}`).join(' ')})`,
    ...definitions.map((definition) => `zephyr_library_compile_definitions(${definition})`),
    ...options.map((option) => `target_compile_options(cofferdam PRIVATE ${option})`),
    '',
  ].join('\n');
}

/** A manifest's flags reach every language, so those of the C++ file need a script. */
const platformIoScript = `Import("env")\nenv.Append(CXXFLAGS="${mclFlags}".split())\n`;

function platformIoManifest(project: Project): string {
  const { request, usesMcl, version } = project;
  const manifest = {
    name: 'cofferdam',
    version,
    description: `Cofferdam's C for ${request.schemes.join(', ')}`,
    keywords: ['cryptography', ...request.schemes],
    frameworks: '*',
    platforms: '*',
    build: {
      flags: [...ownFlags(project), ...(usesMcl ? ['-Imcl/include', '-Imcl/src'] : [])],
      ...(usesMcl && { extraScript: 'platformio.py' }),
    },
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}
