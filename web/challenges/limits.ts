/** The numbers that a task states and its check enforces. */
export const CPA = { traces: 100, noise: 1 };
export const FORGE = { queries: 4, maxBytes: 1024 };
export const READ_SCALAR = { traces: 20, maxBits: 30, noise: 0.2 };
export const REFRESH = { bitsPerCall: 32, draws: 4 };
export const ATTACK = { calls: 8 };
export const FORGE_XMSS = { log2Work: 12 };
