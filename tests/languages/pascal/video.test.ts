import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { GRAPHICS_MODES } from '../../../src/console/pc/video/modes.ts';
import { textOf } from '../../../src/render/picture.ts';
import { pictureOf } from '../../../src/render/view.ts';
import { compile, machineFor } from './support.ts';
import { bitmapOf, MODE_X, OWN_GLYPH, pixelsAt, ran, videoProgram } from './video-support.ts';

const firstRow = (machine: Machine) => textOf(pictureOf(machine))[0].trim();

test.for([...GRAPHICS_MODES.values()])('mode $number has its size and colours', (mode) => {
  const { number, width, height, colours } = mode;
  const machine = ran(`Mode(${number})`, `Bios($0C7F, 0, ${width - 1}, ${height - 1})`);
  expect(bitmapOf(machine)).toMatchObject({ width, height, palette: { length: colours } });
  expect(pixelsAt(machine, width - 2, height - 1, 2)).toEqual([0, 127 & (colours - 1)]);
});

describe('video memory', () => {
  test('of the CGA is packed and interleaved, both ways', () => {
    const drawn = ['Mode(4)', 'Mem[$B800:$2000 + 80] := $1B', 'Bios($0C02, 0, 0, 3)'];
    expect(pixelsAt(ran(...drawn), 0, 3, 4)).toEqual([2, 1, 2, 3]);
    expect(firstRow(ran(...drawn, 'B := Mem[$BA00:80]', 'Mode(3)', 'Write(B)'))).toBe('155');
  });

  test.for([
    ['the map mask', 'PortW[$3C4] := $0202; Mem[$A000:0] := $C0', [7, 7, 5, 5]],
    ['set/reset', 'PortW[$3CE] := $0900; PortW[$3CE] := $0F01; Mem[$A000:0] := 0', [9, 9, 9, 9]],
    [
      'write mode 2',
      'PortW[$3CE] := $0205; PortW[$3CE] := $4008; Mem[$A000:0] := 12',
      [5, 12, 5, 5],
    ],
    ['XOR, rotated', 'PortW[$3CE] := $1903; Mem[$A000:0] := $80', [5, 10, 5, 5]],
    [
      'write mode 3',
      'PortW[$3CE] := $0305; PortW[$3CE] := $0E00; Mem[$A000:0] := $20',
      [5, 5, 14, 5],
    ],
    [
      'a copy by the latches',
      'PortW[$3CE] := $0105; Move(Mem[$A000:1], Mem[$A000:0], 1)',
      [0, 0, 0, 0],
    ],
  ] as [string, string, number[]][])('in planes obeys %s', ([, statements, expected]) => {
    const fives = 'PortW[$3C4] := $0502; FillChar(Mem[$A000:0], 1, 255); PortW[$3C4] := $0F02';
    const machine = ran('Mode($12)', fives, 'B := Mem[$A000:0]', statements);
    expect(pixelsAt(machine, 0, 0, 4)).toEqual(expected);
  });

  test('in planes is read by plane, or by colour', () => {
    const machine = ran(
      'Mode($10); Bios($0C06, 0, 0, 0); Bios($0C02, 0, 1, 0); I := SegA000',
      'PortW[$3CE] := $0104; Table[0] := Mem[I:0]',
      'PortW[$3CE] := $0805; PortW[$3CE] := $0202; Table[1] := Mem[I:0]',
      "Mode(3); Write(Table[0], ' ', Table[1])",
    );
    expect(firstRow(machine)).toBe('192 64');
  });

  test('in planes goes to a file and back', () => {
    const machine = ran(
      "Mode($12); Bios($0C01, 0, 2, 0); Assign(F, 'P'); Rewrite(F, 1); BlockWrite(F, Mem[$A000:0], 80)",
      'PortW[$3C4] := $0802; Seek(F, 0); BlockRead(F, Mem[$A000:80], 80)',
    );
    expect(pixelsAt(machine, 0, 1, 4)).toEqual([0, 0, 8, 0]);
  });

  test('in mode X has a pixel in each plane, pages, 240 rows and a split screen', () => {
    const drawn = [
      `${MODE_X}; PortW[$3D4] := $3E07; PortW[$3D4] := $DF12`,
      'PortW[$3C4] := $0602; MemW[$A000:19200] := $C8C7; Mem[$A000:0] := 9',
      'PortW[$3D4] := $4B0C',
    ];
    const machine = ran(...drawn);
    expect(bitmapOf(machine)).toMatchObject({ width: 320, height: 240 });
    expect(pixelsAt(machine, 0, 0, 7)).toEqual([0, 199, 199, 0, 0, 200, 200]);
    const split = ran(...drawn, 'PortW[$3D4] := $2E07; PortW[$3D4] := $0109; PortW[$3D4] := $C918');
    expect(pixelsAt(split, 0, 101, 3)).toEqual([0, 9, 9]);
  });
});

describe('text mode', () => {
  test('shows the page that is chosen', () => {
    const written = ["Write('a')", "Mem[$B900:0] := Ord('b')"];
    expect(firstRow(ran(...written, 'Mode($0501)'))).toBe('b');
    expect(firstRow(ran(...written, 'Mode($0501)', 'Mode($0500)'))).toBe('a');
  });

  test('shows own glyphs until the mode is set, and keeps them out of checksums', () => {
    const [own, plain] = [ran(OWN_GLYPH, "Write('ox')"), ran("Write('ox')")];
    const [o, x] = pictureOf(own).cells;
    expect([o.glyph, o.dots?.[0], o.dots?.[15], x.dots]).toEqual(['o', 0xff, 0x81, undefined]);
    expect(own.display.checksum(0)).toBe(plain.display.checksum(0));
    expect(pictureOf(ran(OWN_GLYPH, "TextMode(3); Write('o')")).cells[0].dots).toBeUndefined();
  });

  test('takes glyphs through the ports', () => {
    const machine = ran(
      "Write('AB'); PortW[$3C4] := $0402; PortW[$3CE] := $0406",
      'Mem[$A000:65 * 32] := $55',
      'PortW[$3C4] := $0302; PortW[$3CE] := $0E06',
    );
    const [a, b] = pictureOf(machine).cells;
    expect([a.dots?.[0], a.dots?.[7], b.dots]).toEqual([0x55, 0xfe, undefined]);
  });

  test('follows the palette, and can have bright paper instead of blinking', () => {
    const machine = ran(
      "TextAttr := $9E; Write('a'); Bios($1003, 0, 0, 0)",
      'B := Port[$3DA]; Port[$3C0] := 14; Port[$3C0] := 4',
      'Bios($1010, 4, $2000, $3F00)',
    );
    expect(pictureOf(machine).cells[0]).toMatchObject({
      ink: 0xff8200,
      paper: 0x5555ff,
      blink: false,
    });
  });
});

test('without Crt, Write draws in graphics and scrolls the whole screen', () => {
  const machine = machineFor(`uses Dos; var R: Registers; I: Byte;
    begin R.AX := $12; Intr($10, R); for I := 1 to 30 do WriteLn(#219) end.`);
  machine.advance(0);
  expect([463, 464].map((y) => pixelsAt(machine, 7, y, 2))).toEqual([
    [7, 0],
    [0, 0],
  ]);
});

test('a frame shares with the one before it the rows that have not changed', () => {
  const machine = machineFor(videoProgram('Mode($12); Delay(1); Bios($0C01, 0, 5, 25); Delay(9)'));
  const [before, after] = [0, 1].map((time) => machine.advance(time) && bitmapOf(machine));
  expect(after.bands.filter((band) => !before.bands.includes(band))).toEqual([after.bands[2]]);
  expect(after.checksum(0)).not.toBe(before.checksum(0));
  expect(machine.display).toBe(after);
});

test('a run goes on from any snapshot as it would have', () => {
  const word = fc.nat(0xffff);
  const statement = fc.oneof(
    fc.constantFrom(3, 4, 6, 0xd, 0x12, 0x13, 0x501, 0x1112).map((mode) => `Mode(${mode})`),
    fc.constantFrom(MODE_X, OWN_GLYPH, "DirectVideo := False; WriteLn('ok')", 'B := Mem[$A000:9]'),
    word.map((value) => `FillChar(Mem[$A000:0], 9000, ${value & 255}); MemW[$B800:2] := ${value}`),
    word.map((value) => `Bios($0C00 + ${value & 255}, 0, 9, ${value >> 9})`),
    word.map((value) => `Port[$3C9] := ${value & 255}; Port[$3C0] := ${value >> 12}`),
    fc
      .tuple(fc.constantFrom('$3C4', '$3CE', '$3D4'), word)
      .map(([port, value]) => `PortW[${port}] := ${value & 0xff1f}`),
  );
  const seen = (machine: Machine) => [machine.display.checksum(0), machine.screen.look];
  fc.assert(
    fc.property(fc.array(statement, { minLength: 12, maxLength: 12 }), fc.nat(10), (all, at) => {
      const cartridge = compile(videoProgram(...all.map((one) => `${one}; Delay(1)`)));
      const [original, restored] = [new Machine(cartridge), new Machine(cartridge)];
      original.advance(at);
      restored.restore(original.snapshot());
      for (let time = at; time < 12; time++) {
        for (const machine of [original, restored]) machine.advance(time);
        expect(original.fault).toBeUndefined();
        expect(seen(restored)).toEqual(seen(original));
      }
    }),
    { numRuns: 40 },
  );
});
