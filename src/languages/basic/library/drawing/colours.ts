// What PALETTE and COLOR mean in each mode.

import { cgaPick } from '../../../../console/pc/video/default-palettes.ts';
import type { Basic } from '../../runtime/basic.ts';
import { fail, within } from '../../values/errors.ts';

/** For PALETTE, this leaves a colour as it is. */
const UNCHANGED = -1;
/** SCREEN 10's nine shades are off, on and bright, and then the same blinking, which we hold still. */
const SHADES = [0, 7, 63, 7, 7, 63, 63, 63, 63];
const LEVELS = 0x3f3f3f;

export const colourCount = ({ pc }: Basic): number => pc.video.mode?.colours ?? 16;

export function resetPalette(basic: Basic): void {
  const { palette } = basic.pc.video;
  const { mode } = basic.screen.state;
  palette.reset();
  if (mode !== 11 && mode !== 12) return;
  // Each colour gets the entry of the DAC that has its own number.
  const colours = Array.from({ length: colourCount(basic) }, (_, number) =>
    palette.dac(palette.attribute(number)),
  );
  for (const [number, levels] of colours.entries()) {
    palette.setAttribute(number, number);
    palette.setDac(number, ...levels);
  }
}

export function setColour(basic: Basic, number: number, colour: number): void {
  const { palette } = basic.pc.video;
  const { mode } = basic.screen.state;
  within(number, 0, colourCount(basic) - 1);
  if (colour === UNCHANGED) return;
  if (mode === 0 || mode === 9) palette.setAttribute(number, within(colour, 0, 63));
  else if (mode < 9) palette.setAttribute(number, cgaPick(within(colour, 0, 15)));
  else if (mode === 10) palette.setAttribute(number, SHADES[within(colour, 0, 8)]);
  else if ((colour & ~LEVELS) === 0) palette.setDac(number, colour, colour >> 8, colour >> 16);
  else
    fail(
      'illegalCall',
      `${colour} is not red + 256 * green + 65536 * blue, each from 0 to 63`,
      `${colour} n’est pas rouge + 256 * vert + 65536 * bleu, chacun entre 0 et 63`,
    );
}

/** In SCREEN 1, COLOR takes a background, which brightens the rest from 16 up, and a palette. */
function setCgaColours(basic: Basic, background?: number, choice?: number, ink?: number): void {
  const { palette } = basic.pc.video;
  const { state } = basic.screen;
  state.background = within(background ?? state.background, 0, 255);
  palette.setCgaBackground(state.background);
  if (choice !== undefined) palette.setCgaPalette(within(choice, 0, 255));
  if (ink) state.foreground = Math.min(within(ink, 0, 255), 3);
}

/** COLOR, in a graphics mode. The background is what colour 0 looks like. */
export function setGraphicsColours(
  basic: Basic,
  foreground?: number,
  background?: number,
  third?: number,
): void {
  const { state } = basic.screen;
  const { mode } = state;
  basic.pen.state.colour = undefined;
  if (mode === 1) return setCgaColours(basic, foreground, background, third);
  if (mode === 2 || (mode > 10 && background !== undefined)) {
    const form = mode === 2 ? 'COLOR' : `COLOR , ${background}`;
    fail('illegalCall', `SCREEN ${mode} has no ${form}`, `SCREEN ${mode} n’a pas de ${form}`);
  }
  if (background !== undefined) setColour(basic, 0, background);
  if (foreground !== undefined) state.foreground = within(foreground, 0, 255) % colourCount(basic);
}
