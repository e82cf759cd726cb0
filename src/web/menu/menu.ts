// The menu is a program on the machine's own screen, like any cartridge.

import type { Cartridge, Console } from '../../console/cartridge.ts';
import type { Label } from '../../console/label.ts';
import type { ClickInput, Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import type { Say } from '../page/locale.ts';
import { captionOf } from '../../console/input/key-names.ts';
import { clamp } from '../../console/clamp.ts';
import { argsFor, labelFor } from '../../console/switches.ts';
import { drawList, drawPage, isOnBackArrow, listHints, PAGE_HINTS, type PageLine } from './draw.ts';
import { type Entry, hasPage } from './entries.ts';
import {
  firstListed,
  type Layout,
  lineAt,
  OPTIONS_FROM,
  pageLines,
  ROWS,
  rowAfter,
} from './layout.ts';
import type { MenuMemory } from './memory.ts';
import { keyAt } from './status-bar.ts';

export interface MenuSetup {
  readonly entries: readonly Entry[];
  readonly memory: MenuMemory;
  readonly layout: Layout;
  /** The console's locale may change while the menu runs. */
  readonly say: Say;
  /** The id of the entry whose page is open at the start. */
  readonly firstPage?: string;
  /** Called with the entry's id when its page opens, and with '' on return to the list. */
  readonly turned: (page: string) => void;
}

const PAGES = new Map(Object.entries({ PageUp: -1, PageDown: 1 }));
const MOVES = new Map(Object.entries({ ArrowUp: -1, ArrowDown: 1 }));

const keyOf = (input: Input): string => (input.kind === 'key' ? input.key : '');
const confirms = (key: string): boolean => key === 'Enter' || key === ' ';
const around = (index: number, count: number): number => (index + count) % count;

function choicesOf({ label }: Entry, { choices }: MenuMemory): number[] {
  const chosen = choices.get(label.id) ?? label.switches.map(() => 0);
  choices.set(label.id, chosen);
  return chosen;
}

function argsOf(entry: Entry, memory: MenuMemory): string[] {
  return argsFor(entry.label, choicesOf(entry, memory));
}

function* page({ screen, input, host }: Console, entry: Entry, setup: MenuSetup): Program {
  const { memory, layout, say } = setup;
  const { actions, label } = entry;
  const choices = choicesOf(entry, memory);
  const chosenLabel = (): Label => labelFor(label, argsOf(entry, memory));
  const controls = chosenLabel().controls.map(
    (control) => `${say(captionOf(control))}: ${say(control.does)}.`,
  );
  host.announce([say(label.origin), ...controls].join(' '));
  for (let selected = 0; ;) {
    const lines: PageLine[] = [
      ...actions,
      ...label.switches.map(({ name, choices: all }, index) => ({
        name,
        value: all[choices[index]].name,
      })),
    ];
    drawPage({ screen, say }, layout, chosenLabel(), lines, selected);
    host.announce(`${say(lines[selected].name)} ${say(lines[selected].value ?? '')}`);

    const next = yield* input.next();
    let key = keyOf(next);
    if (next.kind === 'click') {
      if (next.y <= layout.bar) return;
      const place = lineAt(pageLines(layout, lines.length), next.y);
      if (lines[place]) {
        const { value } = lines[place];
        [selected, key] = [
          place,
          value && isOnBackArrow(say(value), next.x) ? 'ArrowLeft' : 'Enter',
        ];
      } else if (next.y === ROWS && layout.bar === 1) {
        key = keyAt(PAGE_HINTS, layout.bar, next.x, say);
        // The bar's ← is labelled as changing a switch, so a click on it must not go back.
        if (key === 'ArrowLeft' && selected < actions.length) continue;
      }
    }
    const index = selected - actions.length;
    const turn = key === 'ArrowLeft' ? -1 : key === 'ArrowRight' || confirms(key) ? 1 : 0;
    if (key === 'Escape' || key === 'Backspace' || (index < 0 && turn < 0)) return;
    if (index >= 0)
      choices[index] = around(choices[index] + turn, label.switches[index].choices.length);
    else if (confirms(key)) actions[selected].act(argsOf(entry, memory));
    selected = around(selected + (MOVES.get(key) ?? 0), lines.length);
  }
}

/** The entry that a click on the list selects, and the key that it stands for. */
function clickOnList(
  { x, y }: ClickInput,
  { entries, layout, say }: MenuSetup,
  selected: number,
): [number, string] {
  const { list, bar } = layout;
  if (y > ROWS - bar) return [selected, keyAt(listHints(layout), bar, x, say)];
  const clicked = firstListed(list, entries.length, selected) + lineAt(list, y);
  if (!entries[clicked] || y < list.top - 1 || y > rowAfter(list)) return [selected, ''];
  // The rows just above and below the list stand for the entries that are out of sight.
  if (y < list.top || y === rowAfter(list)) return [clicked, ''];
  return [clicked, x >= OPTIONS_FROM && hasPage(entries[clicked]) ? 'ArrowRight' : 'Enter'];
}

function* menu(console: Console, setup: MenuSetup): Program {
  const { crt, screen, input, host } = console;
  const { entries, memory, layout, say, firstPage, turned } = setup;
  const indexOf = (id?: string): number => entries.findIndex(({ label }) => label.id === id);
  crt.textMode(CO40);
  crt.cursorOff();
  let isOnPage = indexOf(firstPage) >= 0;
  let selected = Math.max(0, indexOf(isOnPage ? firstPage : memory.selected));
  if (firstPage && !isOnPage) turned('');
  for (;;) {
    const { label } = entries[selected];
    if (isOnPage) {
      turned(label.id);
      yield* page(console, entries[selected], setup);
      turned('');
    }
    drawList({ screen, say }, layout, entries, selected);
    host.announce(`${say(label.title)}. ${say(label.summary)}`);

    const next = yield* input.next();
    let key = keyOf(next);
    if (next.kind === 'click') [selected, key] = clickOnList(next, setup, selected);
    const pages = PAGES.get(key);
    if (pages) {
      const { count } = layout.list;
      const middle = firstListed(layout.list, entries.length, selected) + (count >> 1);
      selected = clamp(middle + pages * count, 0, entries.length - 1);
    }
    selected = around(selected + (MOVES.get(key) ?? 0), entries.length);
    const entry = entries[selected];
    memory.selected = entry.label.id;
    isOnPage = key === 'ArrowRight' && hasPage(entry);
    if (confirms(key)) entry.actions[0].act(argsOf(entry, memory));
  }
}

export function menuCartridge(setup: MenuSetup): Cartridge {
  const blank = { en: '', fr: '' };
  return {
    id: 'menu',
    revision: 1,
    title: { en: 'Menu', fr: 'Menu' },
    summary: blank,
    origin: blank,
    switches: [],
    controls: [
      { keys: ['ArrowUp', 'ArrowDown'], does: { en: 'Choose', fr: 'Choisir' } },
      { keys: ['Enter'], does: { en: 'Play', fr: 'Jouer' } },
      {
        keys: ['ArrowLeft', 'ArrowRight'],
        does: { en: 'Options and controls', fr: 'Options et commandes' },
      },
      { keys: ['Escape'], does: { en: 'Back', fr: 'Retour' } },
    ],
    run: (console) => menu(console, setup),
  };
}
