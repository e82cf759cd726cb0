// Indents as one types, and re-indents a whole text, from the depths that its language gives.

import { indentService } from '@codemirror/language';
import {
  type ChangeSpec,
  countColumn,
  EditorState,
  type Extension,
  type Line,
} from '@codemirror/state';
import type { Command } from '@codemirror/view';
import type { Indenter } from '../../languages/shared/language.ts';

const UNIT = 2;
/** Only the first words of a line can close a block. */
const FIRST_WORDS = /^\s*\S+(?: \S+){0,2} ?$/;

const marginOf = ({ text }: Line): number => text.length - text.trimStart().length;

/** Counts from the last line with code, and so follows a listing that has a style of its own. */
function indentOnEnter(indenter: Indenter): Extension {
  return indentService.of((context, position) => {
    const { doc } = context.state;
    const { from, text } = context.lineAt(position, 1);
    const isBroken = context.simulatedBreak === from;
    const before = doc.sliceString(0, from) + (isBroken ? '\n' : '');
    const [depths, lines] = [indenter(before + text), before.split('\n')];
    const depth = depths.at(-1);
    const last = lines.findLastIndex((line, at) => line.trim() && depths[at] !== undefined);
    if (depth === undefined || last < 0) return null;
    const margin = context.countColumn(lines[last], lines[last].search(/\S/));
    return Math.max(0, margin + (depth - (depths[last] ?? 0)) * UNIT);
  });
}

/** Moves a line when a letter changes its depth: out at `end`, and back in at `endless`. */
function indentOnTyping(indenter: Indenter): Extension {
  return EditorState.transactionFilter.of((transaction) => {
    if (!transaction.isUserEvent('input.type') && !transaction.isUserEvent('input.complete'))
      return transaction;
    const { newDoc, newSelection, startState } = transaction;
    const line = newDoc.lineAt(newSelection.main.head);
    if (newDoc.lines !== startState.doc.lines || !FIRST_WORDS.test(line.text)) return transaction;
    const [before, after] = [startState.doc, newDoc].map((doc) =>
      indenter(doc.sliceString(0, doc.line(line.number).to)).at(-1),
    );
    if (before === undefined || after === undefined || before === after) return transaction;
    const margin = marginOf(line);
    const width = countColumn(line.text, startState.tabSize, margin);
    const insert = ' '.repeat(Math.max(0, width + (after - before) * UNIT));
    const changes = { from: line.from, to: line.from + margin, insert };
    return [transaction, { changes, sequential: true }];
  });
}

export function autoIndent(indenter: Indenter): Extension {
  return [indentOnEnter(indenter), indentOnTyping(indenter)];
}

/** Re-indents the selected lines, or all of them if nothing is selected. */
export function reindent(indenter: Indenter): Command {
  return (view) => {
    const { doc, selection, readOnly } = view.state;
    if (readOnly) return false;
    const { from, to } = selection.main.empty ? { from: 0, to: doc.length } : selection.main;
    const changes = indenter(doc.toString()).flatMap((depth, index): ChangeSpec[] => {
      const line = doc.line(index + 1);
      if (depth === undefined || line.to < from || line.from > to || !line.text.trim()) return [];
      const [margin, insert] = [marginOf(line), ' '.repeat(depth * UNIT)];
      if (line.text.slice(0, margin) === insert) return [];
      return [{ from: line.from, to: line.from + margin, insert }];
    });
    view.dispatch({ changes, userEvent: 'indent' });
    return true;
  };
}
