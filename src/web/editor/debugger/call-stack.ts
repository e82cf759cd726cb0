// The calls in progress, from the innermost. Choosing one shows its line and its variables.

import type { Inspector } from '../../../console/debugging.ts';
import { element } from '../../page/dom.ts';
import { lineOf } from './words.ts';

/** A deeper stack shows this many calls at each end, and around the chosen one. */
const SHOWN = 8;

const MAIN = { en: 'main program', fr: 'programme principal' };

export function callRows(
  inspector: Inspector,
  chosen: number,
  choose: (level: number) => void,
): HTMLElement[] {
  const { depth } = inspector;
  const rows: HTMLElement[] = [];
  let hidden = 0;
  for (let level = depth - 1; level >= 0; level--) {
    if (level >= SHOWN && level < depth - SHOWN && Math.abs(level - chosen) > 2) {
      hidden++;
      continue;
    }
    if (hidden > 0)
      rows.push(element('li', {}, { en: `… ${hidden} more`, fr: `… ${hidden} de plus` }));
    hidden = 0;
    const { name, site } = inspector.frame(level);
    const call = element(
      'button',
      { type: 'button', 'aria-current': String(level === chosen), 'data-key': `call ${level}` },
      element('b', {}, name || MAIN),
      { en: `line ${lineOf(site)}`, fr: `ligne ${lineOf(site)}` },
    );
    call.addEventListener('click', () => choose(level));
    rows.push(element('li', {}, call));
  }
  return rows;
}
