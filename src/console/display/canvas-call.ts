// The drawing calls that a canvas records.

export type RectCall = readonly [
  kind: 'rect',
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  colour: string,
];
export type TextCall = readonly [
  kind: 'text',
  x: number,
  y: number,
  text: string,
  colour: string,
  size: number,
  align: 'left' | 'center',
];
export type ImageCall = readonly [kind: 'image', name: string, x: number, y: number];
export type CanvasCall = RectCall | TextCall | ImageCall;
