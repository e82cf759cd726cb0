// The panel of calls, variables and watches.

import type { CallFrame, Variable } from '../../../console/debugging.ts';
import { InputError, type Localized } from '../../../console/text/locale.ts';
import type { Debugger, Moment } from '../../../playback/debugger/debugger.ts';
import { button } from '../../page/button.ts';
import { box, element } from '../../page/dom.ts';
import { callRows } from './call-stack.ts';
import { type ValueActions, ValueTree } from './value-tree.ts';

interface PanelActions extends ValueActions {
  /** Another call has been chosen. */
  showFrame(): void;
}

const WATCH = { en: 'Watch an expression…', fr: 'Suivre une expression…' };
const NO_VARIABLES = { en: 'None here.', fr: 'Aucune ici.' };

const TIP = {
  en: 'Click a line’s number to stop there. Click on the screen to see which line drew that place.',
  fr: 'Cliquez sur un numéro de ligne pour vous y arrêter. Cliquez sur l’écran pour voir quelle ligne a dessiné cet endroit.',
};

const rankOf = ({ value }: Variable): number => Number(value.parts?.isArray ?? false);

function section(title: Localized, name: string, ...content: HTMLElement[]): HTMLElement {
  return box(`debug-${name}`, element('h2', {}, title), ...content);
}

export class InspectorPanel {
  readonly element: HTMLElement;
  readonly #actions: PanelActions;
  readonly #tree: ValueTree;
  readonly #lists = {
    calls: element('ul'),
    own: element('ul'),
    outer: element('ul'),
    watches: element('ul'),
  };
  readonly #calls = section({ en: 'Calls', fr: 'Appels en cours' }, 'calls', this.#lists.calls);
  readonly #outer = section(
    { en: 'Outer variables', fr: 'Variables globales' },
    'outer',
    this.#lists.outer,
  );
  readonly #field = element('input', {
    type: 'text',
    'aria-label': WATCH,
    placeholder: WATCH,
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
  });
  readonly #watches = new Set<string>();
  #debugger: Debugger | undefined;
  #moment: Moment | undefined;
  #level = 0;

  constructor(actions: PanelActions) {
    this.#actions = actions;
    this.#tree = new ValueTree(actions, () => this.redraw());
    const form = element('form', {}, this.#field);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.watch(this.#field.value);
      this.#field.value = '';
    });
    this.element = element(
      'section',
      {
        class: 'co40-inspector',
        'aria-label': { en: 'Variables and calls', fr: 'Variables et appels' },
        tabindex: 0,
        'data-own-keys': '',
      },
      section({ en: 'Variables', fr: 'Variables' }, 'variables', this.#lists.own),
      this.#calls,
      section({ en: 'Watches', fr: 'Expressions' }, 'watches', this.#lists.watches, form),
      this.#outer,
      element('p', { class: 'co40-debug-tip' }, TIP),
    );
    // A click redraws its own button, and the page would take it for one outside the panel.
    this.element.addEventListener('click', (event) => event.stopPropagation());
  }

  get frame(): CallFrame | undefined {
    const inspector = this.#moment?.inspector;
    return inspector && this.#level < inspector.depth ? inspector.frame(this.#level) : undefined;
  }

  get isInnermost(): boolean {
    return this.#level >= (this.#moment?.inspector.depth ?? 0) - 1;
  }

  show(tool: Debugger | undefined): void {
    const moment = tool?.moment;
    this.#debugger = tool;
    if (moment === this.#moment) return;
    this.#tree.moveOn(moment !== undefined && moment.count >= (this.#moment?.count ?? 0));
    this.#moment = moment;
    this.#level = Math.max((moment?.inspector.depth ?? 0) - 1, 0);
    this.redraw();
  }

  /** With no expression, it asks for one. */
  watch(expression: string): void {
    if (expression.trim() === '') return this.#field.focus();
    this.#watches.add(expression.trim());
    this.redraw();
  }

  redraw(): void {
    const [{ frame }, moment, lists] = [this, this.#moment, this.#lists];
    const hadFocus = this.element.contains(document.activeElement);
    const focused = (document.activeElement as HTMLElement | null)?.dataset.key;
    // Arrays come last, since they would push the rest out of sight.
    const variables = (frame?.variables() ?? []).sort((a, b) => rankOf(a) - rankOf(b));
    const rowsOf = (isOuter: boolean): HTMLElement[] =>
      variables
        .filter((one) => one.isOuter === isOuter)
        .map(({ name, value }) => this.#tree.row(name, value));
    this.#tree.hasChanged = (value) => this.#debugger?.hasChanged(value) ?? false;
    const [own, outer] = [rowsOf(false), rowsOf(true)];
    lists.own.replaceChildren(
      ...(own.length > 0 ? own : [element('li', { class: 'co40-no-value' }, NO_VARIABLES)]),
    );
    lists.outer.replaceChildren(...outer);
    lists.watches.replaceChildren(
      ...(frame ? [...this.#watches].map((text) => this.#watchRow(text, frame)) : []),
    );
    lists.calls.replaceChildren(
      ...(moment ? callRows(moment.inspector, this.#level, (level) => this.#choose(level)) : []),
    );
    this.#outer.hidden = outer.length === 0;
    if (!hadFocus || this.element.contains(document.activeElement)) return;
    const again = [...this.element.querySelectorAll<HTMLElement>('[data-key]')].find(
      ({ dataset }) => dataset.key === focused,
    );
    (again ?? this.element).focus({ preventScroll: true });
  }

  #choose(level: number): void {
    this.#level = level;
    this.redraw();
    this.#actions.showFrame();
  }

  #watchRow(text: string, frame: CallFrame): HTMLElement {
    const words = { en: `Stop watching ${text}`, fr: `Ne plus suivre ${text}` };
    const remove = button({ icon: 'close', iconOnly: true, words }, () => {
      this.#watches.delete(text);
      this.redraw();
    });
    try {
      return this.#tree.row(text, frame.evaluate(text), text, remove);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const name = box('variable-name', element('b', {}, text));
      return element(
        'li',
        {},
        box('variable', name, box('value'), remove),
        box('no-value', error.words),
      );
    }
  }
}
