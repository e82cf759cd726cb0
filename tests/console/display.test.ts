import { describe, expect, test } from 'vitest';
import type { Console } from '../../src/console/cartridge.ts';
import { DrawTracer } from '../../src/console/draw-tracer.ts';
import { CapturedFrame, frameOf } from '../../src/render/frame.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import { Machine } from '../../src/console/machine.ts';
import { VIDEO_BYTES } from '../../src/console/display/screen.ts';
import { watchChanges } from '../../src/console/watch-changes.ts';
import { rendererOf } from '../../src/render/renderer-of.ts';

type Drawing = (console: Console) => void;

/** A machine that makes one drawing at each tick. */
const machineFor = (...drawings: Drawing[]) =>
  new Machine(
    cartridgeOf(function* (console) {
      for (const draw of drawings) {
        draw(console);
        yield* console.crt.delay(10);
      }
    }),
  );

function drawn(draw: Drawing): Machine {
  const machine = machineFor();
  draw(machine);
  return machine;
}

const text: Drawing = ({ crt }) => crt.write('hello');
const square =
  (side: number, colour = '#FF0000'): Drawing =>
  ({ canvas }) => {
    canvas.resize(side, side);
    canvas.rect(10, 10, 50, 50, colour);
  };
const nothing: Drawing = () => {};

const looksAlike = (a: Machine, b: Machine) => new CapturedFrame(a).looksLike(new CapturedFrame(b));

describe.each<[string, Drawing, Drawing]>([
  ['text', text, ({ crt }) => crt.write('!')],
  ['canvas', square(100), ({ canvas }) => canvas.rect(70, 70, 20, 20, '#0000FF')],
])('a %s display', (kind, draw, drawMore) => {
  test('has a copy that later drawing leaves alone', () => {
    const machine = drawn(draw);
    const copy = machine.display.copy();
    const [sum, trace] = [machine.display.checksum(1), machine.display.trace()];
    expect([copy.kind, machine.display.equals(copy)]).toEqual([kind, true]);
    drawMore(machine);
    expect(machine.display.equals(copy)).toBe(false);
    expect(machine.display.checksum(1)).not.toBe(sum);
    expect([copy.checksum(1), copy.trace()]).toEqual([sum, trace]);
    expect(machine.display.equals(machine.display.copy(copy))).toBe(true);
  });

  test('is restored on a fresh machine, as often as wanted', () => {
    const machine = drawn(draw);
    const [screen, canvas] = [machine.screen.snapshot(), machine.canvas.snapshot()];
    const frame = frameOf(machine);
    drawMore(machine);
    for (const target of [machineFor(), machine, machineFor()]) {
      target.screen.restore(screen);
      target.canvas.restore(canvas);
      expect(frameOf(target)).toEqual(frame);
      expect(target.screen.snapshot()).toEqual(screen);
      drawMore(target);
    }
  });

  test.each([
    [false, [1, 2]],
    [true, [2]],
  ])('is watched with hasSeenCurrent %s', (hasSeenCurrent, expected) => {
    const machine = machineFor(nothing, drawMore, nothing);
    draw(machine);
    const ticks: number[] = [];
    watchChanges(machine, () => ticks.push(machine.ticks), { hasSeenCurrent });
    machine.advance(100);
    expect(ticks).toEqual(expected);
  });
});

test('a snapshot of the screen keeps hidden pages, and is restored into mapped memory', () => {
  const { screen } = drawn(text);
  expect(screen.snapshot().cells).toHaveLength(80 * 25);
  screen.cells[5000] = 0x0741;
  const memory = new ArrayBuffer(VIDEO_BYTES + 8);
  const fresh = machineFor().screen;
  fresh.moveTo(memory, 8);
  fresh.cells[6000] = 1;
  fresh.restore(screen.snapshot());
  expect(new Uint16Array(memory, 8)).toEqual(screen.cells);
});

describe('frames', () => {
  test('look alike if they differ only by an invisible character', () => {
    const [space, zero] = [drawn(nothing), drawn(({ screen }) => (screen.cells[0] = 0x0700))];
    expect(space.display.equals(zero.display)).toBe(false);
    expect(looksAlike(space, zero)).toBe(true);
  });

  test('differ by text, kind of display or a call', () => {
    expect(looksAlike(drawn(text), drawn(nothing))).toBe(false);
    expect(looksAlike(drawn(text), drawn(square(100)))).toBe(false);
    expect(looksAlike(drawn(square(100)), drawn(square(100, '#FE0000')))).toBe(false);
    expect(looksAlike(drawn(square(100)), drawn(square(100)))).toBe(true);
  });

  test('differ by a canvas size that changes the cells, though checksums ignore it', () => {
    const [small, large] = [drawn(square(100)), drawn(square(400))];
    expect(small.display.equals(large.display)).toBe(true);
    expect(looksAlike(small, large)).toBe(false);
  });
});

describe('the tracer', () => {
  function traced(...lines: Drawing[]) {
    const machine = machineFor();
    const tracer = new DrawTracer(machine);
    for (const draw of lines) {
      machine.listing.line++;
      draw(machine);
    }
    const authorAt = (index: number) => rendererOf(machine.display).authorAt(index, tracer);
    return { machine, tracer, authorAt };
  }

  test('follows a cell through a scroll, and credits the new row to the call that scrolled', () => {
    const { authorAt } = traced(
      ({ crt }) => crt.gotoXY(1, 25),
      ({ crt }) => crt.textColor(14),
      text,
      ({ crt }) => crt.writeLn(),
    );
    expect(authorAt(23 * 80)).toEqual({
      call: { kind: 'write', bytes: 'hello', x: 1, y: 25, attribute: 14 },
      line: 3,
      settingLines: { position: 1, ink: 2 },
    });
    expect(authorAt(24 * 80)?.line).toBe(4);
  });

  test('knows no author for a direct write to video memory', () => {
    const { authorAt } = traced(text, ({ screen }) => (screen.cells[1] = 0x0758));
    expect([authorAt(0)?.line, authorAt(1)?.line]).toEqual([1, undefined]);
  });

  test('finds the call that a cell of a canvas shows', () => {
    const { authorAt } = traced(square(100), ({ canvas }) =>
      canvas.rect(70, 70, 25, 25, '#0000FF'),
    );
    expect([authorAt(8 * 40 + 14)?.line, authorAt(20 * 40 + 32)?.line]).toEqual([1, 2]);
  });

  test('hears nothing once it is removed', () => {
    const { machine, tracer } = traced(text);
    machine.observeDrawing(undefined);
    text(machine);
    square(100)(machine);
    expect(tracer.calls).toHaveLength(1);
  });
});
