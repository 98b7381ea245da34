import type { VNode } from 'preact';
import { hex } from '../lib/format.js';
import { paint, type Colour } from './colours.js';

const BARS = 6;

/**
 * A long value at a glance: its last bytes as a pattern of bars, and in hex. Its first bytes would
 * not do, since a point's encoding begins with flags. Without bytes, it keeps their place.
 */
export function Fingerprint({
  bytes,
  colour = 'public',
  digits = true,
}: {
  bytes: Uint8Array | undefined;
  colour?: Colour;
  digits?: boolean;
}): VNode {
  const tail = bytes?.subarray(-BARS) ?? [];
  return (
    <span class={bytes ? 'fingerprint' : 'fingerprint empty'} title={bytes && hex(bytes)}>
      <svg viewBox={`0 0 ${BARS * 8} 20`} aria-hidden="true">
        {Array.from(tail, (byte, i) => {
          const height = 6 + 2 * (byte >> 5);
          return (
            <rect
              key={i}
              x={i * 8}
              y={20 - height}
              width={7}
              height={height}
              rx={1.5}
              fill={paint(colour)}
              opacity={0.4 + 0.2 * (byte & 3)}
            />
          );
        })}
      </svg>
      {digits && <code>{bytes ? `…${hex(bytes.subarray(-4))}` : 'not yet'}</code>}
    </span>
  );
}
