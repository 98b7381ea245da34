export interface Challenge {
  /** The end of its address, the key of its saved code, and its file in `tasks` and in `checks`. */
  id: string;
  title: string;
  /** The function that the student writes. */
  name: string;
  parameters: string;
  /** The chapter that prepares for it. */
  chapter: string;
  summary: string;
}

export const challenges: Challenge[] = [
  {
    id: 'cpa',
    title: 'Break AES by its power',
    name: 'cpa',
    parameters: 'traces, inputs',
    chapter: 'power',
    summary: 'Recover a whole key from the power traces of real firmware.',
  },
  {
    id: 'hash611',
    title: 'Build the hash',
    name: 'hash611',
    parameters: 'message, h',
    chapter: 'macs',
    summary: 'Write MAC611’s polynomial hash, and match the library bit for bit.',
  },
  {
    id: 'forge',
    title: 'Repeat a nonce',
    name: 'forge',
    parameters: 'oracle',
    chapter: 'macs',
    summary: 'A device has stopped counting its messages. Forge a tag.',
  },
  {
    id: 'read-scalar',
    title: 'Read a scalar',
    name: 'readScalar',
    parameters: 'trace',
    chapter: 'refresh',
    summary: 'Read a secret number off one noisy power trace, twenty times over.',
  },
  {
    id: 'refresh',
    title: 'Refresh the shares',
    name: 'refresh',
    parameters: 's1, s2, random',
    chapter: 'refresh',
    summary: 'Keep a key the same while its two shares never sit still.',
  },
  {
    id: 'attack',
    title: 'When R leaks',
    name: 'attack',
    parameters: 'leak, message',
    chapter: 'refresh',
    summary: 'The refresh gives its random point away. Undo it, and forge a tag.',
  },
  {
    id: 'forge-xmss',
    title: 'Forge a signature',
    name: 'forgeXmss',
    parameters: 'signatures, message, chains',
    chapter: 'rollback',
    summary: 'A signer was restored from a backup. Sign a message of your own.',
  },
  {
    id: 'traverse',
    title: 'Walk the tree',
    name: 'traverse',
    parameters: 'tree',
    chapter: 'merkle',
    summary: 'Give every leaf its path with little memory, and race the library’s schedules.',
  },
];
