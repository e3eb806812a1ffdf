import type { Vec } from 'hitmask';
import { updateAddress } from './address.js';
import { element, showTexts } from './dom.js';
import { withProgress } from './progress.js';
import { MIDDLE, stagePoint } from './stage.js';

/** Calls take(file, at) for each file that is chosen or dropped. The page shows its error, or the notice it returns. */
export function onFiles(canvas: HTMLCanvasElement, take: (file: File, at: Vec) => Promise<string>): void {
  const input = element('file', HTMLInputElement);
  const takeAll = async (given: FileList | null | undefined, at: Vec): Promise<void> => {
    const files = [...(given ?? [])].slice(0, input.multiple ? Infinity : 1);
    const problems = files.length > 0 ? [] : ['That was not a file. Save it first, and drop the file.'];
    const notices: string[] = [];
    for (const file of files) {
      await withProgress('Reading the file…', () => take(file, at)).then(
        (notice) => notices.push(notice),
        (error: unknown) => problems.push((error as Error).message),
      );
    }
    showTexts({ problem: problems.join(' '), notice: notices.join(' ').trim() });
    updateAddress();
  };
  input.addEventListener('change', () => {
    void takeAll(input.files, MIDDLE);
    input.value = '';
  });
  // On the whole page, since a drop that misses the stage would otherwise open the file.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      canvas.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop')
        void takeAll(event.dataTransfer?.files, event.target === canvas ? stagePoint(canvas, event) : MIDDLE);
    });
  }
}

/** The file as text in that encoding, unless a byte-order mark names another. With no encoding, as a data URL. */
export function readFile(file: File, encoding?: string): Promise<string> {
  const reader = new FileReader();
  if (encoding) reader.readAsText(file, encoding);
  else reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = () => {
      reject(new Error(`${file.name} could not be read. It may be a folder, or have changed since it was chosen.`));
    };
  });
}

export function refuseOver(megabytes: number, { name, size }: File): void {
  if (size > megabytes * 1e6)
    throw new Error(`${name} is over ${megabytes} MB, which is the most that this page reads.`);
}
