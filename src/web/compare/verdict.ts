// Between the screens: the badge that counts the ticks in agreement, and a card that explains a
// difference or a picked cell, above the port's quirks.

import type { Difference } from '../../compare/difference.ts';
import { describeCall, explainDifference } from '../../compare/explain.ts';
import type { Label } from '../../console/label.ts';
import type { TracedCall } from '../../console/draw-tracer.ts';
import type { Locale, Localized } from '../../console/text/locale.ts';
import { isInEntry } from '../../languages/shared/project-line.ts';
import { button } from '../page/button.ts';
import { controlList } from '../input/controls-card.ts';
import { box, type Child, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import type { Notices } from '../page/notices.ts';
import type { CompareSession } from './compare-session.ts';
import type { PickedCell } from './screens.ts';

export interface SuggestedFix {
  readonly reason: Localized;
  readonly words: Localized;
  readonly act: () => unknown;
}

const ALONE = { en: 'The port runs alone', fr: 'Le portage tourne seul' };
const PAUSED = { en: 'Paused · press a key', fr: 'Pause · une touche pour reprendre' };
const PAUSED_AWAY = { en: 'Paused · click here to play', fr: 'Pause · cliquez ici pour jouer' };
const CHANGED = { en: 'The listing has changed', fr: 'Le programme a changé' };
const RUN_IT = { en: 'Run it to compare', fr: 'Relancez-le pour comparer' };
const APART = { en: 'Same input, no longer compared', fr: 'Mêmes entrées, sans comparaison' };
const TAPE_OVER = { en: 'No difference on this tape', fr: 'Aucune différence sur cette cassette' };
const GAME_OVER = { en: 'Both have ended alike', fr: 'Les deux ont fini pareil' };
const SEEKING = { en: 'Running the tape…', fr: 'Lecture de la cassette…' };
const IN_STEP = { en: 'Same seed, same input', fr: 'Même graine, mêmes entrées' };
const TIPS = {
  en: 'Inspect a cell to see the line that drew it. Change a line, and run the same tape again.',
  fr: 'Inspectez une case pour voir la ligne qui l’a dessinée. Changez une ligne, et relancez la même cassette.',
};

const agreeing = (ticks: number): Localized => ({
  en: ticks === 1 ? '1 tick agrees' : `${ticks} ticks agree`,
  fr: `Accord sur ${ticks} pas`,
});

const differingAt = ({ time }: Difference, line: string): Localized => ({
  en: `They part at ${time} ms, line ${line}`,
  fr: `Divergence à ${time} ms, ligne ${line}`,
});

const apartSince = ({ time }: Difference): Localized => ({
  en: `Apart since ${time} ms`,
  fr: `Séparés depuis ${time} ms`,
});

interface Circumstances {
  /** The editor holds another text than the one that runs. */
  readonly isStale: boolean;
  /** The keys go to an editor or a list, and not to the game. */
  readonly isAway: boolean;
}

function statusOf({ comparison, player, run }: CompareSession, isAway: boolean): Words {
  if (player.isSeeking) return SEEKING;
  if (run.isLive && !run.machine.halted && player.motion === 'paused')
    return isAway ? PAUSED_AWAY : PAUSED;
  if (!comparison) return '';
  if (comparison.lockstep.parting) return APART;
  if (run.machine.halted) return GAME_OVER;
  return !run.isLive && run.time >= run.end ? TAPE_OVER : IN_STEP;
}

function describePick(
  { column, row }: PickedCell,
  author: TracedCall | undefined,
  line: string,
): Localized {
  const cell = `(${column + 1}, ${row + 1})`;
  if (!author?.line)
    return {
      en: `Cell ${cell}: no call drew it.`,
      fr: `Case ${cell} : aucun appel ne l’a dessinée.`,
    };
  const { en, fr } = describeCall(author.call);
  return {
    en: `Cell ${cell}: line ${line} ${en}.`,
    fr: `Case ${cell} : la ligne ${line} ${fr}.`,
  };
}

export class Verdict {
  readonly badge: HTMLElement;
  readonly card: HTMLElement;
  readonly #notices: Notices;
  readonly #nameLine: (line: number) => string;
  readonly #count = element('b');
  readonly #remark = element('span');
  readonly #pick = element('p', { class: 'co40-pick', hidden: '' });
  readonly #account = element('div', { class: 'co40-account', hidden: '' });
  readonly #controls = box('compare-controls');
  readonly #help: HTMLElement;
  readonly #tips = element('p', {}, TIPS);

  constructor(
    notices: Notices,
    { origin }: Label,
    quirks: readonly Localized[],
    nameLine: (line: number) => string,
  ) {
    this.#nameLine = nameLine;
    this.#notices = notices;
    this.#help = box('compare-help', this.#controls, this.#tips);
    this.badge = box('tally', this.#count, this.#remark);
    const quirkList = [
      element('h2', {}, { en: 'Quirks and departures', fr: 'Bizarreries et écarts' }),
      element('ul', {}, ...quirks.map((quirk) => element('li', {}, quirk))),
    ];
    this.card = element(
      'section',
      { class: 'co40-notes', tabindex: 0, 'aria-label': { en: 'Notes', fr: 'Notes' } },
      this.#pick,
      this.#account,
      this.#help,
      ...(quirks.length > 0 ? quirkList : []),
      element('p', { class: 'co40-origin' }, origin),
    );
    this.card.setAttribute('data-own-keys', '');
  }

  /** A touch screen shows the legend of the buttons, and any other the keys. */
  showControls({ controls }: Label, legend: HTMLElement): void {
    this.#controls.replaceChildren(controlList(controls), legend);
  }

  showCount(session: CompareSession, { isStale, isAway }: Circumstances): void {
    const lockstep = session.comparison?.lockstep;
    const status = statusOf(session, isAway);
    this.#tips.hidden = !lockstep;
    if (!lockstep) return this.#showBadge('alone', ALONE, status);
    const { difference, parting, agreed } = lockstep;
    if (isStale) this.#showBadge('stale', CHANGED, RUN_IT);
    else if (difference)
      this.#showBadge(
        'differs',
        agreeing(agreed),
        differingAt(difference, this.#nameLine(difference.line)),
      );
    else if (parting) this.#showBadge('apart', apartSince(parting), status);
    else this.#showBadge('agrees', agreeing(agreed), status);
  }

  showDifference(
    difference: Difference | undefined,
    { editLine, goOn }: Record<'editLine' | 'goOn', () => unknown>,
    fix?: SuggestedFix,
  ): void {
    this.#account.hidden = !difference;
    this.#help.hidden = difference !== undefined;
    if (!difference) return this.#account.replaceChildren();
    const sentences = [
      ...explainDifference(difference, this.#nameLine),
      ...(fix ? [fix.reason] : []),
    ];
    const line = this.#nameLine(difference.line);
    const edit = button(
      { words: { en: `Go to line ${line}`, fr: `Aller à la ligne ${line}` } },
      editLine,
    );
    const buttons: Child[] = [
      fix && button(fix, fix.act),
      difference.kind === 'endless'
        ? undefined
        : button({ words: { en: 'Play on, apart', fr: 'Continuer séparément' } }, goOn),
      isInEntry(difference.line) ? edit : undefined,
    ];
    this.#account.replaceChildren(
      ...sentences.map((sentence) => element('p', {}, sentence)),
      box('row', ...buttons),
    );
    this.card.scrollTop = 0;
    const spoken = (locale: Locale): string =>
      `${differingAt(difference, line)[locale]}. ${sentences.map((words) => words[locale]).join(' ')}`;
    this.#notices.announce({ en: spoken('en'), fr: spoken('fr') });
  }

  showPick(pick: PickedCell, author: TracedCall | undefined): void {
    const words = describePick(pick, author, this.#nameLine(author?.line ?? 0));
    bindWords(this.#pick, words);
    this.#pick.hidden = false;
    this.card.scrollTop = 0;
    this.#notices.announce(words);
  }

  hidePick(): void {
    this.#pick.hidden = true;
  }

  #showBadge(verdict: string, count: Words, remark: Words): void {
    this.badge.dataset.verdict = verdict;
    bindWords(this.#count, count);
    bindWords(this.#remark, remark);
  }
}
