// The menu, and the pages that it opens.

import type { Program } from '../../console/program.ts';
import { type Choice, choose, tell } from '../shared/dialog.ts';
import { askSpec } from './custom-form.ts';
import type { FieldSpec } from './field.ts';
import { exactTime } from './report.ts';
import { levelOf, LEVELS, PRACTICE_SPEC, recordName, sizeText, switchesFor } from './settings.ts';
import type { GameUi } from './game-ui.ts';

/** The store's entry for the field last chosen here, written as switches. */
export const LAST_FIELD = 'field/1';

type Item = FieldSpec | 'custom' | 'practice' | 'classic' | 'retry' | 'zoom' | 'times' | 'help';

const specText = (spec: FieldSpec): string => `${sizeText(spec)}/${spec.mines}`;

function itemsOf({ words, settings, zoom, console }: GameUi): Choice<Item>[] {
  const state = (isOn: boolean): string => (isOn ? words.yes : words.no);
  const levels = LEVELS.map(({ name, spec }, index) => {
    return {
      key: String(index + 1),
      name: name[console.language],
      detail: specText(spec),
      value: spec,
    };
  });
  return [
    ...levels,
    { key: '4', name: `${words.custom}...`, value: 'custom' },
    { key: '5', name: words.practice, detail: specText(PRACTICE_SPEC), value: 'practice' },
    { key: 'G', name: words.noGuessing, detail: state(!settings.classic), value: 'classic' },
    { key: 'R', name: words.retry, value: 'retry' },
    { key: 'Z', name: words.zoom, detail: state(zoom), value: 'zoom' },
    { key: 'T', name: words.bestTimes, value: 'times' },
    { key: '?', name: words.helpTitle, value: 'help' },
  ];
}

export function showHelp({ console, words, nextInDialog }: GameUi): Program {
  return tell(console, words.helpTitle, words.help, nextInDialog);
}

/** The three levels, and the field in play if it is another. */
function showBestTimes({ console, words, settings, nextInDialog }: GameUi): Program {
  const fields = LEVELS.map(({ name, spec }) => ({ name: name[console.language], spec }));
  const { spec, practice } = settings;
  if (levelOf(spec) < 0 && !practice) fields.push({ name: specText(spec), spec });
  const sections = [false, true].map((classic) => {
    const rows = fields.map((field) => {
      const best = console.records.best(recordName(field.spec, classic));
      return `  ${field.name.padEnd(14)}${(best === undefined ? '-' : exactTime(words, best)).padStart(10)}`;
    });
    return [classic ? words.luckTitle : words.noGuessing, ...rows].join('\n');
  });
  return tell(console, words.bestTimes, sections.join('\n\n'), nextInDialog);
}

function play(ui: GameUi, spec: FieldSpec): void {
  ui.console.store.set(LAST_FIELD, switchesFor(spec));
  ui.newGame({ ...ui.settings, spec, practice: false });
}

export function* showMenu(ui: GameUi): Program {
  const { console, words, settings, nextInDialog } = ui;
  const level = levelOf(settings.spec);
  const selected = settings.practice ? LEVELS.length + 1 : level < 0 ? LEVELS.length : level;
  const dialog = { title: words.menu, choices: itemsOf(ui), selected };
  const item = yield* choose(console, dialog, nextInDialog);
  if (typeof item === 'object') play(ui, item);
  else if (item === 'practice') ui.newGame({ ...settings, spec: PRACTICE_SPEC, practice: true });
  else if (item === 'classic') ui.newGame({ ...settings, classic: !settings.classic });
  else if (item === 'retry') ui.retry();
  else if (item === 'zoom') ui.toggleZoom();
  else if (item === 'times') yield* showBestTimes(ui);
  else if (item === 'help') yield* showHelp(ui);
  else if (item === 'custom') {
    const spec = yield* askSpec(console, settings.spec, nextInDialog);
    if (spec) play(ui, spec);
  }
}
