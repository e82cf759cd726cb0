import type { Machine } from '../../../src/console/machine.ts';
import { machineFor } from './support.ts';

/** A program of these statements, one a line from line 5, with short names for interrupt $10. */
export const videoProgram = (...statements: string[]) => `uses Crt, Dos;
  var R: Registers; I, J: Word; B: Byte; Table: array[0..63] of Byte; F: file;
  procedure Bios(A, B, C, D: Word); begin R.AX := A; R.BX := B; R.CX := C; R.DX := D; Intr($10, R) end;
  procedure Mode(M: Word); begin Bios(M, 0, 0, 0) end; begin
  ${statements.join(';\n')}
  end.`;

export function ran(...statements: string[]) {
  const machine = machineFor(videoProgram(...statements));
  machine.advance(1000);
  if (machine.fault) throw machine.fault;
  return machine;
}

export function bitmapOf({ display }: Machine) {
  if (display.kind !== 'bitmap') throw new Error(`The display is ${display.kind}.`);
  return display;
}

export const pixelsAt = (machine: Machine, x: number, y: number, count: number) =>
  Array.from({ length: count }, (_, index) => bitmapOf(machine).pixelAt(x + index, y));

export const MODE_X = 'Mode($13); PortW[$3C4] := $0604; PortW[$3D4] := $0014; PortW[$3D4] := $E317';

/** Makes the letter o a box with a hole. */
export const OWN_GLYPH = `FillChar(Table, 16, $81); Table[0] := $FF; R.ES := Seg(Table); R.BP := Ofs(Table);
  Bios($1100, $1000, 1, Ord('o'))`;
