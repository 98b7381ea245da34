import type { VNode } from 'preact';

/** The code that ends a chapter. */
export function DoItInCode({ snippet }: { snippet: string }): VNode {
  // Splitting on a group leaves the comments at the odd places.
  const pieces = snippet.trim().split(/(\/\/ .*)/);
  return (
    <pre class="snippet scrolls" tabIndex={0}>
      <code>{pieces.map((piece, i) => (i % 2 ? <i key={i}>{piece}</i> : piece))}</code>
    </pre>
  );
}
