import { mclFlags, optimisation, ownFlags, type Project } from './project.js';

export function readme(project: Project): string {
  const { request, target, usesMcl } = project;
  const toolsFor = (core: string): string =>
    ` CC=arm-none-eabi-gcc AR=arm-none-eabi-ar CFLAGS="-mcpu=${core} -mthumb ${optimisation(request)}"`;
  const crossCompiler = target?.core ? toolsFor(target.core) : '';
  const otherChip = target
    ? ''
    : `That builds for this computer. For a chip, name its tools, as in \`make${toolsFor('cortex-m3')}\`. `;
  const floatAbi =
    request.cpu === 'm4'
      ? ' If your code uses the FPU, add its flags, such as `-mfloat-abi=hard -mfpu=fpv4-sp-d16`, to `CFLAGS`.'
      : '';
  const mclSteps = ` Compile the \`.cpp\` file under \`src\` with \`${mclFlags} -Imcl/include -Imcl/src\` as well.`;
  return `# Cofferdam: ${request.schemes.join(', ')}${request.verifyOnly ? ', for verifying' : ''}

This is ${target ? `C for ${target.runsOn}` : 'portable C11, for any chip'}. It is unaudited. The headers in \`include/cofferdam\` are the manual: begin with \`core.h\`.

    make${crossCompiler}

${otherChip}Compile your own code with \`-Iinclude\`, and link \`libcofferdam.a\` with \`-Wl,--gc-sections\`, which drops what you do not call.${floatAbi}

- With CMake, \`add_subdirectory\` this folder and link the target \`cofferdam::cofferdam\`. Or build it, run \`cmake --install\`, and get the same target from \`find_package(cofferdam)\`.
- With Zephyr, add this folder to \`EXTRA_ZEPHYR_MODULES\`.${usesMcl ? ' Set `CONFIG_CPP=y` and `CONFIG_REQUIRES_FULL_LIBCPP=y`.' : ''}
- With PlatformIO, put this folder in your project's \`lib\`.
- With anything else, compile the sources that the Makefile lists with \`${ownFlags(project).join(' ')}\`.${usesMcl ? mclSteps : ''}

A compiler can turn constant-time C into branches. Check the binary that you ship.

Cofferdam is under the licence in \`LICENSE\`.${usesMcl ? ' `mcl/` is under the one in `THIRD-PARTY-LICENSES.md`, which must also go with binaries.' : ''}
`;
}
