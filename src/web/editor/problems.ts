// Compiles the draft whenever typing pauses, and marks its faults in the text and under it.

import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { clamp } from '../../console/clamp.ts';
import { explain, type Localized } from '../../console/text/locale.ts';
import { compileListing } from '../../languages/index.ts';
import { ListingError, type Place } from '../../languages/shared/listing.ts';
import type { CodeEditor } from '../code/code-editor.ts';
import { box, element } from '../page/dom.ts';
import type { LocaleSetting } from '../page/locale.ts';
import type { Draft } from './draft.ts';
import type { FileName, Sources } from './sources.ts';

const PAUSE_BEFORE_CHECKING = 600;
const MOST_LISTED = 20;
const TOKEN = /^(?:[\p{L}\d_$]+|'[^']*'?|"[^"]*"?|\S)/u;

interface Problem {
  readonly severity: 'error' | 'warning';
  readonly reason: Localized;
  readonly place?: Place;
}

function problemOf(error: unknown): Problem {
  if (error instanceof ListingError)
    return { severity: 'error', reason: error.reason, place: error.place };
  return { severity: 'error', reason: { en: explain(error, 'en'), fr: explain(error, 'fr') } };
}

function rangeAt(doc: Text, { line, column }: Place): { from: number; to: number } {
  const { from, text } = doc.line(clamp(line, 1, doc.lines));
  const start = clamp(column - 1, 0, text.length);
  return {
    from: from + start,
    to: from + start + (TOKEN.exec(text.slice(start))?.[0].length ?? 0),
  };
}

function sentenceOf({ place, reason }: Problem): Localized {
  if (!place) return reason;
  const line = place.file === undefined ? place.line : `${place.line} (${place.file})`;
  return { en: `Line ${line}: ${reason.en}`, fr: `Ligne ${line} : ${reason.fr}` };
}

export class Problems {
  readonly element = box('problems');
  readonly #draft: Draft;
  readonly #sources: Sources;
  readonly #locale: LocaleSetting;
  #found: readonly Problem[] = [];
  /** What stopped the run. It stays until the next edit or run. */
  #fault: Problem | undefined;
  #timer: number | undefined;

  constructor(draft: Draft, sources: Sources, locale: LocaleSetting) {
    this.#draft = draft;
    this.#sources = sources;
    this.#locale = locale;
    this.element.setAttribute('aria-live', 'polite');
    draft.events.on('change', () => {
      this.#fault = undefined;
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => void this.check(), PAUSE_BEFORE_CHECKING);
    });
    sources.onEach((editor, file) => this.#underline(editor, file));
    locale.events.on('change', this.#show);
  }

  /** Returns the place of the error, if there is one. */
  async check(): Promise<Place | undefined> {
    const { project } = this.#draft;
    const found: Problem[] = [];
    clearTimeout(this.#timer);
    await compileListing(project, {
      acceptsUnit: true,
      warn: (warning) => found.push({ ...warning, severity: 'warning' }),
    }).catch((error: unknown) => found.unshift(problemOf(error)));
    if (project !== this.#draft.project) return undefined;
    this.#found = found;
    this.#show();
    return found.find(({ severity }) => severity === 'error')?.place;
  }

  /** Shows why the program did not start or has stopped, or with nothing clears that. */
  setFault(error?: unknown): Place | undefined {
    this.#fault = error === undefined ? undefined : problemOf(error);
    this.#show();
    return this.#fault?.place;
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#locale.events.off('change', this.#show);
  }

  get #all(): Problem[] {
    const fault = this.#fault;
    if (!fault) return [...this.#found];
    return [fault, ...this.#found.filter(({ severity }) => severity === 'warning')];
  }

  readonly #show = (): void => {
    const rows = this.#all.slice(0, MOST_LISTED).map((problem) => {
      const row = element(
        'button',
        { type: 'button', class: `co40-problem-${problem.severity}` },
        sentenceOf(problem),
      );
      row.addEventListener('click', () => {
        if (problem.place) this.#sources.goTo(problem.place);
        this.#sources.editor?.focus();
      });
      return row;
    });
    this.element.replaceChildren(...rows);
    for (const [file, editor] of this.#sources.editors) this.#underline(editor, file);
  };

  #underline({ view }: CodeEditor, file: FileName): void {
    const diagnostics = this.#all.flatMap(({ severity, reason, place }): Diagnostic[] =>
      place && place.file === file
        ? [{ ...rangeAt(view.state.doc, place), severity, message: this.#locale.say(reason) }]
        : [],
    );
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }
}
