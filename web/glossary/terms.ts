/** The lab's vocabulary. A definition stands alone, and leans only on one course in cryptography. */
export const terms = {
  advantage: 'The chance that an attacker succeeds, for example at forging a tag.',
  'authentication path':
    'The nodes that a verifier needs to hash its way from one leaf of a Merkle tree to the root: one sibling at each height.',
  band: 'A range of heights in a Merkle tree, whose right nodes are all prepared by one sweep over the leaves.',
  'birthday bound':
    'Among n random values there are about n²/2 pairs, so two of them are likely to be equal long before the values run out.',
  'block cipher':
    'A keyed, reversible scrambling of blocks of a fixed size. AES, on 16 bytes, is the usual one.',
  bound:
    'A proven ceiling on an attacker’s chance of success, as a formula in how much the key is used.',
  checksum:
    'In a one-time signature, extra digits that fall whenever the message’s digits rise, so that a forger cannot only raise digits.',
  'constant time':
    'Code whose branches and memory addresses do not depend on any secret, so that its running time gives none away.',
  correlation:
    'How closely two lists of numbers rise and fall together: 1 is perfectly, 0 is not at all, and −1 is in opposite directions.',
  cycle:
    'One tick of a processor’s clock. A simple instruction takes one, and others take several.',
  digest: 'The output of a hash function.',
  'elliptic curve':
    'The solutions (x, y) of an equation such as y² = x³ + 5 modulo a prime, with a rule for adding two of these points to get a third.',
  emulator: 'A program that runs another processor’s machine code, one instruction at a time.',
  firmware: 'The program that is built into a small device.',
  flash: 'The permanent memory in which a microcontroller keeps its code and constants.',
  forgery: 'A tag or signature that verifies, on a message that the key’s owner never approved.',
  'guessing entropy':
    'The average place of the true key in an attacker’s list of guesses, sorted from the likeliest down.',
  'Hamming weight': 'The number of bits of a value that are 1.',
  'hash chain':
    'A value, its hash, the hash of that, and so on. Anyone can walk forwards along it, and nobody can walk back.',
  KEM: 'A key encapsulation mechanism. Anyone with the public key can make a fresh secret and a ciphertext, from which the key’s owner gets the same secret.',
  leaf: 'A node at the bottom of a Merkle tree: the hash of one one-time public key.',
  limb: 'One 32-bit piece of a number that is too long for a register.',
  MAC: 'A message authentication code. It computes a short tag from a message and a secret key, and only holders of the key can make or check that tag.',
  masking:
    'Computing on a secret only after mixing it with a fresh random value, the mask, so that no single intermediate value depends on the secret.',
  'Merkle tree':
    'A binary tree in which each node is the hash of its two children, so that the root vouches for every leaf.',
  microcontroller:
    'A whole computer on one cheap chip, with kilobytes of memory, as found in a sensor or a smart card.',
  'min-entropy':
    'How unpredictable a secret is, in bits. With n bits, the best single guess is right once in 2ⁿ tries.',
  noise:
    'The random part of a measurement. The lab draws it from a bell curve, and gives its size as the standard deviation, σ.',
  nonce:
    'A number used once: a public value, often a counter, that differs for every message under a key.',
  'one-time key': 'A signing key that is safe for one signature, and gives itself away with more.',
  pairing:
    'A function e that takes a point from each of two elliptic-curve groups and gives a number. It turns a sum in either argument into a product.',
  randomiser:
    'A value that is hashed together with the message and sent in the signature. A forger may choose it freely.',
  refresh: 'To replace a key’s shares by new random ones that have the same sum.',
  register: 'One of the few 32-bit cells inside a processor that hold the values it is working on.',
  round: 'One repetition of a cipher’s basic scrambling step. AES-128 has ten.',
  'S-box': 'The fixed table with which AES replaces each byte of its state by another.',
  sampler: 'A method for drawing a random point of an elliptic curve.',
  scalar: 'The whole number k in kG, the point G added to itself k times.',
  'seed chain':
    'A row of secrets, each computed from the one before, from which a signer derives its one-time keys in order.',
  share:
    'One of several random-looking values that together make up a secret, and apart say nothing about it.',
  'side channel':
    'Anything other than its outputs by which a device reveals what it computes: its power draw, its running time or its radio emissions.',
  spine:
    'The nodes down the right edge of a subtree: its root’s right child, that node’s right child, and so on.',
  stack: 'The working memory in which a running function keeps its local values.',
  subkey: 'A secret that is derived from the key, for one part of the work.',
  't-test':
    'A test of whether two sets of measurements have different means. Its value t is the difference between the means, in units of that difference’s own uncertainty.',
  tag: 'The short output of a MAC, which is sent with the message.',
  'template attack':
    'An attack that knows beforehand what each value of a secret would leak, and picks the value that fits the measurements best.',
  touch: 'One computation on a secret, and so one chance for an attacker to measure it.',
  trace: 'A recording of a chip’s power draw during one operation: a list of samples over time.',
  traversal:
    'A signer’s plan for having each authentication path ready in time, with little memory.',
  treehash:
    'Computing a node of a Merkle tree from its leaves, left to right, while holding at most one unfinished node at each height.',
  'universal hash':
    'A fast keyed hash that promises one thing: two messages chosen without knowing the key seldom get the same value.',
};

export type TermName = keyof typeof terms;
