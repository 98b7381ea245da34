/** MAC611's inner loop on each core, as `npm run record-lab` found it. */
import file from '../../renode/inner-loops.json';

export type Instruction = (typeof file.m4.instructions)[number];

export const loops = file;

const meanings: [RegExp, string][] = [
  [/^ldm/, 'Loads several registers from memory.'],
  [/^ldr/, 'Loads a register from memory.'],
  [/^str/, 'Stores a register in memory.'],
  [/^umull/, 'Multiplies two 32-bit numbers, and keeps all 64 bits.'],
  [/^um(aa|la)l/, 'Multiplies two 32-bit numbers into 64 bits, and adds in the same step.'],
  [/^mul/, 'Multiplies two numbers, and keeps only the low 32 bits.'],
  [/^ad[cd]/, 'Adds.'],
  [/^s[ub][bc]/, 'Subtracts.'],
  [/^ls[lr]/, 'Shifts the bits sideways.'],
  [/^(ubfx|uxt|and|bic)/, 'Keeps some of the bits, and clears the rest.'],
  [/^mov/, 'Copies a value into a register.'],
  [/^cmp/, 'Compares two values.'],
  [/^b/, 'A branch: decides whether to go round again.'],
];

export function meaningOf({ mnemonic }: Instruction): string | undefined {
  return meanings.find(([pattern]) => pattern.test(mnemonic))?.[1];
}
