/** Sequences priced on paper from ARM's manuals, assembled so that objdump's own text is read. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { armTool } from '../../scripts/lib/images.js';
import { Pricer } from '../../src/emulator/model/price.js';
import { Program } from '../../src/emulator/model/program.js';
import { temporaryFolder } from '../support/temporary.js';

const folder = temporaryFolder();

/** Runs straight through `code`, and then on to the `target` that follows a gap, if there is one. */
function price(cpu, code: string, target?: string) {
  const [source, object] = ['code.s', 'code.o'].map((name) => join(folder, name));
  const tail = target ? `nop; nop; .balign 4; ${target}` : '';
  writeFileSync(source, `.syntax unified; .thumb; ${code}; end: ${tail}\n`);
  armTool('gcc', ['-mcpu=cortex-m4', '-mfloat-abi=hard', '-c', source, '-o', object]);
  const symbols = armTool('nm', [object]);
  const address = (name) => parseInt(new RegExp(`(\\w+) t ${name}`).exec(symbols)[1], 16);
  const program = new Program(armTool('objdump', ['-d', object]));
  const next = address(target ? 'target' : 'end');
  return new Pricer(program, cpu).price({ stretches: [[0, address('end'), next, 1]], offWord: [] });
}

const narrow = 'target: nop';
const straddling = 'nop; target: nop.w';

test.each<[string, number, string?]>([
  ['adds r0, r1; eor r0, r1, r2, ror #7; movw r3, #1', 3],
  ['umull r0, r1, r2, r3; umaal r0, r1, r2, r3; mla r0, r1, r2, r3; muls r0, r1', 4],
  ['ldr r0, [r1]; ldr r2, [r3], #4', 4],
  // One stall for each run of three or more wide instructions off a word boundary.
  ['nop; nop.w; nop.w', 3],
  ['nop; nop.w; nop.w; nop.w', 5],
  ['nop; .rept 7; nop.w; .endr; nop; .rept 7; nop.w; .endr', 17],
  ['udiv r0, r1, r2', 12],
  // The manual's own four examples of pipelining.
  ['ldr r0, [r1]; ldr r1, [r2]', 3],
  ['ldr r0, [r1, r2]; str r0, [r3, #20]', 3],
  ['ldr r0, [r1, r2]; str r1, [r3, r2]', 3],
  ['ldr r0, [r1, r5]; ldr r1, [r2]; ldr r2, [r3, #4]', 4],
  ['ldr r0, [r1]; ldr r2, [r0]', 4],
  ['ldr r0, [r1], #4; ldrb r2, [r3]', 4],
  ['str r0, [r1, #4]; strh r0, [r1, r2]; ldr r0, [r1]', 5],
  ['adds r1, #4; ldr r0, [r1]', 4],
  ['umull r0, r1, r2, r3; ldr r0, [r1]', 4],
  ['cmp r1, #4; ldr r0, [r1]', 3],
  ['ldr r4, [r2]; ldrd r0, r1, [r2]; strd r0, r1, [r3]', 8],
  ['stmia r8, {r0-r7}; push {r4, lr}', 12],
  ['cmp r0, #0; ite hi; ldrhi r0, [r1]; movls r0, #1', 4],
  ['cmp.w r0, #0; it eq; moveq r0, #1', 3],
  ['cmp r0, #0; it eq; popeq {r4, pc}', 2],
  ['bls end', 1],
  ['bls target', 2, narrow],
  ['cbz r0, target', 2, narrow],
  ['bl target', 2, narrow],
  ['b target', 3, straddling],
  ['bx lr', 3, narrow],
  ['pop {r4, pc}', 5, narrow],
  ['pop {r4, pc}', 6, straddling],
  ['ldr pc, [sp], #4', 5, narrow],
  ['tbb [pc, r0]', 6, narrow],
  ['vpush {d8-d9}; vldr s0, [r0]; vadd.f32 s0, s1, s2; vfma.f32 s0, s1, s2', 11],
  ['vdiv.f32 s0, s1, s2; vmov r0, r1, d0; vmov r0, s0', 17],
])('M4: %s takes %i', (code, cycles, target) => {
  expect(price('m4', code, target)).toMatchObject({ cycles, cyclesSlowMultiplier: cycles });
});

test.each<[string, number, string?]>([
  ['adds r0, r1; mov r8, r0; rev r0, r0; uxth r0, r0', 4],
  ['ldr r0, [r1]; ldrb r1, [r2]; str r0, [r1]', 6],
  ['ldmia r0!, {r1-r3}; push {r4, lr}; pop {r4}', 9],
  ['pop {r4, pc}', 5, narrow],
  ['bne end', 1],
  ['bne target', 2, narrow],
  ['b end', 2],
  ['bl target', 3, narrow],
  ['blx r3', 2, narrow],
  ['mov pc, lr', 2, narrow],
  ['mrs r0, primask; dmb', 6],
])('M0+: %s takes %i', (code, cycles, target) => {
  expect(price('m0plus', code, target).cycles).toBe(cycles);
});

test('M0+: a multiplication takes 1 or 32', () => {
  expect(price('m0plus', 'muls r0, r1; adds r0, r2; muls r0, r1')).toEqual({
    instructions: 3,
    cycles: 3,
    cyclesSlowMultiplier: 65,
  });
});

test.each([
  'umull r0, r1, r2, r3',
  'cbz r0, end; nop; nop',
  'it eq; moveq r0, r1',
  'b.w end',
  'movw r0, #1',
])('M0+: %s is refused', (code) =>
  expect(() => price('m0plus', code)).toThrow(/is an ARMv7-M instruction/),
);
