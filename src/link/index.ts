/**
 * A message link between a device and its host. Nobody else can forge a message on it, replay one,
 * or send one back to its sender as if the other end had sent it. It authenticates messages, and
 * does not encrypt them.
 *
 * @module cofferdam/link
 */
import { invalid, toChoice, toInteger, toOptions } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';
import { readState, toStore } from '../store/contract.js';
import { writeFirstStates } from '../store/first-write.js';
import type { KeyStore } from '../store/key-store.js';
import { LinkEnd } from './end.js';
import { type LinkMac, linkModule, macs, nameInC } from './module.js';

export type { LinkEnd } from './end.js';
export type { LinkMac } from './module.js';

const MAX_MESSAGE_BYTES = 2 ** 24;

/** The options of `link.create`. */
export interface CreateLinkOptions {
  /**
   * An empty store for the device's end. If the device runs C firmware, give it the bytes that this
   * store holds afterwards.
   */
  device: KeyStore;
  /** An empty store for the host's end. */
  host: KeyStore;
  /** The MAC that authenticates the messages. Default: `'mac611'`. */
  mac?: LinkMac;
  /** The length of the longest message, from 1 to 2^24 bytes. Default: 1024. */
  maxMessageBytes?: number;
}

/** The options of `link.open`. */
export interface OpenLinkOptions {
  /** One of the two stores that `link.create` wrote. */
  store: KeyStore;
  /**
   * How many frames may be sent for each write to the store. Each frame is numbered by a counter,
   * and one write reserves this many counters. A restart skips any that were reserved and not used.
   * Default: 1.
   */
  reserve?: number;
}

/**
 * A link lets two parties exchange messages that nobody else can forge or replay. Call `create`
 * once, and then `open` at each end. Anyone on the channel can read a link's messages.
 *
 * @example
 * ```ts
 * await link.create({ device: deviceStore, host: hostStore });
 * const device = await link.open({ store: deviceStore });
 * const host = await link.open({ store: hostStore });
 * await host.receive(await device.send(message)); // the message
 * ```
 */
export const link = {
  /** Draws a fresh key for each direction, and writes both ends. Call it once for each link. */
  async create(options: CreateLinkOptions): Promise<void> {
    const given = toOptions(options, ['device', 'host', 'mac', 'maxMessageBytes']);
    const [device, host] = [toStore(given.device, 'device'), toStore(given.host, 'host')];
    if (device === host) throw invalid('device and host', 'two stores', 'the same one twice');
    const { mac = 'mac611', maxMessageBytes = 1024 } = given;
    const name = nameInC(toChoice(mac, 'mac', macs));
    const limit = toInteger(maxMessageBytes, 'maxMessageBytes', 1, MAX_MESSAGE_BYTES);

    const core = await linkModule();
    const length = core.exports.state_length();
    const states = core.borrow([length, length, name], (one, other, named) => {
      core.check(core.exports.create(one, other, named, limit));
      return [core.read(one, length), core.read(other, length)];
    });
    await writeFirstStates(
      [device, "the device's store", states[0]],
      [host, "the host's store", states[1]],
    );
  },

  /** Opens the end of a link that a store holds. Call it each time that your program starts. */
  async open(options: OpenLinkOptions): Promise<LinkEnd> {
    const { store: given, reserve = 1 } = toOptions(options, ['store', 'reserve']);
    const store = toStore(given, 'store');
    const count = toInteger(reserve, 'reserve', 1, 2 ** 32 - 1);
    const core = await linkModule();
    const stored = await readState(store);
    if (!stored) {
      const message = 'Expected an end of a link in the store, but it is empty. Call link.create.';
      throw new CofferdamError('STORE_EMPTY', message);
    }
    try {
      return new LinkEnd(core, store, stored.bytes, count);
    } finally {
      stored.bytes.fill(0);
    }
  },
};
