// What draws true pixels, which a canvas that is laid on the cells can do without.

export { DotsLayer } from './dots-layer.ts';
export { drawPixels } from './pixels.ts';
