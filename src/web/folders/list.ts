// The list of a folder's programs, which grows while they are examined.

import type { Localized } from '../../console/text/locale.ts';
import { baseName, folderName, type LeftOut } from '../../folders/folder.ts';
import { isSought, type Program, type Survey } from '../../folders/programs.ts';
import { ListingError } from '../../languages/shared/listing.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import './list.css';

/** A shorter list needs no filter. */
const FEWEST_FILTERED = 12;
const MOST_LEFT_OUT = 100;

const FILTER = { en: 'Find a program', fr: 'Chercher un programme' };
const NO_MATCH = { en: 'No program has that name.', fr: 'Aucun programme ne porte ce nom.' };
const PLAY = { en: 'Play', fr: 'Jouer' };
const SOURCE = { en: 'Source', fr: 'Source' };

/** The row names the program already. */
function reasonOf({ path, fault }: Program): Localized | undefined {
  if (!(fault instanceof ListingError)) return fault?.words;
  const { place, reason, file } = fault;
  const line = file === baseName(path) ? place.line : `${place.line} (${file})`;
  return { en: `Line ${line}: ${reason.en}`, fr: `Ligne ${line} : ${reason.fr}` };
}

function rowOf(program: Program, choose: (program: Program) => unknown): HTMLElement {
  const { path, language, fault, file } = program;
  const opens = file && (!fault || fault instanceof ListingError);
  const words = fault ? SOURCE : PLAY;
  const action = opens
    ? button({ icon: fault ? 'code' : 'play', words }, () => choose(program))
    : undefined;
  if (action)
    bindWords(action, { en: `${words.en} ${path}`, fr: `${words.fr} ${path}` }, 'aria-label');
  const reason = reasonOf(program);
  return element(
    'li',
    {},
    box(
      'program',
      element('p', {}, folderName(path), element('b', {}, baseName(path))),
      reason
        ? element('p', { class: 'co40-program-fault' }, reason)
        : element('p', {}, language?.name),
    ),
    action,
  );
}

function countOf(programs: readonly Program[]): Words {
  const [all, ready] = [programs.length, programs.filter(({ fault }) => !fault).length];
  return {
    en: `${all} ${all === 1 ? 'program' : 'programs'}, ${ready} ready to run`,
    fr: `${all} ${all > 1 ? 'programmes' : 'programme'}, dont ${ready} ${ready > 1 ? 'prêts' : 'prêt'} à tourner`,
  };
}

function leftOutList(leftOut: readonly LeftOut[]): HTMLElement | undefined {
  if (leftOut.length === 0) return undefined;
  const { length } = leftOut;
  const reasons = leftOut.slice(0, MOST_LEFT_OUT).map(({ reason }) => element('p', {}, reason));
  return element(
    'details',
    { class: 'co40-left-out' },
    element('summary', {}, { en: `Files left out: ${length}`, fr: `Fichiers écartés : ${length}` }),
    ...reasons,
    length > MOST_LEFT_OUT ? '…' : undefined,
  );
}

export class ProgramList {
  readonly element: HTMLElement;
  readonly #choose: (program: Program) => unknown;
  readonly #rows = new Map<Program, HTMLElement>();
  readonly #list = element('ul', { class: 'co40-programs' });
  readonly #count = element('p', { role: 'status' });
  readonly #progress = element('progress', { 'aria-label': { en: 'Progress', fr: 'Progression' } });
  readonly #filter = element('input', { type: 'text', 'aria-label': FILTER, placeholder: FILTER });
  readonly #noMatch = element('p', {}, NO_MATCH);
  #isOver = false;

  constructor(leftOut: readonly LeftOut[], choose: (program: Program) => unknown) {
    this.#choose = choose;
    this.#filter.addEventListener('input', () => this.#applyFilter());
    this.element = box(
      'folder',
      box('row', this.#count, this.#progress),
      leftOutList(leftOut),
      this.#filter,
      this.#list,
      this.#noMatch,
    );
  }

  get search(): string {
    return this.#filter.value;
  }

  show({ programs, progress, isOver }: Survey): void {
    const present = new Set(programs);
    for (const [program, row] of this.#rows) if (!present.has(program)) row.remove();
    let next: HTMLElement | null = null;
    for (const program of [...programs].reverse()) {
      next =
        this.#rows.get(program) ??
        this.#list.insertBefore<HTMLElement>(rowOf(program, this.#choose), next);
      this.#rows.set(program, next);
    }
    this.#isOver = isOver;
    this.#progress.value = progress;
    this.#progress.hidden = isOver;
    this.#filter.hidden = isOver && programs.length < FEWEST_FILTERED && this.search === '';
    // A screen reader is told the count only when it is final.
    this.#count.ariaBusy = String(!isOver);
    bindWords(this.#count, countOf(programs));
    this.#applyFilter();
  }

  #applyFilter(): void {
    for (const [{ path }, row] of this.#rows) row.hidden = !isSought(path, this.search);
    this.#noMatch.hidden = !this.#isOver || this.#list.querySelector('li:not([hidden])') !== null;
  }
}
