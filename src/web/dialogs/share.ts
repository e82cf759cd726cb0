// Share: a whole tape, or a whole program, in an address with no server behind it.

import { clockTime } from '../../console/text/clock-time.ts';
import type { Run } from '../../playback/run.ts';
import { packTape } from '../../tape/link.ts';
import type { Header, Tape } from '../../tape/tape.ts';
import { writeTape } from '../../tape/write.ts';
import { button } from '../page/button.ts';
import { box, type Child, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import type { Words } from '../page/locale.ts';
import type { Services } from '../services.ts';
import { fileStem, showDialog } from './dialog.ts';
import { LinkField, reachWarning } from './link-field.ts';
import { outgoingProgram, outgoingTape } from './outgoing.ts';

/** Browsers take far more, but mail and chat programs cut long links. */
const LONGEST_LINK = 32_000;

const NO_ADDRESS = {
  en: 'Send the file: it plays when dropped on the console.',
  fr: 'Envoyez le fichier : il se joue une fois déposé sur la console.',
};
const TAPE_TOO_LONG = {
  en: 'This tape is too long for a link (over 32,000 characters). Send it as a file: it plays when dropped on the page.',
  fr: 'Cette cassette est trop longue pour un lien (plus de 32 000 caractères). Envoyez le fichier : il se joue une fois déposé sur la page.',
};
const PROGRAM_TOO_LONG = {
  en: 'This program is too long for a link (over 32,000 characters). Send it as a file.',
  fr: 'Ce programme est trop long pour un lien (plus de 32 000 caractères). Envoyez le fichier.',
};
const WHOLE_TAPE = {
  en: 'The link holds the whole tape. Whoever opens it can watch, rewind and take over.',
  fr: 'Le lien contient toute la cassette. Qui l’ouvre peut la regarder, la rembobiner et prendre la main.',
};
const NOT_RUN = {
  en: 'Run the program as it is now, and this link will replay that run.',
  fr: 'Exécutez le programme tel qu’il est, et ce lien rejouera cette exécution.',
};

const paragraph = (words: Words): HTMLElement => element('p', {}, words);
const heading = (en: string, fr: string): HTMLElement => element('h3', {}, { en, fr });

const namesIn = ({ files = [] }: Header): string[] =>
  files.filter((file) => !('size' in file)).map(({ name }) => name);

function filesIn(header: Header): Child {
  const names = namesIn(header).join(', ');
  if (names === '') return undefined;
  return paragraph({ en: `Files that go with it: ${names}.`, fr: `Fichiers joints : ${names}.` });
}

function omissionIn({ omitted }: Header): Child {
  if (!omitted) return undefined;
  return paragraph({
    en: `Files left out, since this run did not read them: ${omitted}.`,
    fr: `Fichiers laissés de côté, que cette exécution n’a pas lus : ${omitted}.`,
  });
}

function watchLink(tape: Tape, time: number): Child[] {
  const name = packTape(tape);
  if (name.length > LONGEST_LINK) return [paragraph(TAPE_TOO_LONG)];
  const link = new LinkField({ en: 'Link', fr: 'Lien' }, { view: 'tape', name });
  const atMoment = element('input', { type: 'checkbox' });
  const moment = { en: `Open at ${clockTime(time)}`, fr: `Ouvrir à ${clockTime(time)}` };
  atMoment.addEventListener('change', () =>
    link.show({ view: 'tape', name, at: atMoment.checked ? time : undefined }),
  );
  return [
    paragraph(WHOLE_TAPE),
    link.element,
    element('label', {}, atMoment, moment),
    filesIn(tape.header),
    omissionIn(tape.header),
  ];
}

const packProgram = (header: Header): string =>
  packTape({ header: { ...header, seed: 0, store: {} }, events: [], checks: [], end: 0 });

/** These two links hold neither inputs nor saves. */
function programLinks(header: Header): Child[] {
  const name = packProgram(header);
  if (name.length > LONGEST_LINK) return [paragraph(PROGRAM_TOO_LONG)];
  return [
    heading('Play it', 'Y jouer'),
    new LinkField({ en: 'Play it', fr: 'Y jouer' }, { view: 'run', name }).element,
    heading('Read and change it', 'Le lire et le modifier'),
    new LinkField(
      { en: 'Read and change it', fr: 'Le lire et le modifier' },
      { view: 'code', name },
    ).element,
    filesIn(header),
  ];
}

/**
 * A folder may have brought private files, so the links have only those that are `needed` unless the
 * user asks for the others. If even those do not fit, they have the files that the run `used`.
 */
function programChoice(whole: Header, needed: Header, used?: Header): Child[] {
  const isTooLong = used?.omitted && packProgram(needed).length > LONGEST_LINK;
  const least = isTooLong ? { ...whole, files: used.files, omitted: used.omitted } : needed;
  const sent = new Set(namesIn(least));
  const others = namesIn(whole).filter((name) => !sent.has(name));
  if (others.length === 0) return programLinks(least);
  const links = box('links', ...programLinks(least));
  const takesAll = element('input', { type: 'checkbox' });
  takesAll.addEventListener('change', () =>
    links.replaceChildren(box('links', ...programLinks(takesAll.checked ? whole : least))),
  );
  const offer = {
    en: `Add the other files: ${others.join(', ')}`,
    fr: `Ajouter les autres fichiers : ${others.join(', ')}`,
  };
  return [links, element('label', {}, takesAll, offer)];
}

const tapeButton = (tape: Tape): HTMLElement =>
  button(
    { icon: 'download', words: { en: 'Download the tape', fr: 'Télécharger la cassette' } },
    () => download(`${fileStem(tape.header)}.tape`, writeTape(tape)),
  );

function show(services: Services, title: Words, links: () => Child[], files: Child[]): void {
  // A host's page would ignore the link, and a file's address means nothing on another disk.
  const hasAddress = services.router.ownsAddress && location.protocol !== 'file:';
  const warning = reachWarning(location.hostname);
  const content = hasAddress
    ? [warning && element('p', { class: 'co40-caution' }, warning), ...links()]
    : [paragraph(NO_ADDRESS)];
  const dialog = showDialog(services, title, ...content, box('row', ...files));
  dialog.classList.add('co40-share');
  dialog.querySelector<HTMLElement>('.co40-link button')?.focus();
}

/** `run` is a run of this very program, and `downloadSource` gives its files. */
export async function shareProgram(
  services: Services,
  header: Header,
  run?: Run,
  downloadSource?: () => void,
): Promise<void> {
  const tape = run && (await outgoingTape(run, services.notices));
  const needed = await outgoingProgram(header, tape?.header);
  const links = (): Child[] => [
    ...programChoice(header, needed, tape?.header),
    heading('Watch this run', 'Regarder cette exécution'),
    ...(run && tape ? watchLink(tape, run.time) : [paragraph(NOT_RUN)]),
  ];
  const source = { en: 'Download the program', fr: 'Télécharger le programme' };
  show(services, { en: 'Share this program', fr: 'Partager ce programme' }, links, [
    downloadSource && button({ icon: 'download', words: source }, downloadSource),
    tape && tapeButton(tape),
  ]);
}

export async function share(services: Services, run: Run): Promise<void> {
  const { tape, time } = run;
  const { header } = tape;
  if (header.source !== undefined) return shareProgram(services, header, run);
  show(
    services,
    { en: 'Share this game', fr: 'Partager cette partie' },
    () => watchLink(tape, time),
    [tapeButton(tape)],
  );
}
