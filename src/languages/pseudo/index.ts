// French pseudo-code, from a listing to a cartridge: tokens, a tree, checked steps, and an
// evaluator for each run. No JavaScript is ever made from the listing. See docs/pseudo-code.md.

import type { Control } from '../../console/label.ts';
import { processOf } from '../../console/process.ts';
import { CO40 } from '../../console/display/text-window.ts';
import type { CompileOptions, Compiler, Listing } from '../shared/listing.ts';
import { PseudoInspector } from './debug/inspector.ts';
import type { Code } from './translate/code.ts';
import { Evaluator } from './runtime/evaluator.ts';
import { locate } from '../shared/source-error.ts';
import { tokenize } from './syntax/lexer.ts';
import { parse } from './syntax/parser.ts';
import { translate } from './translate/statements.ts';

const CLICK: Control = {
  keys: [],
  caption: { en: 'Click', fr: 'Clic' },
  does: { en: 'Play', fr: 'Jouer' },
};

function codeOf(listing: Listing, { revision, debug }: CompileOptions = {}): Code {
  try {
    return translate(parse(tokenize(listing.source, revision), revision), debug);
  } catch (error) {
    throw locate(error, listing);
  }
}

export const compilePseudo: Compiler = (listing, options) => {
  const code = codeOf(listing, options);
  const { steps, uses, sites } = code;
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
    sites,
    run(console) {
      console.crt.randomize();
      console.crt.textMode(CO40);
      console.crt.cursorOff();
      const evaluator = new Evaluator(console, steps, listing);
      console.probe?.attach(new PseudoInspector(evaluator, code));
      return processOf(evaluator);
    },
  };
};
