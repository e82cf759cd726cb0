// Completes the language's own words, and the names that the text already has.

import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { folded, type Reference } from '../../languages/shared/reference.ts';
import type { Say } from '../page/locale.ts';

const NAME = /[\p{L}_][\p{L}\d_]*\$?/gu;
const NAME_SO_FAR = /[\p{L}_][\p{L}\d_]*\$?$/u;
const LETTERS_BEFORE_OFFERING = 2;

/** Whether a position is in a string, a comment or a number. */
export function isOutsideCode(state: EditorState, position: number, side: 1 | -1): boolean {
  return /string|comment|number|meta/.test(syntaxTree(state).resolveInner(position, side).name);
}

/** `otherTexts` gives the project's other files. */
export function completionOf(
  reference: Reference,
  say: Say,
  otherTexts: () => readonly string[],
): CompletionSource {
  const topics = reference.flatMap((chapter) => chapter.topics);
  return (context) => {
    const { state, pos, explicit } = context;
    const typed = context.matchBefore(NAME_SO_FAR) ?? { from: pos, text: '' };
    if (!explicit && (typed.text.length < LETTERS_BEFORE_OFFERING || isOutsideCode(state, pos, -1)))
      return null;
    const options = new Map<string, Completion>();
    const offer = (option: Completion): void => {
      const key = folded(option.label);
      if (key.startsWith(folded(typed.text)) && !options.has(key)) options.set(key, option);
    };
    const words = topics.flatMap((topic) => topic.words.map((label) => ({ label, topic })));
    const known = new Set(words.map(({ label }) => folded(label)));
    for (const { 0: label, index } of state.doc.toString().matchAll(NAME)) {
      if (index === typed.from || !folded(label).startsWith(folded(typed.text))) continue;
      if (!known.has(folded(label)) && !isOutsideCode(state, index, 1)) offer({ label });
    }
    for (const { label, topic } of words) {
      const form = topic.syntax.split('\n').find((line) => line.startsWith(`${label}(`));
      offer({ label, detail: form?.slice(label.length), info: say(topic.text) });
    }
    for (const text of otherTexts()) for (const [label] of text.matchAll(NAME)) offer({ label });
    // A word that is already whole needs no list.
    if (!explicit && options.has(folded(typed.text))) return null;
    return { from: typed.from, options: [...options.values()], filter: false };
  };
}
