// Chooses the renderer for a kind of display.

import type { Display } from '../console/display/display.ts';
import { bitmapRenderer } from './bitmap-renderer.ts';
import { canvasRenderer } from './canvas-renderer.ts';
import type { Renderer } from './renderer.ts';
import { textRenderer } from './text-renderer.ts';

export function rendererOf(display: Display): Renderer {
  switch (display.kind) {
    case 'text':
      return textRenderer(display);
    case 'bitmap':
      return bitmapRenderer(display);
    case 'canvas':
      return canvasRenderer(display);
  }
}
