// The library's routines for output, input and time.

import type { Console } from '../../../console/cartridge.ts';
import type { Program } from '../../../console/program.ts';
import { wrap } from '../../../console/text/wrap.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { checkedText, formatValue, THE_CANVAS, type Value } from '../values.ts';
import { func, procedure, type Builtins } from './builtin.ts';
import { checkedCaption } from '../../shared/canvas-limits.ts';
import { shownCanvas } from './drawing.ts';

const KEY_NAMES = new Map(
  Object.entries({
    ArrowLeft: 'gauche',
    ArrowRight: 'droite',
    ArrowUp: 'haut',
    ArrowDown: 'bas',
    Enter: 'entrée',
    Escape: 'échap',
    Backspace: 'retour',
    ' ': 'espace',
  }),
);

const HIGHEST_TONE = 20_000;

/** `affiche`. A canvas is always on show, and it hides the text screen: so text goes in an alert. */
export function* show(values: readonly Value[], { console, spend }: Evaluator): Program {
  if (values.length === 1 && values[0] === THE_CANVAS) return;
  let line = '';
  for (const value of values) {
    const text = formatValue(value);
    const touches = line !== '' && !line.endsWith(' ') && !text.startsWith(' ');
    line = checkedText(line + (touches ? ' ' : '') + text);
  }
  spend(console.screen.columns + line.length);
  if (console.canvas.isShown) yield* console.alert(checkedCaption(line));
  else writeLine(line, console);
}

/** Breaks lines between words, and leaves no blank row after a line that fills the last column. */
function writeLine(line: string, { crt, screen }: Console): void {
  for (const row of wrap(screen.codePage.toBytes(line.trimEnd()), screen.columns)) {
    crt.writeBytes(row);
    if (row === '' || crt.whereX() > 1) crt.writeLn();
  }
}

/** `cliquer`. It leaves y on the stack, and x above it. */
export function* click(evaluator: Evaluator): Program {
  shownCanvas(evaluator);
  const { x, y } = yield* evaluator.console.input.click();
  evaluator.push(y);
  evaluator.push(x);
}

function* nextKey({ input }: Console): Program<string> {
  const key = yield* input.key();
  return KEY_NAMES.get(key) ?? key;
}

function* keyIfPressed(console: Console): Program<string> {
  return (yield* console.crt.keyPressed()) ? yield* nextKey(console) : '';
}

function* beep(hertz: number, ms: number, { crt }: Console): Program {
  crt.sound(Math.min(Math.round(hertz), HIGHEST_TONE));
  yield* crt.delay(ms);
  crt.noSound();
}

export const INTERACTION: Builtins = {
  attendre: procedure(['number'], ([ms], { console }) => console.crt.delay(ms)),
  temps: func([], (_, { console }) => console.clock.read()),
  son: procedure(['number', 'number'], ([hertz, ms], { console }) => beep(hertz, ms, console)),
  alerte: procedure(['text'], ([text], { console }) => console.alert(checkedCaption(text))),
  effacer_ecran: procedure([], (_, { console, spend }) => {
    spend(console.screen.rows);
    console.crt.clrScr();
  }),
  touche: { ...func([], (_, { console }) => nextKey(console)), readsKeyboard: true },
  touche_pressee: { ...func([], (_, { console }) => keyIfPressed(console)), readsKeyboard: true },
};
