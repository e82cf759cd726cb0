import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AnsiPainter } from '../../src/render/ansi.ts';
import { boot } from '../../src/playback/harness.ts';
import { pictureOf } from '../../src/render/view.ts';
import { FRAME_TIME, sketches } from '../support/sketches.ts';
import { HeadlessTerminal, spellCells } from '../support/terminal.ts';

test('a terminal rebuilds every frame of any program, cursor and all', async () => {
  await fc.assert(
    fc.asyncProperty(sketches, async ({ cartridge }) => {
      const [painter, terminal] = [new AnsiPainter(), new HeadlessTerminal(80, 25)];
      for (const game = boot(cartridge); !game.machine.halted; game.advance(FRAME_TIME)) {
        const picture = pictureOf(game.machine);
        terminal.resize(picture.columns, picture.rows);
        await terminal.feed(painter.paint(picture));
        expect(terminal.spelt).toEqual(spellCells(picture));
        const { cursorX: x, cursorY: y } = terminal.buffer.active;
        if (picture.cursor) expect(picture.cursor).toMatchObject({ x, y });
      }
    }),
    { numRuns: 50 },
  );
});

test('only the cells that changed are sent', () => {
  const game = boot(function* ({ crt }) {
    crt.cursorOff();
    yield* crt.delay(1);
    crt.gotoXY(3, 2);
    crt.write('ok');
  });
  const painter = new AnsiPainter();
  const paint = () => painter.paint(pictureOf(game.machine)).replaceAll('\x1b', '^');
  paint();
  expect(paint()).toBe('');
  game.advance(1);
  expect(paint()).toBe('^[2;3H^[0;38;2;170;170;170;48;2;0;0;0mok^[?25l');
});
