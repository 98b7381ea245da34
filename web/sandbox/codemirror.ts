/** The editor. It is a chunk of its own, which loads when a reader first wants to type. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

export interface EditorOptions {
  label: string;
  text: string;
  onChange: (text: string) => void;
  onRun: () => void;
}

export interface EditorHandle {
  /** Replaces the text, as a step that can be undone. */
  setText(text: string): void;
  markLine(line: number | undefined): void;
  destroy(): void;
}

export function createEditor(parent: Element, options: EditorOptions): EditorHandle {
  const marks = new Compartment();
  const run = (): boolean => {
    options.onRun();
    return true;
  };
  let setting = false;
  const view = new EditorView({
    parent,
    doc: options.text,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      marks.of([]),
      EditorState.tabSize.of(2),
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !setting) options.onChange(state.doc.toString());
      }),
    ],
  });
  return {
    setText(text) {
      const { doc } = view.state;
      if (text === doc.toString()) return;
      setting = true;
      view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
      setting = false;
    },
    markLine(line = 0) {
      const { doc } = view.state;
      const starts = line >= 1 && line <= doc.lines ? [doc.line(line).from] : [];
      const marked = starts.map((start) => Decoration.line({ class: 'faulty' }).range(start));
      const decorations = EditorView.decorations.of(Decoration.set(marked));
      view.dispatch({ effects: marks.reconfigure(decorations) });
    },
    destroy: () => view.destroy(),
  };
}
