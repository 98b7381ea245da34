import type { StandardHash } from '../families/family.js';
import type { MessageHash } from './hash.js';

/** Web Crypto hashes only whole messages, and only asynchronously. */
export const platformHash: (name: StandardHash) => MessageHash | undefined = () => undefined;
