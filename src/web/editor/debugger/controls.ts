// The debugger's strip: the moves backwards, the moves forwards, and a sentence on where it is.

import { clockTime } from '../../../console/text/clock-time.ts';
import type { Localized } from '../../../console/text/locale.ts';
import type { DebugSession } from '../../../playback/debugger/session.ts';
import { button } from '../../page/button.ts';
import { box, element } from '../../page/dom.ts';
import { bindWords } from '../../page/locale.ts';
import { type MoveCommand, type MoveName, MOVES } from './commands.ts';

export interface ControlActions {
  move(name: MoveName, isBackwards: boolean): void;
  pause(): void;
  takeOver(): void;
}

function moveButton(
  command: MoveCommand,
  isBackwards: boolean,
  actions: ControlActions,
): HTMLElement {
  const { name, key, icon, caption, forwards, backwards } = command;
  const hint = isBackwards
    ? { en: `${backwards.en} (Shift+${key})`, fr: `${backwards.fr} (Maj+${key})` }
    : { en: `${forwards.en} (${key})`, fr: `${forwards.fr} (${key})` };
  const words = isBackwards
    ? name === 'over'
      ? { en: 'Back', fr: 'Reculer' }
      : backwards
    : caption;
  const made = button({ icon, words, iconOnly: words === backwards }, () =>
    actions.move(name, isBackwards),
  );
  bindWords(made, hint, 'title');
  made.dataset.move = name;
  if (!isBackwards) made.append(element('kbd', { 'aria-hidden': 'true' }, key));
  return made;
}

function group(name: string, legend: Localized, buttons: HTMLElement[]): HTMLElement {
  return element(
    'div',
    { class: `co40-moves co40-${name}`, role: 'group', 'aria-label': legend },
    ...buttons,
  );
}

function smallButton(words: Localized, act: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button', hidden: '' }, words);
  made.addEventListener('click', act);
  return made;
}

export class Controls {
  readonly element: HTMLElement;
  readonly #sentence = element('p', { role: 'status' });
  /** Apart from the sentence, which a screen reader would read again at each change. */
  readonly #progress = element('span', { class: 'co40-search-progress', hidden: '' });
  readonly #count = box('step-count');
  readonly #status: HTMLElement;
  readonly #pause: HTMLButtonElement;
  readonly #takeOver: HTMLButtonElement;

  constructor(actions: ControlActions) {
    const buttons = (isBackwards: boolean): HTMLElement[] =>
      MOVES.map((move) => moveButton(move, isBackwards, actions));
    this.#pause = smallButton({ en: 'Stop here', fr: 'Interrompre' }, () => actions.pause());
    this.#takeOver = smallButton({ en: 'Play from here', fr: 'Jouer d’ici' }, () =>
      actions.takeOver(),
    );
    const hint = {
      en: 'Forget the keys and clicks after this point, and give your own',
      fr: 'Oublier les touches et les clics qui suivent, pour en donner d’autres',
    };
    bindWords(this.#takeOver, hint, 'title');
    this.#status = box(
      'debug-status',
      this.#sentence,
      this.#progress,
      this.#pause,
      this.#takeOver,
      this.#count,
    );
    this.element = element(
      'section',
      {
        class: 'co40-debug-controls',
        'aria-label': { en: 'Debugger', fr: 'Débogueur' },
        'data-own-keys': '',
      },
      group('backwards', { en: 'Backwards', fr: 'En arrière' }, buttons(true).toReversed()),
      group('forwards', { en: 'Forwards', fr: 'En avant' }, buttons(false)),
      this.#status,
    );
  }

  showProgress({ progress }: DebugSession): void {
    this.#progress.hidden = !progress;
    this.#progress.textContent = progress?.map((time) => clockTime(time)).join(' / ') ?? '';
  }

  show(session: DebugSession, sentence: Localized): void {
    const {
      activity,
      debugger: { moment },
    } = session;
    bindWords(this.#sentence, sentence);
    this.showProgress(session);
    bindWords(
      this.#count,
      moment ? { en: `step ${moment.count}`, fr: `pas n° ${moment.count}` } : '',
    );
    this.#status.dataset.state = activity === 'stopped' ? moment?.state : activity;
    const focused = document.activeElement;
    this.#pause.hidden = activity === 'stopped';
    this.#takeOver.hidden = activity !== 'stopped' || !session.canTakeOver;
    // The keys would go nowhere once the button that had the focus has gone.
    if ([this.#pause, this.#takeOver].some((made) => made === focused && made.hidden)) {
      this.element.querySelector<HTMLElement>('.co40-forwards [data-move=over]')?.focus();
    }
  }
}
