// Rectangles, whether in a canvas's pixels or in columns and half rows of the screen.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const COLUMNS = 40;
export const ROWS = 25;

/** The screen in its own units: half blocks make two "dots" of each cell, one above the other. */
export const SCREEN: Box = { x: 0, y: 0, width: COLUMNS, height: 2 * ROWS };

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const area = (box: Box): number => box.width * box.height;

export const centre = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});

export function containsPoint(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < right(box) && y >= box.y && y < bottom(box);
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    right(inner) <= right(outer) &&
    bottom(inner) <= bottom(outer)
  );
}

export const shareRows = (a: Box, b: Box): boolean => a.y < bottom(b) && b.y < bottom(a);
export const shareColumns = (a: Box, b: Box): boolean => a.x < right(b) && b.x < right(a);
export const overlap = (a: Box, b: Box): boolean => shareRows(a, b) && shareColumns(a, b);

export function intersection(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(right(a), right(b)) - x;
  const height = Math.min(bottom(a), bottom(b)) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function union(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map(right)) - x;
  return { x, y, width, height: Math.max(...boxes.map(bottom)) - y };
}

/** Where a point of `from` lands when `from` is stretched over `to`. */
export function project({ x, y }: Point, from: Box, to: Box): Point {
  return {
    x: to.x + ((x - from.x) / from.width) * to.width,
    y: to.y + ((y - from.y) / from.height) * to.height,
  };
}
