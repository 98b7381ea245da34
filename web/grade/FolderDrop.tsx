import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Note } from '../components/controls.js';
import { formatNumber } from '../lib/format.js';

const MAX_FILES = 2000;

export interface HandIn {
  /** Course systems give each student a folder, so the path may be all that tells files apart. */
  path: string;
  file: File;
}

/** Takes folders and files, dropped or chosen, and leaves out the hidden files that systems add. */
export function FolderDrop({ onFiles }: { onFiles: (handIns: HandIn[]) => void }): VNode {
  const [over, setOver] = useState(false);
  const [problem, setProblem] = useState<string>();

  const take = (all: HandIn[]): void => {
    const visible = all.filter(({ file }) => !file.name.startsWith('.'));
    if (all.length > MAX_FILES) {
      setProblem(`The lab grades at most ${formatNumber(MAX_FILES)} files at once.`);
    } else if (visible.length === 0) {
      setProblem('There are no files in that.');
    } else {
      setProblem(undefined);
      onFiles(visible.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true })));
    }
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = Array.from(input.files ?? []);
    take(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
    // Otherwise choosing the same folder again would not count.
    input.value = '';
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    collect(Array.from(event.dataTransfer?.items ?? [])).then(take, (error: unknown) =>
      setProblem(`The folder could not be read: ${(error as Error).message}`),
    );
  };
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(true);
  };

  return (
    <div
      class={over ? 'folder-drop over' : 'folder-drop'}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <strong>Drop a folder of hand-ins here</strong>
      <div class="row">
        <label>
          Choose a folder
          <input
            type="file"
            ref={(input) => input?.setAttribute('webkitdirectory', '')}
            onChange={choose}
          />
        </label>
        <label>
          Choose files
          <input type="file" multiple onChange={choose} />
        </label>
      </div>
      <Note problem={problem} />
    </div>
  );
}

async function collect(items: DataTransferItem[]): Promise<HandIn[]> {
  // The items are readable only until the first `await`.
  const waiting = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  const found: HandIn[] = [];
  for (let entry; found.length <= MAX_FILES && (entry = waiting.pop());) {
    if (entry.isDirectory) {
      waiting.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    } else {
      const leaf = entry as FileSystemFileEntry;
      const file = await new Promise<File>((resolve, reject) => leaf.file(resolve, reject));
      found.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return found;
}

/** A reader gives a folder's entries in batches, and an empty batch at the end. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
