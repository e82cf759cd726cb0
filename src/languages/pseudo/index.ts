// French pseudo-code, from a listing to a cartridge: tokens, a tree, checked steps, and an
// evaluator for each run. No JavaScript is ever made from the listing. See docs/pseudo-code.md.

import type { Control } from '../../console/label.ts';
import { processOf } from '../../console/process.ts';
import { CO40 } from '../../console/display/text-window.ts';
import type { Compiler, Listing } from '../shared/listing.ts';
import type { Code } from './code.ts';
import { Evaluator } from './evaluator.ts';
import { locate } from './fault.ts';
import { tokenize } from './lexer.ts';
import { parse } from './parser.ts';
import { translate } from './translate.ts';

const CLICK: Control = {
  keys: [],
  caption: { en: 'Click', fr: 'Clic' },
  does: { en: 'Play', fr: 'Jouer' },
};

function codeOf(listing: Listing): Code {
  try {
    return translate(parse(tokenize(listing.source)));
  } catch (error) {
    throw locate(error, listing, { line: 1, column: 1 });
  }
}

export const compilePseudo: Compiler = (listing) => {
  const { steps, uses } = codeOf(listing);
  const { name } = listing;
  return {
    id: name,
    revision: 1,
    title: { en: name, fr: name },
    summary: { en: 'A program in French pseudo-code.', fr: 'Un programme en pseudo-code.' },
    origin: { en: `The listing ${name}`, fr: `Le programme ${name}` },
    switches: [],
    controls: uses.clicks ? [CLICK] : [],
    wholeKeyboard: uses.keyboard,
    run(console) {
      console.crt.randomize();
      console.crt.textMode(CO40);
      console.crt.cursorOff();
      return processOf(new Evaluator(console, steps, listing));
    },
  };
};
