// Plans one shape: scaled to the screen, then enlarged if its text needs more room.

import { clamp } from '../../console/clamp.ts';
import {
  area,
  type Box,
  centre,
  COLUMNS,
  overlap,
  project,
  right,
  SCREEN,
  shareRows,
} from './box.ts';
import {
  placeAll,
  type Plan,
  type Planner,
  scaleX,
  scaleY,
  type Viewport,
  viewportOf,
} from './plan.ts';
import { isCaption, type Shape } from './scene.ts';
import { textWidth } from './text-layout.ts';
import { textHeight } from './vertical-layout.ts';

type Span = Pick<Box, 'x' | 'width'>;

/** A shape this near to the full width takes all of it, so that its text does not move. */
const NEARLY_FULL = 0.94;

/**
 * The size is rounded before the position, so that equal shapes stay equal and centred ones
 * centred.
 */
function spanOf(box: Box, viewport: Viewport): Span {
  const { from, to } = viewport;
  if (box.width >= NEARLY_FULL * from.width && to.width === COLUMNS) return to;
  const exact = box.width * scaleX(viewport);
  const isCentred = Math.abs(centre(box).x - centre(from).x) < 0.01 * from.width;
  const rounded = isCentred ? to.width - 2 * Math.round((to.width - exact) / 2) : Math.round(exact);
  const width = Math.max(1, rounded);
  const x = Math.round(project(centre(box), from, to).x - width / 2);
  return { x: clamp(x, to.x, right(to) - width), width };
}

/** Widens a shape, but no further than halfway to the shapes beside it. */
function widen(
  { box }: Shape,
  wanted: number,
  viewport: Viewport,
  siblings: readonly Shape[],
): Span {
  const own = spanOf(box, viewport);
  if (wanted <= own.width) return own;
  let [first, end] = [0, COLUMNS];
  for (const sibling of siblings) {
    if (!shareRows(sibling.box, box) || overlap(sibling.box, box)) continue;
    const other = spanOf(sibling.box, viewport);
    if (sibling.box.x < box.x) first = Math.max(first, (other.x + other.width + own.x + 2) >> 1);
    else end = Math.min(end, (own.x + own.width + other.x) >> 1);
  }
  [first, end] = [Math.min(first, own.x), Math.max(end, own.x + own.width)];
  const width = Math.min(wanted, end - first);
  return { x: clamp(own.x - ((width - own.width) >> 1), first, end - width), width };
}

function coversOthers(shape: Shape, siblings: readonly Shape[]): boolean {
  const isBeneath = ({ order, box }: Shape): boolean =>
    order < shape.order && overlap(box, shape.box) && area(box) < area(shape.box) / 2;
  return siblings.filter(isBeneath).length >= 2;
}

export function planShape(
  shape: Shape,
  viewport: Viewport,
  siblings: readonly Shape[],
  planInside: Planner,
): Plan {
  const text = textWidth(shape.children.filter(isCaption));
  const isDialog = text > 0 && coversOthers(shape, siblings);
  // A dialog's border takes a cell on every side.
  const border = isDialog ? 1 : 0;
  const padded = text + 2 * border + 2;
  const { x, width } = text
    ? widen(shape, padded, viewport, isDialog ? [] : siblings)
    : spanOf(shape.box, viewport);
  const exact = shape.box.height * scaleY(viewport);
  const to = { x, y: 0, width, height: Math.max(1, Math.round(exact)) };
  const plans = planInside(
    shape.children,
    viewportOf(shape, to, border + (width >= padded ? 1 : 0)),
  );
  const needed = textHeight(plans);
  const inside = needed ? 2 * Math.max(Math.round(exact / 2), Math.ceil(needed / 2)) : to.height;
  const height = inside + 4 * border;
  // A tight shape may move half a row to centre its text. Others start on a whole row, to line up.
  const spare = inside - needed;
  const parity = isDialog || spare > 4 ? 0 : (spare >> 1) % 2;
  return {
    source: shape.box,
    height,
    floats: isDialog,
    ...(needed ? { parity, hasText: true, above: 1 } : {}),
    place(top) {
      const y = isDialog ? clamp(top, 0, SCREEN.height - height) : top;
      const contents = placeAll(plans, shape.box, { ...to, y: y + 2 * border, height: inside });
      return [{ kind: 'shape', shape, dots: { ...to, y, height }, contents, isDialog }];
    },
  };
}
