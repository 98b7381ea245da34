import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AddressProblems } from './AddressProblems.js';
import { loadBody } from './bodies.js';

/** Fetches a page's own code, and shows it. */
export function Body({ id }: { id: string }): VNode {
  const [Loaded, setLoaded] = useState<ComponentType>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    loadBody(id).then(
      (body) => setLoaded(() => body),
      () => setFailed(true),
    );
  }, []);

  if (Loaded) {
    return (
      <>
        <AddressProblems />
        <Loaded />
      </>
    );
  }
  return failed ? (
    <p class="problem" role="alert">
      The page did not load. Check the connection, then{' '}
      <button onClick={() => location.reload()}>reload</button>
    </p>
  ) : (
    <p class="loading" aria-busy="true">
      Loading…
    </p>
  );
}
