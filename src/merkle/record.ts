/**
 * What a store holds: a signer's state (`CDms`), or the record of a transfer (`CDmv`). Version 2 of
 * each belongs to a key that was split, and has a range of indices after the header. C knows only
 * version 1, and so can never sign past a range.
 */
import { CHECKSUM_BYTES, checkHeader, HEADER_BYTES, malformed, typeOf } from '../runtime/format.js';
import type { MerkleCore } from './exports.js';
import { ID_BYTES, indexIn, MAX_STATE_BYTES, optionsIn, STATE_HEADER_BYTES } from './state.js';

/** A transfer's record has its phase, counted from 1, and the other store's id before any body. */
const phases = ['awaiting', 'frozen', 'emptied', 'awaitingRange'] as const;
const TRANSFER_BYTES = 1 + ID_BYTES;
const RANGE_BYTES = 3 * 8 + ID_BYTES;
const SPLIT_VERSION = 2;

/** The indices that belong to one part of a split key. */
export interface Range {
  /** A part whose index is below this is still being advanced, and cannot sign. */
  first: bigint;
  /** One past its last index. */
  end: bigint;
  /** The indices from `end` up to this belong to `recipient`, which has yet to get them. Or 0. */
  owedEnd: bigint;
  /** The id of the store that this part last gave indices to, or zeros. */
  recipient: Uint8Array;
}

/** What a store holds, taken apart. Its arrays are views of the same bytes. */
export interface KeyRecord {
  phase: 'live' | (typeof phases)[number];
  header: Uint8Array;
  /** Only in a key that was split. */
  range?: Range;
  /** In a source, the target's id. In the target of a split key, the source's. */
  peer?: Uint8Array;
  /** The traversals and the secrets. Empty unless the key is live or frozen. */
  body: Uint8Array;
}

/** A key that was never split has every index. */
export function rangeOf({ header, range }: KeyRecord): Range {
  const end = 1n << BigInt(optionsIn(header).scheme.height);
  return range ?? { first: 0n, end, owedEnd: 0n, recipient: new Uint8Array(ID_BYTES) };
}

/** A part that has used its range and owes nothing drops its secrets, which serve only other parts. */
function holdsBody({ phase, header, range }: Omit<KeyRecord, 'body'>): boolean {
  const spent = range && indexIn(header) === range.end && range.owedEnd === 0n;
  return (phase === 'live' || phase === 'frozen') && !spent;
}

/** Throws `INVALID_ENCODING` unless `bytes` are a whole state, or a whole record of a transfer. */
export function decodeRecord(core: MerkleCore, bytes: Uint8Array): KeyRecord {
  const type = typeOf(bytes) === 'CDmv' ? 'CDmv' : 'CDms';
  checkHeader(bytes, type, SPLIT_VERSION);
  const isSplit = bytes[HEADER_BYTES - 1] === SPLIT_VERSION;
  const transferAt = STATE_HEADER_BYTES + (isSplit ? RANGE_BYTES : 0);
  const bodyAt = transferAt + (type === 'CDmv' ? TRANSFER_BYTES : 0);
  const liveLength = checkedLength(core, bytes, bodyAt);
  if (liveLength === undefined) {
    throw malformed(type, `${bytes.length} bytes that are damaged or cut short`);
  }

  const header = bytes.subarray(0, STATE_HEADER_BYTES);
  const phase = type === 'CDms' ? 'live' : phases.find((_, i) => bytes[transferAt] === i + 1);
  const range = isSplit ? decodeRange(bytes.subarray(header.length)) : undefined;
  const peer = type === 'CDmv' ? bytes.subarray(transferAt + 1, bodyAt) : undefined;
  const body = bytes.subarray(bodyAt, -CHECKSUM_BYTES);
  const bodyLength = liveLength - header.length - CHECKSUM_BYTES;
  if (phase && bodyLength >= 0) {
    const record: KeyRecord = { phase, header, range, peer, body };
    if (body.length === (holdsBody(record) ? bodyLength : 0) && rangeFits(record)) return record;
  }
  throw malformed(type, 'one whose parameters, index and length do not agree');
}

/** The length of a version 1 state with this header, if the size and the checksum are right. */
function checkedLength(core: MerkleCore, bytes: Uint8Array, bodyAt: number): number | undefined {
  const longest = MAX_STATE_BYTES + RANGE_BYTES + TRANSFER_BYTES;
  if (bytes.length < bodyAt + CHECKSUM_BYTES || bytes.length > longest) return undefined;
  return core.borrow([bytes, core.exports.signer_size()], (address, signer) =>
    core.exports.envelope_check(address, bytes.length)
      ? core.exports.read_header(signer, address)
      : undefined,
  );
}

function rangeFits(record: KeyRecord): boolean {
  const { phase, header, range } = record;
  if (!range) return phase !== 'awaitingRange';
  const { first, end, owedEnd } = range;
  const last = rangeOf({ ...record, range: undefined }).end;
  const owes = owedEnd === 0n || (end < owedEnd && owedEnd <= last);
  const within = first <= end && indexIn(header) <= end && end <= last;
  return optionsIn(header).scheme.layers === 1 && within && owes;
}

function decodeRange(bytes: Uint8Array): Range {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [first, end, owedEnd] = [0, 8, 16].map((offset) => view.getBigUint64(offset));
  return { first, end, owedEnd, recipient: bytes.subarray(RANGE_BYTES - ID_BYTES, RANGE_BYTES) };
}

function encodeRange({ first, end, owedEnd, recipient }: Range): Uint8Array {
  const bytes = new Uint8Array(RANGE_BYTES);
  const view = new DataView(bytes.buffer);
  for (const [i, index] of [first, end, owedEnd].entries()) view.setBigUint64(8 * i, index);
  bytes.set(recipient, RANGE_BYTES - ID_BYTES);
  return bytes;
}

export function encodeRecord(core: MerkleCore, record: KeyRecord): Uint8Array {
  const { phase, header, range, peer = new Uint8Array(ID_BYTES), body } = record;
  const parts = [
    new TextEncoder().encode(phase === 'live' ? 'CDms' : 'CDmv'),
    Uint8Array.of(range ? SPLIT_VERSION : 1),
    header.subarray(HEADER_BYTES),
    ...(range ? [encodeRange(range)] : []),
    ...(phase === 'live' ? [] : [Uint8Array.of(phases.indexOf(phase) + 1), peer]),
    ...(holdsBody(record) ? [body] : []),
  ];
  const length = parts.reduce((sum, part) => sum + part.length, CHECKSUM_BYTES);
  return core.borrow([length], (address) => {
    let at = address;
    for (const part of parts) {
      core.write(at, part);
      at += part.length;
    }
    core.exports.envelope_seal(address, length);
    return core.read(address, length);
  });
}

/**
 * Lends C's signer the state of a live record, and copies back in place what `use` made of it. The
 * signer points at the state only during the call.
 */
export function changeState(
  core: MerkleCore,
  signer: number,
  { header, body }: KeyRecord,
  use: () => void,
): void {
  core.borrow([header.length + body.length + CHECKSUM_BYTES], (state) => {
    const bodyAt = state + header.length;
    core.write(state, header);
    core.write(bodyAt, body);
    core.exports.read_header(signer, state);
    use();
    header.set(core.heap.bytes.subarray(state, bodyAt));
    body.set(core.heap.bytes.subarray(bodyAt, bodyAt + body.length));
  });
}
