// All that the page needs to show and click a canvas or an alert. It loads only when one appears.

export { Marker } from '../../render/canvas/marker.ts';
export { pictureOf, pointAt } from '../../render/view.ts';
export { drawPixels } from './pixels.ts';
