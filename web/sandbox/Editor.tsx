import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Note } from '../components/controls.js';
import type { EditorHandle, EditorOptions } from './codemirror.js';

/** Code to read. Splitting on a group leaves the comments at the odd places. */
export function Listing({ text }: { text: string }): VNode {
  const pieces = text.trimEnd().split(/(\/\/ .*)/);
  return (
    <pre class="listing" tabIndex={0}>
      <code>{pieces.map((piece, i) => (i % 2 ? <i key={i}>{piece}</i> : piece))}</code>
    </pre>
  );
}

/** Code to change. A listing stands in for the editor until that has loaded. */
export function Editor(props: EditorOptions & { faultyLine?: number }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [editor, setEditor] = useState<EditorHandle>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    import('./codemirror.js').then(
      ({ createEditor }) => {
        if (!parent.current) return;
        const options: EditorOptions = {
          ...latest.current,
          onChange: (text) => latest.current.onChange(text),
          onRun: () => latest.current.onRun(),
        };
        setEditor(createEditor(parent.current, options));
      },
      () => setProblem('The editor did not load. Check the connection, then reload the page.'),
    );
  }, []);
  useEffect(() => () => editor?.destroy(), [editor]);
  // These run before the next key can arrive, so older text never replaces newer.
  useLayoutEffect(() => editor?.setText(props.text), [editor, props.text]);
  useLayoutEffect(() => editor?.markLine(props.faultyLine), [editor, props.faultyLine]);

  return (
    <div aria-busy={!editor && !problem}>
      <div class="editor" ref={parent} />
      {!editor && <Listing text={props.text} />}
      <Note
        hint="Ctrl+Enter or ⌘+Enter runs it. To leave the editor by keyboard, press Esc and then Tab."
        problem={problem}
      />
    </div>
  );
}
