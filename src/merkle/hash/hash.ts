/** @internal A message's hash under way. `#hash` is `node.ts` under Node, and `web.ts` elsewhere. */
export interface MessageHash {
  update(part: Uint8Array): void;
  /** At least a node's length. It ends the hash. */
  digest(): Uint8Array;
}
