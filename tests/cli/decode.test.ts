// What terminals other than today's xterm send, and Alt with keys that are no letter.

import { expect, test } from 'vitest';
import { label as breakout } from '../../src/carts/breakout/label.ts';
import { label as demineur } from '../../src/carts/demineur/label.ts';
import { withLatinLetter } from '../../src/cli/play/cyrillic.ts';
import { decode } from '../../src/cli/play/decode.ts';

/** ⎋ stands for Escape. */
const CASES: [what: string, sent: string, meant: string[]][] = [
  ['old clicks', '⎋[M #$⎋[M##$⎋[M"%&⎋[M0!"x', ['3,4,left', '5,6,right', '1,2,right', 'x']],
  ['an old wheel or drag', '⎋[M`#$⎋[M@#$', []],
  ['an old click past column 223', '⎋[M \0$x', ['x']],
  ['Alt with controls', '⎋\r⎋\x7f⎋\t⎋ ', ['Alt+Enter', 'Alt+Backspace', 'Alt+Tab', 'Alt+ ']],
  ['Alt with any character', '⎋é⎋ч⎋\x01', ['Alt+é', 'Alt+ч', 'Ctrl+Alt+a']],
  ['Alt before a sequence', '⎋⎋[D⎋⎋OP⎋⎋[15~', ['Alt+ArrowLeft', 'Alt+F1', 'Alt+F5']],
  ['Escape, then no key', '⎋⎋[<0;3;4M⎋⎋[200~a⎋[201~', ['Escape', '3,4,left', 'Escape', 'a']],
  ['Escape, then leaving', '⎋⎋\x03', ['Escape', 'Escape', 'Ctrl+c']],
  ['rxvt’s arrows', '⎋[a⎋Od', ['Shift+ArrowUp', 'Ctrl+ArrowLeft']],
  ['rxvt’s endings', '⎋[3$x⎋[11^⎋[7@', ['Shift+Delete', 'x', 'Ctrl+F1', 'Ctrl+Shift+Home']],
  ['the keypad', '⎋OM⎋Oq⎋Oy⎋Ok', ['Enter', '1', '9', '+']],
  ['SS3 with modifiers', '⎋O2P⎋O1;5Q', ['Shift+F1', 'Ctrl+F2']],
  ['keys by number', '⎋[13;5u⎋[27;3;120~⎋[27u', ['Ctrl+Enter', 'Alt+x', 'Escape']],
  ['reports', '⎋[?1u⎋[?1;2$y⎋[>0;276;0c', []],
];

test.each(CASES)('%s, wherever the text is cut in two', (_, sent, meant) => {
  const text = sent.replaceAll('⎋', '\x1b');
  for (let cut = 0; cut <= text.length; cut++) {
    const first = decode(text.slice(0, cut), false);
    const typed = [...first.typed, ...decode(first.rest + text.slice(cut), true).typed];
    expect(typed.map((each) => Object.values(each).slice(1).join())).toEqual(meant);
  }
});

test('a Russian letter is its key’s Latin one with Alt or as a command, and else text', () => {
  const keys = ['а', 'Т', 'Alt+ч', 'ж', 'Enter'];
  const namesIn = (label: typeof demineur) => keys.map((key) => withLatinLetter(key, label));
  expect(namesIn(demineur)).toEqual(['f', 'n', 'Alt+x', 'ж', 'Enter']);
  expect(namesIn(breakout)).toEqual(['а', 'Т', 'Alt+x', 'ж', 'Enter']);
});
