// Plans a grid: equal tiles at equal intervals, and whatever lies over them.

import { clamp } from '../../console/clamp.ts';
import { centre, project, right, SCREEN, shareRows } from './box.ts';
import { textWidth } from './text-layout.ts';
import { extentOf, fitSpacing, type Grid, type Spacing, type Tile } from './grid-detector.ts';
import {
  type Viewport,
  viewportOf,
  type PlacedShape,
  type Plan,
  type Planner,
  scaleX,
  scaleY,
  placeAll,
} from './plan.ts';
import { isCaption, type SceneNode } from './scene.ts';

export interface GridInScene extends Grid {
  /** What is drawn within its bounds, but not inside a single tile. */
  readonly over: readonly SceneNode[];
  /** Its other siblings in the scene. */
  readonly around: readonly SceneNode[];
}

/** Whether small things, such as numbers or buttons, stand above or below its columns. */
function hasHeadings({ box, across, around }: GridInScene): boolean {
  const headings = around.filter(
    (node) =>
      !shareRows(node.box, box) &&
      node.box.width <= across.pitch &&
      node.box.x >= box.x &&
      right(node.box) <= right(box),
  );
  return headings.length >= across.count;
}

/**
 * A tall canvas is stretched to the screen's width. A grid keeps its proportions instead, unless
 * its text or its headings need the width. A single row of buttons is not treated as a grid.
 */
function spacingAcross(grid: GridInScene, viewport: Viewport): Spacing | undefined {
  const { tiles, across, down } = grid;
  const text = Math.max(...tiles.map(({ shape }) => textWidth(shape.children.filter(isCaption))));
  const hasRowsAndColumns = across.count > 1 && down.count > 1;
  if (!hasRowsAndColumns && text > 0) return undefined;
  const wide = scaleX(viewport);
  const scales =
    hasRowsAndColumns && !hasHeadings(grid) ? [Math.min(wide, scaleY(viewport)), wide] : [wide];
  return scales
    .map((scale) => fitSpacing(across, scale, false))
    .find((spacing) => spacing && spacing.size >= text && extentOf(spacing) <= viewport.to.width);
}

/** Returns undefined if even spacing would be too coarse or would not hold the tiles' text. */
export function planGrid(
  grid: GridInScene,
  viewport: Viewport,
  planInside: Planner,
): Plan | undefined {
  const { box, tiles, over } = grid;
  const across = spacingAcross(grid, viewport);
  const down = fitSpacing(grid.down, scaleY(viewport), true);
  if (!across || !down) return undefined;

  const [width, height] = [extentOf(across), extentOf(down)];
  const preferred = Math.round(project(centre(box), viewport.from, viewport.to).x - width / 2);
  const to = {
    x: clamp(preferred, viewport.to.x, right(viewport.to) - width),
    y: 0,
    width,
    height,
  };
  const beneath = tiles.map(({ shape }) => shape);
  const overPlans = planInside(over, { from: box, to, inner: SCREEN, beneath });
  const placeTile = (tile: Tile, top: number): PlacedShape => {
    const { shape, column, row } = tile;
    const corner = { x: to.x + column * across.pitch, y: top + row * down.pitch };
    const dots = { ...corner, width: across.size, height: down.size };
    const contents = placeAll(
      planInside(shape.children, viewportOf(shape, dots, 0)),
      shape.box,
      dots,
    );
    return { kind: 'shape', shape, dots, tile, contents };
  };
  return {
    source: box,
    height,
    parity: down.size > 1 ? 0 : undefined,
    above: 1,
    place: (y) => [
      ...tiles.map((tile) => placeTile(tile, y)),
      ...placeAll(overPlans, box, { ...to, y }),
    ],
  };
}
