// All that the page needs to show and click more than plain text: a canvas, a graphics mode, an
// alert, a mouse, or a program's own glyphs and colours. It loads only when one appears.

export { Marker } from '../../render/canvas/marker.ts';
export { rendererOf } from '../../render/renderer-of.ts';
export { pictureOf, pointAt } from '../../render/view.ts';
