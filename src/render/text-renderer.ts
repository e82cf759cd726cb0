// The text screen is made of cells already.

import type { TextDisplay } from '../console/display/text-display.ts';
import { screenPicture } from './picture.ts';
import type { Renderer } from './renderer.ts';

export function textRenderer({ screen }: TextDisplay): Renderer {
  return {
    columns: screen.columns,
    rows: screen.rows,
    picture: () => screenPicture(screen),
    pointAt: (column, row) => ({ x: column + 1, y: row + 1 }),
    authorAt: (index, tracer) => tracer.authorOfCell(index),
  };
}
