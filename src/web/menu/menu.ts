// The menu is a program on the machine's own screen, like any cartridge.

import type { Cartridge, Console } from '../../console/cartridge.ts';
import type { Label } from '../../console/label.ts';
import type { ClickInput, Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import type { Say } from '../page/locale.ts';
import { captionOf } from '../../console/input/key-names.ts';
import { argsFor, labelFor } from '../../console/switches.ts';
import { drawPage, isOnBackArrow, PAGE_HINTS, type PageLine } from './draw.ts';
import { drawList, listHints, modeColumns } from './draw-list.ts';
import { type Entry, hasPage } from './entries.ts';
import { groupsOf, inSight, modesOf } from './groups.ts';
import { COLUMNS, type Layout, lineAt, OPTIONS_FROM, pageLines, ROWS } from './layout.ts';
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
const TURNS = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1 }));
/** What a click on "Options" stands for, since on a game with modes → first goes through those. */
const OPEN_PAGE = 'Options';

const keyOf = (input: Input): string => (input.kind === 'key' ? input.key : '');
const confirms = (key: string): boolean => key === 'Enter' || key === ' ';
const around = (index: number, count: number): number => (index + count) % count;

function choicesOf({ label }: Entry, { choices }: MenuMemory): number[] {
  const chosen = choices.get(label.id) ?? label.switches.map(({ firstMode = 0 }) => firstMode);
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
        key = keyAt(PAGE_HINTS, next.x, say);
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
  { entries, layout, memory, say }: MenuSetup,
  selected: number,
): [number, string] {
  const { list, left, bar } = layout;
  if (y === ROWS && bar === 1) return [selected, keyAt(listHints(entries[selected]), x, say)];
  if (y > ROWS - bar) {
    const groups = groupsOf(entries);
    const tab = groups[Math.floor(((x - 0.5) * groups.length) / COLUMNS)];
    return [entries.findIndex(({ group }) => group === tab), ''];
  }
  const { lines, above, below } = inSight(layout, entries, selected);
  const place = lineAt(list, y);
  // The rows just above and below the list lead to the entries that are out of sight.
  if (above && place === -1) return [Math.max(0, above.index - 2), ''];
  if (below && place === list.count)
    return [Math.min(below.index + list.count - 4, entries.length - 1), ''];
  if (!lines[place] || lines[place].kind === 'gap') return [selected, ''];
  const { kind, index } = lines[place];
  const entry = entries[index];
  if (kind === 'more' || x < left - 1) return [index, ''];
  if (kind === 'entry') return [index, x >= OPTIONS_FROM && hasPage(entry) ? OPEN_PAGE : 'Enter'];
  const mode = modeColumns(layout, entry, say).findLastIndex((start) => x >= start - 1);
  choicesOf(entry, memory)[0] = Math.max(0, mode);
  return [index, 'Enter'];
}

/** Moves to the next mode or the one before. Returns whether there is one. */
function turnMode(entry: Entry, memory: MenuMemory, key: string): boolean {
  const choices = choicesOf(entry, memory);
  const next = choices[0] + (TURNS.get(key) ?? NaN);
  if (!modesOf(entry)[next]) return false;
  choices[0] = next;
  return true;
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
    const shown = entries[selected];
    if (isOnPage) {
      turned(shown.label.id);
      yield* page(console, shown, setup);
      turned('');
    }
    const label = labelFor(shown.label, argsOf(shown, memory));
    const [mode] = choicesOf(shown, memory);
    drawList({ screen, say }, layout, entries, { selected, label, mode });
    const names = [label.title, modesOf(shown)[mode]?.name ?? []].flat().map(say);
    host.announce(`${names.join(', ')}. ${say(label.summary)}`);

    const next = yield* input.next();
    let key = keyOf(next);
    if (next.kind === 'click') [selected, key] = clickOnList(next, setup, selected);
    const pages = PAGES.get(key);
    if (pages) {
      const groups = groupsOf(entries);
      const wanted = groups[around(groups.indexOf(shown.group) + pages, groups.length)];
      selected = entries.findIndex(({ group }) => group === wanted);
    }
    selected = around(selected + (MOVES.get(key) ?? 0), entries.length);
    const entry = entries[selected];
    memory.selected = entry.label.id;
    const hasTurned = turnMode(entry, memory, key);
    isOnPage = (key === OPEN_PAGE || (key === 'ArrowRight' && !hasTurned)) && hasPage(entry);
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
