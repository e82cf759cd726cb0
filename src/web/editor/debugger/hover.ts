// The value of the variable under the pointer.

import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, type Tooltip } from '@codemirror/view';
import type { CallFrame, DebugValue } from '../../../console/debugging.ts';
import { InputError, printable } from '../../../console/text/locale.ts';
import { box, element } from '../../page/dom.ts';

const NAME = String.raw`[\p{L}_][\p{L}\d_]*[$%!#&]?`;
/** Brackets, which may hold one more level of them. */
const INDEX = String.raw`(?:\[(?:[^[\]]|\[[^[\]]*\])*\]|\((?:[^()]|\([^()]*\))*\))`;

const NAMES = new RegExp(NAME, 'gu');
const OWNERS = new RegExp(String.raw`(?:${NAME}(?:${INDEX}|\^)*\.)+$`, 'u');
const SELECTORS = new RegExp(`^${INDEX}+`, 'u');

/** How much of the line before a name is searched for the records that it belongs to. */
const LOOK_BACK = 80;

interface Span {
  readonly from: number;
  readonly to: number;
}

/** What the name at a position may stand for: `A[I].B[J]`, or else `A[I].B`. */
function spansAt({ doc }: EditorState, position: number): Span[] {
  const { from: start, text } = doc.lineAt(position);
  const at = position - start;
  const name = [...text.matchAll(NAMES)].find(
    ({ index, 0: { length } }) => index <= at && at <= index + length,
  );
  if (!name) return [];
  const end = name.index + name[0].length;
  const owners =
    OWNERS.exec(text.slice(Math.max(name.index - LOOK_BACK, 0), name.index))?.[0] ?? '';
  const selectors = SELECTORS.exec(text.slice(end))?.[0] ?? '';
  const from = start + name.index - owners.length;
  return [selectors.length, 0].map((more) => ({ from, to: start + end + more }));
}

/** The selection, or else the variable at the cursor. */
export function expressionAtCursor(state: EditorState): string {
  const { main } = state.selection;
  const { from, to } = (main.empty && spansAt(state, main.head)[0]) || main;
  return state.sliceDoc(from, to);
}

function valueIn(frame: CallFrame, text: string): DebugValue | undefined {
  try {
    return frame.evaluate(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function valuesOnHover(frameNow: () => CallFrame | undefined): Extension {
  return hoverTooltip(
    ({ state }, position): Tooltip | null => {
      const frame = frameNow();
      for (const { from, to } of frame ? spansAt(state, position) : []) {
        const text = state.sliceDoc(from, to);
        const value = frame && valueIn(frame, text);
        if (!value) continue;
        const dom = box(
          'hover-value',
          element('b', {}, text),
          ` = ${printable(value.text)} `,
          element('i', {}, value.type),
        );
        return { pos: from, end: to, above: true, create: () => ({ dom }) };
      }
      return null;
    },
    { hideOn: ({ docChanged, selection }) => docChanged || selection !== undefined },
  );
}
