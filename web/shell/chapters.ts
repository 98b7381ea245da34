export interface Chapter {
  /** The route, and the folder whose `index.tsx` exports the chapter's body as its default. */
  id: string;
  /** One word for the navigation bar. */
  name: string;
  title: string;
  question: string;
  /** The answer in brief, in words that need no earlier chapter. */
  lead: string;
}

/** In an order in which each needs only earlier ones. */
export const chapters: Chapter[] = [
  {
    id: 'power',
    name: 'Power',
    title: 'Listening to a chip',
    question: 'How does a key get out of a chip that never outputs it?',
    lead: 'A chip draws a little more power for a one than for a zero. That is enough to read an AES key from a hundred encryptions, as you will do here.',
  },
  {
    id: 'macs',
    name: 'MACs',
    title: 'Inside a lightweight MAC',
    question: 'How little work can a MAC do for each byte?',
    lead: 'Run something cheap and weak over the whole message, and a real cipher just once, over the result. We start with numbers small enough to check by hand.',
  },
  {
    id: 'refresh',
    name: 'Refresh',
    title: 'A key that never sits still',
    question: 'How can a key stay secret when every use leaks some of it?',
    lead: 'Split the key in two, use the parts one at a time, and replace both after every use. What leaked earlier is then about parts that no longer exist.',
  },
  {
    id: 'bounds',
    name: 'Bounds',
    title: 'Reading a security bound',
    question: 'How long can one key be used before it must be replaced?',
    lead: 'A proof never says “secure”. It says how likely a forgery can be after so much use, and that chance grows with every message. Keys wear out.',
  },
  {
    id: 'rollback',
    name: 'Rollback',
    title: 'The danger of a backup',
    question: 'What happens when a signer forgets which keys it has used?',
    lead: 'A hash function alone is enough to sign with, if each key signs only once. Restore yesterday’s backup, and a key signs twice. Here you do that, and then forge.',
  },
  {
    id: 'merkle',
    name: 'Merkle',
    title: 'Walking a Merkle tree',
    question: 'How often must a signer touch each one-time key?',
    lead: 'A one-time key signs once, so it should leak once. But a small signer cannot store the tree that joins its keys, and must keep rebuilding it from those same secrets.',
  },
  {
    id: 'firmware',
    name: 'Firmware',
    title: 'On a microcontroller',
    question: 'What does all this cost on a small chip?',
    lead: 'The C that runs in this page also runs on ARM’s smallest processors. There, every instruction drains a battery, and every byte of code is taken from the application.',
  },
];
