import { expect, test } from 'vitest';
import { CP437 } from '../../../../src/console/text/cp437.ts';
import { readChr } from '../../../../src/languages/pascal/graph/fonts/chr.ts';
import {
  FontFiles,
  STANDARD_FONTS,
} from '../../../../src/languages/pascal/graph/fonts/font-files.ts';
import { draw } from './support.ts';

const move = (x: number, y: number) => [0x80 | x, y & 0x7f];
const line = (x: number, y: number) => [0x80 | x, 0x80 | y];

/** A font 5 high, whose A is a corner 4 wide and whose B hangs below the baseline. */
function chr(name = 'TRIP') {
  const a = [...move(0, 2), ...line(0, 0), ...line(1, 0), 0, 0];
  const b = [...move(0, -1), ...line(1, -1), 0, 0];
  const header = Buffer.from(`PK\b\bBGI test\x1a\x80\0${name}`.padEnd(0x80, '\0'), 'latin1');
  const font = [0x2b, 2, 0, 0, 65, 22, 0, 0, 4, 0, -1, 0, 0, 0, 0, 0, 0, 0, a.length, 0, 4, 3];
  return Buffer.concat([header, Buffer.from([...font, ...a, ...b])]);
}

const file = (name: string, bytes: Buffer) => ({ name, base64: bytes.toString('base64') });
const AB = ['10,23', '10,24', '10,25', '11,25', '14,26', '15,26'];

test('a .CHR is found in any folder and letter case, and drawn in solid lines', async () => {
  const drawn = await draw(
    `SetLineStyle(DottedLn, 0, ThickWidth); SetTextStyle(TriplexFont, HorizDir, 4);
    Note(GraphResult); MoveTo(10, 20); OutText('A?B'); Note(GetX); Note(TextHeight('A'))`,
    [file('bgi/trip.chr', chr())],
  );
  expect(drawn).toEqual({ lit: AB, notes: '0 17 5', notices: [] });
});

test('a stroked font is scaled and turned', async () => {
  const { lit, notes } = await draw(
    `SetTextStyle(InstallUserFont('MINE.CHR'), VertDir, 4); OutTextXY(10, 20, 'A');
    SetTextStyle(11, HorizDir, 10); Note(TextWidth('AB'));
    SetUserCharSize(3, 1, 1, 2); Note(TextWidth('AB')); Note(TextHeight('AB'))`,
    [file('MINE.CHR', chr('MINE'))],
  );
  expect(notes).toBe('28 21 2');
  expect(lit).toEqual(['10,23', '8,24', '9,24', '10,24']);
});

test('RegisterBGIfont reads a font from memory, and refuses anything else', async () => {
  const drawn = await draw(
    `GetMem(P, 999); Note(RegisterBGIfont(P));
    Assign(F, 'FONT.BIN'); Reset(F, 1); BlockRead(F, P^, FileSize(F)); Note(RegisterBGIfont(P));
    SetTextStyle(GothicFont, HorizDir, 4); OutTextXY(10, 20, 'AB')`,
    [file('FONT.BIN', chr('GOTH'))],
    'F: file;',
  );
  expect(drawn).toEqual({ lit: AB, notes: '-13 4', notices: [] });
});

test('a font that is cut short anywhere is refused', () => {
  const bytes = chr();
  for (let length = 0; length < bytes.length; length++)
    expect(readChr(bytes.subarray(0, length))).toBeUndefined();
});

test('a damaged font is named, and DefaultFont is used', async () => {
  const { notes, notices } = await draw(
    `SetTextStyle(TriplexFont, HorizDir, 4); Note(GraphResult); Note(TextWidth('A'));
    SetTextStyle(12, HorizDir, 4); Note(GraphResult)`,
    [file('TRIP.CHR', chr().subarray(0, 150))],
  );
  expect(notes).toBe('-13 8 -14');
  expect(notices).toEqual([expect.stringContaining('TRIP.CHR is damaged')]);
});

test('without the files, Hershey fonts are drawn and the player is told once', async () => {
  const { lit, notes, notices } = await draw(
    `for I := 1 to 4 do begin
      SetTextStyle(I, HorizDir, 4); Note(GraphResult); Note(TextHeight('H')); OutTextXY(0, 0, 'H')
    end`,
  );
  expect(notes).toBe('0 31 0 9 0 32 0 32');
  expect(lit.length).toBeGreaterThan(100);
  expect(notices).toEqual([expect.stringMatching(/TRIP.CHR .* Hershey/)]);
});

test.each(STANDARD_FONTS)('the stand-in for %s tells every French letter apart', (name) => {
  const { glyphs } = new FontFiles({ name: 'A.PAS', source: '' }).find(name).font!;
  const letters = Array.from('aàâäcçCÇeéèêëEÉiîïoôöuùûüyÿæ«»');
  const shapes = letters.map((letter) => JSON.stringify(glyphs[CP437.byteOf(letter)!]!.strokes));
  expect(new Set(shapes).size).toBe(letters.length);
});
