// Breakpoints, as dots in the editors' gutters. Each follows its line through edits.

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from '@codemirror/state';
import { type BlockInfo, EditorView, gutter, GutterMarker, lineNumbers } from '@codemirror/view';
import type { Line } from '../../../playback/debugger/moves.ts';
import { box } from '../../page/dom.ts';
import type { Sources } from '../sources.ts';

class Dot extends GutterMarker {
  override toDOM(): Node {
    return box('breakpoint');
  }
}

const DOT = new Dot();

const setLines = StateEffect.define<readonly number[]>();

function linesOf(dots: RangeSet<Dot>, { doc }: Pick<EditorState, 'doc'>): number[] {
  const lines = new Set<number>();
  for (const at = dots.iter(); at.value; at.next()) lines.add(doc.lineAt(at.from).number);
  return [...lines];
}

const breakpoints = StateField.define<RangeSet<Dot>>({
  create: () => RangeSet.empty,
  update(dots, { effects, changes, docChanged, startState, newDoc }) {
    const starts = (lines: readonly number[]): RangeSet<Dot> =>
      RangeSet.of(
        lines.map((line) => DOT.range(newDoc.line(line).from)),
        true,
      );
    const set = effects.find((effect) => effect.is(setLines));
    if (set) return starts(set.value);
    if (!docChanged) return dots;
    // A dot belongs to its line's text, so it survives indenting, and goes if that text does.
    const moved = linesOf(dots, startState).flatMap((number) => {
      const { from, to, text } = startState.doc.line(number);
      const first = from + Math.max(text.search(/\S/), 0);
      const [start, end] = [changes.mapPos(first, 1), changes.mapPos(to, -1)];
      return start >= end && first < to ? [] : newDoc.lineAt(start).number;
    });
    return starts([...new Set(moved)]);
  },
});

export function toggleBreakpoint(view: EditorView, position: number): void {
  const { state } = view;
  const [{ number }, lines] = [
    state.doc.lineAt(position),
    linesOf(state.field(breakpoints), state),
  ];
  const others = lines.filter((line) => line !== number);
  view.dispatch({
    effects: setLines.of(others.length < lines.length ? others : [...lines, number]),
  });
}

export function breakpointGutter(onChange: () => void): Extension {
  const domEventHandlers = {
    click(view: EditorView, { from }: BlockInfo): boolean {
      toggleBreakpoint(view, from);
      return true;
    },
  };
  return [
    breakpoints,
    lineNumbers({ domEventHandlers }),
    gutter({
      class: 'co40-breakpoints',
      markers: ({ state }) => state.field(breakpoints),
      renderEmptyElements: true,
      domEventHandlers,
    }),
    EditorView.updateListener.of(({ state, startState }) => {
      if (state.field(breakpoints) !== startState.field(breakpoints, false)) onChange();
    }),
  ];
}

export function breakpointsIn({ editors }: Sources): Line[] {
  return [...editors].flatMap(
    ([
      file,
      {
        view: { state },
      },
    ]) =>
      linesOf(state.field(breakpoints, false) ?? RangeSet.empty, state).map((line) => ({
        file,
        line,
      })),
  );
}
