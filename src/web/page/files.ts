// Files that come into the page, and files that leave it.

import { InputError } from '../../console/text/locale.ts';
import { element } from './dom.ts';

export function download(name: string, content: string | Uint8Array, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export type Item = File | FileSystemEntry;

/** A folder, or several files brought at once, which take the path of a single file. */
export class Several extends File {
  readonly items: readonly Item[];

  constructor(items: readonly Item[]) {
    super([], '');
    this.items = items;
  }
}

export function pickFile(
  take: (file: File) => unknown,
  kind?: { readonly multiple?: true; readonly webkitdirectory?: true },
): void {
  const picker = Object.assign(element('input', { type: 'file' }), kind);
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])];
    if (files[0]) take(files[1] || picker.webkitdirectory ? new Several(files) : files[0]);
  });
  picker.click();
}

/** Stops one byte past `limit`, so that a reader can refuse a huge file that was never loaded. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    throw new InputError({
      en: `${file.name}: this cannot be read; it may be a folder`,
      fr: `${file.name} : lecture impossible ; c’est peut-être un dossier`,
    });
  }
}

/** The file's name, as a tape can hold it. */
export function safeName({ name }: File): string {
  return name.replace(/\p{Cc}/gu, ' ').slice(-255);
}

/** The name of a file that is really pasted or dragged text. */
export const CLIPBOARD = 'clipboard.txt';

function fileIn(transfer: DataTransfer | null): File | undefined {
  const text = transfer?.getData('text/plain');
  const items = [...(transfer?.items ?? [])].flatMap(
    (item): Item | [] => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
  );
  if (items[1] || (items[0] as FileSystemEntry)?.isDirectory) return new Several(items);
  // A spreadsheet puts a picture of the copied cells beside their text.
  const file = [...(transfer?.files ?? [])].find(({ type }) => !text || !type.startsWith('image/'));
  return file ?? (text?.trim() ? new File([text], CLIPBOARD) : undefined);
}

/** Text for a field or an editor is left to it. A paste is for whatever has the focus. */
function isForEditing({ type, target }: Event): boolean {
  const fields =
    'input[type=text], textarea:not(.co40-typing), [contenteditable=true]:not([aria-readonly])';
  const aim = type === 'paste' ? document.activeElement : target;
  return aim instanceof Element && aim.closest(fields) !== null;
}

export function receiveFiles(
  area: HTMLElement,
  take: (file: File) => unknown,
  signal: AbortSignal,
  ownsPage: boolean,
): void {
  const receive = (event: Event, transfer: DataTransfer | null): void => {
    area.classList.remove('co40-dropping');
    const file = fileIn(transfer);
    if (!file || (file.name === CLIPBOARD && isForEditing(event))) return;
    event.preventDefault();
    event.stopPropagation();
    take(file);
  };
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    area.classList.toggle('co40-dropping', event.type === 'dragover');
  };
  const options = { signal, capture: true };
  area.addEventListener('dragover', hover, options);
  area.addEventListener('dragleave', hover, options);
  area.addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
  // Without a field in focus, a browser may aim a paste at the page's body.
  const paste = (event: ClipboardEvent): void => {
    if (ownsPage || area.contains(document.activeElement)) receive(event, event.clipboardData);
  };
  window.addEventListener('paste', paste, options);
}
