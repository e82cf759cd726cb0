// What a host provides to show a display in true pixels.

import type { Box } from './canvas/box.ts';
import type { Image } from '../console/display/image.ts';

export interface TextStyle {
  readonly colour: string;
  /** The font's height. */
  readonly size: number;
  readonly align: 'left' | 'center';
}

/** Positions and sizes are in the display's pixels, and colours are written as in CSS. */
export interface Surface {
  rect(box: Box, radius: number, colour: string): void;
  /** `y` is the baseline. */
  text(text: string, x: number, y: number, style: TextStyle): void;
  image(image: Image, x: number, y: number): void;
}
