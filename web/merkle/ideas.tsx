/** One figure for each idea, before the signer puts them together. */
import type { VNode } from 'preact';
import { Drawing, Key, type Draw } from '../components/Drawing.js';
import { Figure, Narration } from '../components/page.js';
import { Player } from '../components/Player.js';
import { formatList, plural } from '../lib/format.js';
import { range } from '../lib/range.js';
import { settings } from './settings.js';
import { Sketch, Subtree } from './Sketch.js';
import { nameOf } from './story.js';

type Place = [height: number, index: number];

const HEIGHT = 3;
const namesOf = (places: Place[]): string[] =>
  places.map(([height, index]) => nameOf({ height, index }));

export function OnePath(): VNode {
  const leaf = settings.leaf.value;
  const path = range(0, HEIGHT - 1).map((height): Place => [height, (leaf >> height) ^ 1]);
  const [first, second, third] = namesOf(path);
  return (
    <Figure
      title="Eight leaves and one path"
      caption="A node is named after the leaves under it. The heavy line is the verifier’s route to the root."
    >
      <Player
        label="Leaf"
        setting={settings.leaf}
        last={2 ** HEIGHT - 1}
        intervalMs={1600}
        caption={`Leaf ${leaf} signs`}
      />
      <Sketch
        title="One path"
        height={HEIGHT}
        leaf={leaf}
        marked={{ signing: [[0, leaf]], path }}
      />
      <Narration>
        The verifier hashes leaf {leaf} with <b class="public">{first}</b>, the result with{' '}
        <b class="public">{second}</b>, and that with <b class="public">{third}</b>. It must arrive
        at the root.
      </Narration>
    </Figure>
  );
}

export function Treehash(): VNode {
  const leaf = settings.hashed.value;
  const heights = range(0, HEIGHT);
  const count = leaf + 1;
  // The nodes that wait are the bits of the number of leaves so far.
  const waiting = heights
    .filter((height) => height < HEIGHT && (count >> height) & 1)
    .map((height): Place => [height, (count >> height) - 1]);
  const computed = heights
    .filter((height) => count % 2 ** height === 0)
    .map((height): Place => [height, leaf >> height]);
  const merged = namesOf(computed.slice(1));
  return (
    <Figure title="Building one node, a leaf at a time">
      <Player
        label="Leaf"
        setting={settings.hashed}
        last={2 ** HEIGHT - 1}
        intervalMs={1600}
        caption={`${count} of 8 leaves`}
      />
      <Sketch
        title="Treehash"
        height={HEIGHT}
        marked={{ computed, stack: waiting, target: waiting.length ? [[HEIGHT, 0]] : [] }}
      />
      <Narration>
        Leaf {leaf} is computed from its secret key
        {merged.length
          ? `, which completes ${formatList(merged)}`
          : ', and waits for its sibling'}.{' '}
        {waiting.length
          ? `Only ${plural(waiting.length, 'node')} must be remembered.`
          : 'The node is done, and it cost all eight leaves.'}
      </Narration>
    </Figure>
  );
}

export function Spine(): VNode {
  return (
    <Figure
      title="A spine comes free"
      caption="To build node 8–15, an instance must pass through node 12–15, node 14–15 and leaf 15. Each is a right node that a lower instance will need later."
    >
      <Sketch
        title="A spine"
        height={4}
        marked={{
          target: [[3, 1]],
          spine: [
            [2, 3],
            [1, 7],
            [0, 15],
          ],
        }}
        backdrop={(geometry) => (
          <Subtree under={{ height: 3, index: 1 }} geometry={geometry} fill="var(--balanced)" />
        )}
      />
    </Figure>
  );
}

export function Band(): VNode {
  return (
    <Figure
      title="A band sweeps ahead"
      caption="While the signer uses up leaves 4 to 7, the lower band goes once over the next subtree, and keeps all its right nodes. Leaf 8 lies under none of them, so it is skipped. The right nodes above the cut were stored when the key was made."
    >
      <Sketch
        title="A band"
        height={4}
        marked={{
          signing: [[0, 4]],
          retained: [
            [2, 3],
            [1, 3],
            [0, 7],
          ],
          target: [
            [0, 9],
            [0, 11],
            [1, 5],
          ],
        }}
        backdrop={(geometry) => (
          <>
            <Subtree under={{ height: 2, index: 2 }} geometry={geometry} fill="var(--banded)" />
            <path
              d={`M0 ${geometry.y(1.5)}H${geometry.width}`}
              stroke="var(--edge)"
              stroke-dasharray="6 4"
            />
            <text y={geometry.y(1.5) - 6}>Cut</text>
          </>
        )}
      />
    </Figure>
  );
}

const SEEDS = 8;
const walkers = [
  { name: 'The signer', at: 2 },
  { name: 'A builder, ahead', at: 6 },
];

export function SeedChain(): VNode {
  const draw: Draw = (width) => {
    const x = (seed: number): number => ((seed + 0.5) * width) / SEEDS;
    const content = (
      <g font-size={13} text-anchor="middle" stroke-width={1.5}>
        {range(0, SEEDS - 1).map((seed) => (
          <g
            key={seed}
            transform={`translate(${x(seed)} 0)`}
            opacity={seed < walkers[0].at ? 0.3 : 1}
          >
            <path d="M0 108V32m-4 5l4-5 4 5" fill="none" stroke="var(--edge)" />
            {seed > 0 && (
              <path d={`M${14 - x(0.5)} 108H-14m-5-4l5 4-5 4`} fill="none" stroke="var(--edge)" />
            )}
            <circle cy={18} r={12} fill="var(--public-wash)" stroke="var(--public)" />
            <text y={22} fill="var(--public)">
              {seed}
            </text>
            <rect
              x={-9}
              y={54}
              width={18}
              height={18}
              rx={3}
              fill="var(--secret-wash)"
              stroke="var(--secret)"
            />
            <circle cy={108} r={11} fill="var(--secret)" />
          </g>
        ))}
        {walkers.map(({ name, at }) => (
          <g key={name} transform={`translate(${x(at)} 125)`} fill="var(--ink)">
            <path d="M0 0l6 10h-12z" />
            <text y={26}>{name}</text>
          </g>
        ))}
      </g>
    );
    return { height: 158, content };
  };
  return (
    <Figure
      title="The chain of seeds"
      caption="Each arrow is a one-way function. The faded seeds lie behind the signer, and have been erased."
    >
      <Drawing title="The chain of seeds" draw={draw}>
        <Key label="Seed">
          <circle r={7} fill="var(--secret)" />
        </Key>
        <Key label="One-time key">
          <rect
            x={-6}
            y={-6}
            width={12}
            height={12}
            rx={2}
            fill="var(--secret-wash)"
            stroke="var(--secret)"
          />
        </Key>
        <Key label="Leaf">
          <circle r={7} fill="var(--public-wash)" stroke="var(--public)" />
        </Key>
      </Drawing>
    </Figure>
  );
}
