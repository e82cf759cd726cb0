// How the editor colours a language's tokens. The colours themselves are in code.css.

import { StreamLanguage, type StreamParser, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tagHighlighter, tags } from '@lezer/highlight';

export type Syntax = StreamParser<unknown>;

const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.atom], class: 'co40-keyword' },
  { tag: tags.meta, class: 'co40-directive' },
  { tag: tags.comment, class: 'co40-comment' },
  { tag: tags.string, class: 'co40-string' },
  { tag: tags.number, class: 'co40-number' },
]);

export function highlighting(syntax: Syntax): Extension {
  return [StreamLanguage.define(syntax), syntaxHighlighting(COLOURS)];
}
