const P = 2n ** 61n - 1n;

// The tag of the byte m is m * h^2 + h + pad, so equal steps in m make equal steps in the tag.
export async function forge(oracle) {
  const one = await oracle(Uint8Array.of(1));
  const two = await oracle(Uint8Array.of(2));
  return { message: Uint8Array.of(3), tag: (2n * two - one + P) % P };
}
