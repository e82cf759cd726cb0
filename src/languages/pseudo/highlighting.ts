// Pseudo-code's tokens, as the editor colours them.

import type { StreamParser } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';

const KEYWORDS = `est sont un une des vaut ajoute si alors sinon fin pour chaque de à a dans par pas
  tant que répète jusqu procédure procedure fonction retourne appelle affiche demande cliquer et ou non
  div mod vrai faux nombre texte booléen tableau toile`;

export const pseudoHighlighting: StreamParser<unknown> = simpleMode({
  start: [
    { regex: /\/\/.*|@.*|#\s.*/, token: 'comment' },
    { regex: /"[^"]*"?|«[^»]*»?/, token: 'string' },
    { regex: /#\w+|\d+(?:\.\d+)?/, token: 'number' },
    {
      regex: new RegExp(`(?:${KEYWORDS.split(/\s+/).join('|')})(?![\\wÀ-ÿ])`, 'i'),
      token: 'keyword',
    },
    { regex: /[\wÀ-ÿ]+/ },
  ],
});
