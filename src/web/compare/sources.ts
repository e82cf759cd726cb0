// The listing and the port's source, paired routine by routine, with the lines that matter marked.

import type { Difference } from '../../compare/difference.ts';
import { causesOf } from '../../compare/explain.ts';
import { counterpartOf, type Part, partAt } from '../../compare/outline.ts';
import type { Side } from '../../compare/side.ts';
import { box } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';
import type { Mark } from '../code/code-editor.ts';
import { isInEntry, lineName } from '../../languages/shared/project-line.ts';
import type { Services } from '../services.ts';
import { type ListingActions, ListingPane } from './listing-pane.ts';
import type { Original } from './originals.ts';
import { PortPane } from './port-pane.ts';

/** A routine shorter than this is shown from its top, whichever of its lines is meant. */
const MIN_LONG_ROUTINE = 12;

function statusOf({ machine }: Side, differs: boolean, line: string): Words {
  if (differs) return { en: `■ Differs at line ${line}`, fr: `■ Diffère à la ligne ${line}` };
  if (machine.halted) return { en: `■ Ended at line ${line}`, fr: `■ Terminé à la ligne ${line}` };
  if (!machine.wait) return { en: `Computing at line ${line}`, fr: `Calcule à la ligne ${line}` };
  return { en: `► Waiting at line ${line}`, fr: `► Attend à la ligne ${line}` };
}

export class Sources {
  readonly element: HTMLElement;
  readonly listing: ListingPane;
  /** A port of the page's own comes without its source. */
  readonly #port: PortPane | undefined;
  /** Where the original waits or differs. */
  #statusLine = 0;
  /** The panes scroll to follow that line, until the user looks at something else. */
  #follows = true;
  #paired: Part | undefined;

  constructor(
    folder: string | undefined,
    actions: Omit<ListingActions, 'showStatusLine'>,
    { keyboard, locale }: Services,
  ) {
    this.listing = new ListingPane({ ...actions, showStatusLine: () => this.#follow() }, locale);
    this.#port = folder === undefined ? undefined : new PortPane(folder);
    const [left, right] = [this.listing.pane, this.#port?.pane];
    this.element = box('sources', left.element, right?.element);
    left.events.on('pick', (part) => this.#pair(part, () => this.#port?.showCounterpartOf(part)));
    right?.events.on('pick', (part) => {
      const counterpart =
        part && this.#port?.showsTranscription ? counterpartOf(part, left.parts) : undefined;
      this.#pair(counterpart, () => left.show(counterpart));
    });
    for (const pane of [left, right]) pane?.editor.events.on('leave', () => keyboard.focus());
    for (const type of ['wheel', 'pointerdown', 'keydown']) {
      this.element.addEventListener(type, () => (this.#follows = false), { passive: true });
    }
  }

  open(original: Original | undefined): void {
    this.listing.pane.element.hidden = !original;
    if (original) this.listing.open(original);
    this.#statusLine = 0;
    this.#follows = true;
  }

  /** Lines are only marked while the editor holds the text that is running. */
  markRun(original: Side, difference: Difference | undefined, picked: number | undefined): void {
    const { editor } = this.listing.pane;
    const { line, machine } = original;
    const mark = (name: Mark, ...lines: (number | undefined)[]): void =>
      editor.mark(
        name,
        this.listing.isRunning
          ? lines.filter((each): each is number => !!each && isInEntry(each))
          : [],
      );
    mark('waiting', machine.wait && line);
    mark('difference', difference?.line);
    mark('cause', ...(difference ? causesOf(difference) : []).map((cause) => cause.line));
    mark('picked', picked);
    this.listing.showStatus(
      statusOf(original, !!difference, this.nameLine(difference?.line ?? line)),
    );
    const statusLine =
      difference?.line ?? (machine.wait || machine.halted ? line : this.#statusLine);
    if (statusLine === this.#statusLine) return;
    this.#statusLine = statusLine;
    if (this.#follows) this.#follow();
  }

  /** The pane shows only the entry, so a line of another file is named with that file. */
  nameLine(line: number): string {
    return lineName(this.listing.listing, line);
  }

  /** Shows a line of the listing, and about the same place in the port. */
  showLine(line: number): void {
    if (!this.listing.isRunning || !isInEntry(line)) return;
    const { pane } = this.listing;
    const part = partAt(pane.parts, line);
    const isLong = part && part.last - part.first >= MIN_LONG_ROUTINE;
    this.#follows = false;
    this.#paired = part;
    pane.highlight(part);
    pane.editor.reveal(line, 0.45);
    if (!pane.editor.hasFocus) pane.editor.goTo(line);
    this.#port?.showCounterpartOf(
      part,
      isLong ? (line - part.first) / (part.last - part.first) : undefined,
    );
  }

  dispose(): void {
    this.listing.pane.editor.dispose();
    this.#port?.pane.editor.dispose();
  }

  #follow(): void {
    this.showLine(this.#statusLine);
    this.#follows = true;
  }

  /** Moving about inside a routine leaves its counterpart where the user has scrolled it. */
  #pair(part: Part | undefined, showCounterpart: () => void): void {
    this.#follows = false;
    if (part !== this.#paired) showCounterpart();
    this.#paired = part;
  }
}
