/**
 * The sandbox: a worker inside a frame. The frame's origin is opaque, so it shares no storage with
 * the lab, and the worker inherits the frame's policy, which names no host. Students' code runs in
 * the worker alone, since a frame could still leak by navigating itself.
 */
import runtime from './guest/main.ts?script';

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  'worker-src blob:',
].join('; ');

const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    const script = new Blob([data], { type: 'text/javascript' });
    self.worker = new Worker(URL.createObjectURL(script));
    worker.postMessage(null, ports);
  };
</script>`;

/** Starts a new sandbox, and gives the only way to reach it. It ends when `signal` aborts. */
export function openSandbox(signal: AbortSignal): MessagePort {
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.sandbox.value = 'allow-scripts';
  frame.hidden = true;
  frame.srcdoc = PAGE;
  frame.onload = () => frame.contentWindow?.postMessage(runtime, '*', [port2]);
  document.head.append(frame);
  signal.addEventListener('abort', () => frame.remove());
  return port1;
}
