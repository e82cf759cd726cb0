// The parts of the compare view, laid out and kept up to date with a session.

import { quirksOf, transcriptionOf } from '../../cartridge-sources.ts';
import { authorAt } from '../../compare/cells.ts';
import type { Difference } from '../../compare/difference.ts';
import { explainSpaces, type LineFix, lostSpaces, withFixes } from '../../compare/spaces.ts';
import type { Label } from '../../console/label.ts';
import type { TracedCall } from '../../console/draw-tracer.ts';
import { labelFor } from '../../console/switches.ts';
import { TouchKeys } from '../input/touch-keys.ts';
import { box, type Child, element } from '../page/dom.ts';
import { legendOf } from '../page/legend.ts';
import { TransportBar } from '../player/transport-bar.ts';
import type { Services } from '../services.ts';
import { bar, isBuiltIn } from './bar.ts';
import type { CompareSession } from './compare-session.ts';
import type { ListingActions } from './listing-pane.ts';
import type { Original } from './originals.ts';
import { Screens } from './screens.ts';
import { Sources } from './sources.ts';
import { type SuggestedFix, Verdict } from './verdict.ts';

type Actions = Omit<ListingActions, 'showStatusLine'>;

export class CompareLayout {
  readonly element: HTMLElement;
  readonly sources: Sources;
  readonly #services: Services;
  /** The folder of the port's source, unless the port is the page's own. */
  readonly #folder: string | undefined;
  readonly #actions: Actions;
  readonly #screens: Screens;
  readonly #verdict: Verdict;
  readonly #transport = new TransportBar();
  readonly #keys: TouchKeys;
  #session: CompareSession | undefined;
  #explained: Difference | undefined;
  #wasLive = false;

  constructor(services: Services, label: Label, actions: Actions, ...tools: Child[]) {
    this.#services = services;
    const folder = (this.#folder = isBuiltIn(label) ? label.id : undefined);
    this.#actions = actions;
    this.#keys = new TouchKeys(() => this.#session?.inputs, services.locale);
    this.#screens = new Screens(services);
    this.#verdict = new Verdict(services.notices, label, folder ? quirksOf(folder) : [], (line) =>
      this.sources.nameLine(line),
    );
    this.sources = new Sources(folder, actions, services);
    const { panes, inspect } = this.#screens;
    this.element = element(
      'main',
      { class: 'co40-compare co40-compare-layout' },
      bar(services, label.id, ...tools, inspect),
      panes.original.element,
      panes.port.element,
      this.#transport.element,
      box('middle', this.#verdict.badge, this.#keys.element, this.#verdict.card),
      this.sources.element,
    );
    panes.port.caption('TypeScript');
    this.#screens.events.on('pick', () => this.#showPick());
    this.sources.listing.pane.editor.events.on('edit', () => this.#pauseForEdit());
    this.element.addEventListener('focusin', () => this.#showBadge());
    this.#verdict.badge.addEventListener('click', () => {
      if (this.#session?.run.isLive) this.#session.player.play();
    });
  }

  open(original: Original | undefined): void {
    this.#screens.panes.original.caption(original?.support.language.name ?? '');
    this.sources.open(original);
  }

  /** `placeholder` shows on the left screen if the session has no original. */
  attach(session: CompareSession, placeholder: HTMLElement): void {
    this.#session = session;
    this.#wasLive = false;
    this.#screens.attach(session, placeholder);
    this.#transport.attach(session.inputs);
    const label = labelFor(session.run.cartridge, session.run.machine.args);
    this.#keys.show(label);
    this.#verdict.showControls(label, legendOf(this.element));
    session.player.events.on('change', () => this.#show());
  }

  dispose(): void {
    this.#screens.dispose();
    this.sources.dispose();
  }

  get #pickedAuthor(): TracedCall | undefined {
    const [original, { pick }] = [
      this.#session?.comparison?.lockstep.sides.original,
      this.#screens,
    ];
    return original && pick && authorAt(original, pick.index);
  }

  #show(): void {
    const session = this.#session;
    if (!session) return;
    const { run, player } = session;
    const lockstep = session.comparison?.lockstep;
    this.#showBadge();
    if (player.isSeeking) return;
    this.#screens.show(session);
    if (!this.#screens.pick) this.#verdict.hidePick();
    if (lockstep)
      this.sources.markRun(lockstep.sides.original, lockstep.difference, this.#pickedAuthor?.line);
    const difference = this.sources.listing.isRunning ? lockstep?.difference : undefined;
    if (difference !== this.#explained) this.#explain(difference);
    this.#keys.element.inert = !run.isLive;
    this.#wasLive = run.isLive;
  }

  #showBadge(): void {
    const isStale = !this.sources.listing.isRunning;
    const isAway = Boolean(document.activeElement?.closest('[data-own-keys], select'));
    if (this.#session) this.#verdict.showCount(this.#session, { isStale, isAway });
  }

  /** A game that moves by itself would be lost while the user types. */
  #pauseForEdit(): void {
    if (this.#session?.run.machine.wait?.kind === 'delay') this.#session.player.pause();
    this.#show();
  }

  #showPick(): void {
    this.#show();
    const [author, { pick }] = [this.#pickedAuthor, this.#screens];
    if (pick) this.#verdict.showPick(pick, author);
    if (author?.line) this.sources.showLine(author.line);
  }

  #explain(difference: Difference | undefined): void {
    const { sources } = this;
    const { editor } = sources.listing.pane;
    const line = difference?.line ?? 0;
    const editLine = (): void => {
      sources.showLine(line);
      editor.focus();
    };
    this.#explained = difference;
    const goOn = (): void => this.#session?.goOnApart();
    this.#verdict.showDifference(
      difference,
      { editLine, goOn },
      difference && this.#fixFor(difference),
    );
    if (!difference) return;
    sources.showLine(line);
    // Take the focus from the game, or the keys still being pressed would seek away from here.
    if (this.#wasLive && document.activeElement === this.#services.keyboard.field)
      this.#verdict.card.focus({ preventScroll: true });
  }

  #fixFor(difference: Difference): SuggestedFix | undefined {
    const { listing: pane } = this.sources;
    const port = this.#folder && transcriptionOf(this.#folder);
    if (!port) return undefined;
    const currentFixes = (): LineFix[] => lostSpaces(pane.listing, port.source);
    const reason = explainSpaces(currentFixes(), difference);
    const act = (): void => {
      pane.pane.editor.replace(withFixes(pane.listing.source, currentFixes()));
      this.#services.keyboard.focus();
      this.#actions.run();
    };
    return (
      reason && { reason, act, words: { en: 'Put the spaces back', fr: 'Remettre les espaces' } }
    );
  }
}
