// The files that a program wrote, to read or download.

import { byteString } from '../../console/text/bytes.ts';
import { baseName } from '../../folders/folder.ts';
import { type WrittenFile, writtenFiles, zipOf } from '../../folders/written-files.ts';
import { codePageOf } from '../../languages/shared/code-pages.ts';
import type { Run } from '../../playback/run.ts';
import type { Header } from '../../tape/tape.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { fileStem } from './dialog.ts';

const SHOWN_BYTES = 20_000;

const TITLE = { en: 'Files that the program wrote', fr: 'Fichiers écrits par le programme' };

/** Control characters show as the PC's glyphs, so that a file of records can be made out too. */
function shownText({ bytes }: WrittenFile, header: Header): string {
  const { glyphs } = codePageOf(header);
  const text = byteString(bytes.subarray(0, SHOWN_BYTES))
    .replaceAll('\r\n', '\n')
    .replace(/[^\t\n -~]/g, (byte) => glyphs[byte.charCodeAt(0)]);
  return bytes.length > SHOWN_BYTES ? `${text}…` : text;
}

function rowOf(file: WrittenFile, header: Header): HTMLElement {
  const { path, bytes } = file;
  const size = { en: ` (${bytes.length} bytes)`, fr: ` (${bytes.length} octets)` };
  const text = element('pre', { tabindex: 0 });
  const details = element(
    'details',
    {},
    element('summary', {}, element('b', {}, path), size),
    text,
  );
  details.addEventListener('toggle', () => (text.textContent = shownText(file, header)));
  const words = { en: `Download ${path}`, fr: `Télécharger ${path}` };
  return element(
    'li',
    {},
    details,
    button({ icon: 'download', iconOnly: true, words }, () =>
      download(baseName(path), bytes, 'application/octet-stream'),
    ),
  );
}

/** As they are at the run's present time. There is nothing to show if there are none. */
export function writtenFilesOf({
  machine: { store },
  tape: { header },
}: Run): HTMLElement | undefined {
  // Reading through the store itself would put entries on the tape.
  const { entries } = store.snapshot();
  const files = writtenFiles((key) => (entries.has(key) ? entries.get(key) : store.source(key)));
  if (files.length === 0) return undefined;
  const all = button(
    { icon: 'download', words: { en: 'All, in a zip', fr: 'Tous, en un zip' } },
    () => download(`${fileStem(header)}-files.zip`, zipOf(files), 'application/zip'),
  );
  return element(
    'section',
    { class: 'co40-written' },
    element('h3', {}, TITLE),
    element('ul', {}, ...files.map((file) => rowOf(file, header))),
    files.length > 1 ? box('row', all) : undefined,
  );
}
