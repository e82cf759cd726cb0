// `co40`: what a cartridge, or a host of the machine, is written with. It runs in Node and in
// browsers. Other projects depend on these names, so none may ever be removed or change its meaning.

export type { CanvasCall } from './console/display/canvas-call.ts';
export type { Image } from './console/display/image.ts';
export { toggle } from './console/label.ts';
export type { Cartridge, Console } from './console/cartridge.ts';
export type { Choice, Control, Label, Switch } from './console/label.ts';
export {
  attribute,
  Black,
  Blink,
  Blue,
  Brown,
  Cyan,
  DarkGray,
  Green,
  LightBlue,
  LightCyan,
  LightGray,
  LightGreen,
  LightMagenta,
  LightRed,
  Magenta,
  Red,
  White,
  Yellow,
} from './console/display/colours.ts';
export { type Frame, frameOf } from './render/frame.ts';
export type { ClickInput, FileInput, Input, KeyInput, TapeEvent } from './console/input/input.ts';
export { InputError, type Locale as Language, type Localized } from './console/text/locale.ts';
export { Machine, type Setup } from './console/machine.ts';
export { type Asking, BREATH, type Program } from './console/program.ts';
export { CO40, CO80, field, Font8x8 } from './console/display/text-window.ts';

export { readTape } from './tape/read.ts';
export { Run } from './playback/run.ts';
export { seal } from './playback/seal.ts';
export { blankTape, type Tape } from './tape/tape.ts';
export { writeTape } from './tape/write.ts';

export { compileListing } from './languages/index.ts';
export { type Listing, ListingError, type Project } from './languages/shared/listing.ts';
export { readListing } from './languages/source.ts';

export { loadCartridge } from './load-cartridge.ts';
