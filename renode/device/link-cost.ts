/** What link_cost.c measures. */
import { type Cpu, runImages } from 'cofferdam/emulator';
import { link } from 'cofferdam/link';
import { memoryStore } from 'cofferdam/store';

const lengths = [16, 56, 1024];
const MAC611_FRAME_BYTES = 16;

/** Modelled cycles of a bare tag, and of a frame within a reservation, for each length. */
export async function linkCost(
  cpu: Cpu,
  elf: string,
): Promise<{ bytes: number; tag: number; frame: number }[]> {
  const stores = { device: memoryStore(), host: memoryStore() };
  await link.create(stores);
  const sent = [0, ...lengths];
  const state = (await stores.device.read())?.bytes ?? [];
  const input = Uint8Array.of(...state, ...new Uint8Array(Uint32Array.from(sent).buffer));
  const watch = ['cofferdam_link_send', 'cofferdam_mac611_tag'];
  const [{ calls, output }] = await runImages([{ cpu, elf, input, watch }]);

  const host = await link.open({ store: stores.host });
  let at = 0;
  for (const length of sent) {
    const frame = output.subarray(at, (at += length + MAC611_FRAME_BYTES));
    if (!(await host.receive(frame))) throw new Error('The host refused a frame of the firmware.');
  }
  // If a frame's own call of the tag is watched too, the bare one is still the last before the next.
  const starts = calls.flatMap(({ name }, i) => (name === watch[0] ? [i] : []));
  return lengths.map((bytes, i) => ({
    bytes,
    frame: calls[starts[i + 1]].cycles,
    tag: calls[(starts.at(i + 2) ?? calls.length) - 1].cycles,
  }));
}
