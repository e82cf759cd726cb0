// Gives everything in a scene its place on the screen: grids first, then shapes, images and text.

import { area, bottom, centre, contains, project, SCREEN } from './box.ts';
import { findGrids } from './grid-detector.ts';
import { planGrid } from './plan-grid.ts';
import { planShape } from './plan-shape.ts';
import {
  placeAll,
  type Placed,
  type PlacedShape,
  type Plan,
  scaleX,
  scaleY,
  type Viewport,
  viewportOf,
} from './plan.ts';
import {
  isCaption,
  isShape,
  MAX_NESTED_NODES,
  type SceneNode,
  type Shape,
  type Sprite,
} from './scene.ts';
import { layOutCaptions, type Paragraph } from './text-layout.ts';

/** With more siblings than this outside grids, a shape is planned without regard to the others. */
const MAX_SIBLINGS = 300;
/** Trying a grid scans all other nodes, so only the largest grids are tried. */
const MAX_GRIDS = 50;

function planSprite(sprite: Sprite, { from, to }: Viewport): Plan {
  const { dots } = sprite.image;
  const [width, height] = [Math.max(...dots.map((row) => row.length)), dots.length];
  const x = Math.round(project(centre(sprite.box), from, to).x - width / 2);
  const place = (y: number): Placed[] => [
    { kind: 'sprite', sprite, dots: { x, y, width, height } },
  ];
  return { source: sprite.box, height, parity: 0, floats: true, place };
}

/**
 * Text at the foot of the page keeps a row free, so that nothing moves if it wraps onto two rows.
 */
function planParagraph({ source, rows, runs }: Paragraph, isAtFoot: boolean): Plan {
  const place = (top: number): Placed[] =>
    runs.map((run) => {
      const dots = { x: run.column, y: top + 2 * run.row, width: run.glyphs.length, height: 2 };
      return { kind: 'run', run, dots };
    });
  const below = isAtFoot && rows !== 2 ? 2 : 0;
  return { source, height: 2 * rows, parity: 0, hasText: true, movesUp: true, below, place };
}

function planText(nodes: readonly SceneNode[], viewport: Viewport): Plan[] {
  const captions = nodes.filter(isCaption);
  if (captions.length === 0) return [];
  const isPage = viewport.to === SCREEN;
  const isButton = !isPage && !viewport.beneath && captions.length === 1;
  const lowest = Math.max(...nodes.map(({ box }) => box.y));
  return layOutCaptions(captions, viewport, isButton).map((paragraph) =>
    planParagraph(paragraph, isPage && bottom(paragraph.source) > lowest),
  );
}

/** The plans of the grids among these nodes, and the nodes that belong to no grid. */
function planGrids(
  nodes: readonly SceneNode[],
  viewport: Viewport,
): [Plan[], readonly SceneNode[]] {
  const plans: Plan[] = [];
  const dot = { x: 1 / scaleX(viewport), y: 1 / scaleY(viewport) };
  const grids = nodes.length > MAX_NESTED_NODES ? [] : findGrids(nodes.filter(isShape), dot);
  let loose = nodes;
  for (const grid of grids.sort((a, b) => area(b.box) - area(a.box)).slice(0, MAX_GRIDS)) {
    const tiles = new Set<SceneNode>(grid.tiles.map(({ shape }) => shape));
    const others = loose.filter((node) => !tiles.has(node));
    if (others.length + tiles.size > loose.length) continue;
    const over = others.filter(({ box }) => contains(grid.box, box));
    const around = others.filter(({ box }) => !contains(grid.box, box));
    const plan = planGrid({ ...grid, over, around }, viewport, planNodes);
    if (!plan) continue;
    plans.push(plan);
    loose = around;
  }
  return [plans, loose];
}

function planNodes(nodes: readonly SceneNode[], viewport: Viewport): Plan[] {
  const [plans, loose] = planGrids(nodes, viewport);
  const siblings =
    loose.length > MAX_SIBLINGS ? [] : [...(viewport.beneath ?? []), ...nodes.filter(isShape)];
  for (const node of loose) {
    if (node.kind === 'shape') plans.push(planShape(node, viewport, siblings, planNodes));
    if (node.kind === 'sprite') plans.push(planSprite(node, viewport));
  }
  return [...plans, ...planText(loose, viewport)];
}

export function arrange(page: Shape): PlacedShape {
  const contents = placeAll(
    planNodes(page.children, viewportOf(page, SCREEN, 1)),
    page.box,
    SCREEN,
  );
  return { kind: 'shape', shape: page, dots: SCREEN, contents };
}
