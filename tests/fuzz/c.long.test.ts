/** libFuzzer on every parser in C, under the sanitizers. fuzz.h says what a target is. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { build, nativeConfiguration } from '../../scripts/lib/cmake.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { fromDebian } from '../../scripts/toolchain/registries.js';
import { temporaryFolder } from '../support/temporary.js';
import { judge, MILLION, scaled } from './report.js';

interface Target {
  name: string;
  program: string;
  /** The fixtures to start from, besides the seeds that the target's set-up makes. */
  seeds?: RegExp;
  /** The functions whose branches count, and the percentage of those that must be taken. */
  code: RegExp;
  floor: number;
  /** How many inputs it gets with stubs for the hashes and groups, and how many without. */
  stubbed?: number;
  real?: number;
}

const pairing = (name: string, code: RegExp, floor: number) => ({
  name,
  program: 'bls12_381',
  seeds: RegExp(`bls12-381-${name.replace('_', '-')}`),
  code,
  floor,
  real: 1000,
});
const elements = /(g1|g2|gt|fp)_decode|point_(read|choose)|is_in_g|has_order_r/;

// prettier-ignore
const targets: Target[] = [
  { name: 'merkle_key', program: 'merkle', seeds: /merkle.*-public-key.bin/, code: /decode_key|params_of|read_set|(lms|hss)_import|mss.c:allows/, floor: 95, real: 20_000 },
  { name: 'xmss_signature', program: 'merkle', code: /layers_(index|prefix|verify)|climb|merkle_verify|xmss_(walk|l_trees)/, floor: 85, real: 1000 },
  { name: 'mss_signature', program: 'merkle', code: /layers_(index|prefix|verify)|climb|merkle_verify|_mss_walk|mss.c:leaf_of/, floor: 85, real: 1000 },
  { name: 'lms_signature', program: 'merkle', code: /take_signature|_level$|lms_verify|verify.c:/, floor: 85, real: 2000 },
  { name: 'hss_levels', program: 'merkle', code: /levels.c:|_level$|lms_index_of|read_set|(lms|hss)_import/, floor: 80, real: 300 },
  { name: 'merkle_state', program: 'merkle', seeds: /merkle.*-state/, code: /merkle_(open|read_header|state_bytes|claim|take_leaf)|is_possible|:allows|(treehash|bands|traversal)_round|treehash.c:|bands.c:/, floor: 90, real: 200 },
  { name: 'link_state', program: 'link', seeds: /link.*-state/, code: /state.c:|link_(load|catch_up)|reserve_/, floor: 80, real: 20_000 },
  { name: 'link_frame', program: 'link', code: /link_receive|is_new|accept_counter|slid/, floor: 80, real: 20_000 },
  pairing('tagger', /import_tagger|shares_import|is_sound|shares_(may_)?cancel/, 80),
  pairing('verifier', /import_verifier|parameters_check|format_check/, 90),
  pairing('public_key', /kem_import_public|kem_decode_public|format_check/, 90),
  pairing('secret_key', /import_secret|shares_import|is_sound|kem_decode_public/, 85),
  pairing('first_half', /(first_|m_)half_import|pending_is_valid|handoff_(check|decode)/, 90),
  pairing('second_half', /(second_|m_)half_import|half_is_unused|kem_decode_public/, 90),
  pairing('handoff', /check_follows|handoff_(check|decode)/, 85),
  pairing('receipt', /acknowledge|format_check/, 85),
  pairing('ciphertext', /decode_ciphertext/, 100),
  { name: 'coordinates', program: 'bls12_381', code: /point_read_x|fp_decode/, floor: 100, real: 0 },
  { name: 'element', program: 'bls12_381', code: elements, floor: 85, stubbed: 0, real: 3000 },
  { name: 'element', program: 'bn254n', code: elements, floor: 85, stubbed: 0, real: 3000 },
];

const fixtures = fromRoot('tests/fixtures');
const llvm = (tool: string, args: string[]) => capture(fromDebian(tool, ['llvm']), args);
let programs: string;

beforeAll(() => {
  const names = new Set(targets.map(({ program }) => `fuzz_${program}`));
  programs = join(build(nativeConfiguration(), [...names]), 'tests/fuzz');
});

/** An input that fails is kept beside the program. */
function fuzz({ name, program, seeds }: Partial<Target>, runs: number, stubbed: boolean) {
  const [corpus, profile] = [temporaryFolder(), join(temporaryFolder(), 'profile')];
  const files = readdirSync(fixtures, { recursive: true, encoding: 'utf8' });
  const given = seeds ? [`-seed_inputs=${files.filter((file) => seeds.test(file)).join()}`] : [];
  const flags = ['-seed=1', `-runs=${runs}`, '-timeout=60', '-len_control=0', '-reload=0'];
  const path = join(programs, `fuzz_${program}`);
  const env = {
    ...process.env,
    FUZZ_TARGET: name,
    FUZZ_CORPUS: corpus,
    FUZZ_STUBBED: stubbed ? 'yes' : undefined,
    LLVM_PROFILE_FILE: profile,
    // Recording where each block was allocated would take longer than most parsers do.
    ASAN_OPTIONS: 'malloc_context_size=0:quarantine_size_mb=8',
  };
  const args = [...flags, ...given, `-artifact_prefix=${path}-${name}-`, corpus];
  const options = { cwd: fixtures, env, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return { ...spawnSync(path, args, options), path, profile };
}

/** Each branch counts twice, once for each way. */
function branchesOf(code: RegExp, { path, profile }: { path: string; profile: string }) {
  llvm('llvm-profdata', ['merge', profile, '-o', `${profile}.data`]);
  const exported = llvm('llvm-cov', ['export', path, `-instr-profile=${profile}.data`]);
  const ways = JSON.parse(exported)
    .data[0].functions.filter(({ name }) => code.test(name))
    .filter(({ filenames }) => /(^|\/)wasm\//.test(filenames[0]))
    .flatMap(({ branches }) => branches.flatMap((branch) => branch.slice(4, 6)));
  return { covered: ways.filter(Boolean).length, total: ways.length };
}

for (const target of targets) {
  const { name, program, stubbed = MILLION, real, code, floor } = target;
  for (const [mode, count] of Object.entries({ stubbed, real }).filter(([, count]) => count)) {
    test(`${program}: ${name}, ${mode}`, () => {
      const run = fuzz(target, scaled(count), mode === 'stubbed');
      expect(run.status, run.stderr.slice(-4000)).toBe(0);
      const [inputs, accepted] = [/Done (\d+) runs/, /accepted inputs: (\d+)/].map((line) =>
        Number(line.exec(run.stderr)[1]),
      );
      // The floor is for the longer of a target's runs.
      const least = count < stubbed ? 0 : floor;
      const outcome = { inputs, accepted, ...branchesOf(code, run) };
      judge(`${program} ${name}, ${mode}`, outcome, scaled(count), least);
    });
  }
}

test.each([
  ['planted_overread', /mss-public-key/, 'heap-buffer-overflow'],
  ['planted_forgery', undefined, '== is_genuine'],
])('%s is found', (name, seeds, report) => {
  const { stderr } = fuzz({ name, program: 'merkle', seeds }, MILLION, true);
  expect(stderr).toContain(report);
  expect(stderr, 'the seeds themselves are harmless').toContain('INITED');
});
