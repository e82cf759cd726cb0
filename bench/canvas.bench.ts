// The canvas: laying a frame on the cells, and seeking to the end of an hour of brisk play.

import { cartridge as lightsOut } from '../src/carts/lights-out/index.ts';
import { cartridge as pendu } from '../src/carts/pendu/index.ts';
import type { Cartridge } from '../src/console/cartridge.ts';
import { boot } from '../src/playback/harness.ts';
import type { Gesture } from '../src/console/input/input.ts';
import { Random } from '../src/console/random.ts';
import { pictureOf } from '../src/render/view.ts';
import { Run } from '../src/playback/run.ts';
import { blankTape } from '../src/tape/tape.ts';
import { report, warmMedian } from './measure.ts';

const HOUR = 3_600_000;
const BETWEEN_INPUTS = 500;
const random = new Random(1993);

const click = (): Gesture => ({
  kind: 'click',
  x: random.below(400),
  y: 130 + random.below(410),
  button: 'left',
});
const key = (): Gesture => ({
  kind: 'key',
  key: random.pick([...'abcdefghijklmnopqrstuvwxyz ', 'Enter']),
});

function seek(cartridge: Cartridge, args: string[], gesture: () => Gesture): void {
  const events = Array.from({ length: HOUR / BETWEEN_INPUTS }, (_, index) => ({
    ...gesture(),
    time: index * BETWEEN_INPUTS,
  }));
  const tape = { ...blankTape(cartridge, { args }), events, end: HOUR };
  const ms = warmMedian(() => Run.replay(cartridge, tape).moveTo(HOUR));
  report(`seek an hour, 2 inputs a second: ${[cartridge.id, ...args].join(' ')}`, ms, 'ms', {
    atMost: 100,
  });
}

seek(lightsOut, [], click);
seek(lightsOut, ['/OPTIMAL'], click);
for (const args of [[], ['/WORDS'], ['/DUEL']]) seek(pendu, args, key);

const game = boot(lightsOut);
report(
  'lay a frame of Lights Out on the cells',
  warmMedian(() => pictureOf(game.click(50, 150).machine), 200),
  'ms',
);

for (const count of [2000, 100_000]) {
  const { machine } = boot(function* ({ canvas }) {
    canvas.resize(400, 400);
  });
  const scribble = (): void => {
    machine.canvas.clear();
    for (let index = 0; index < count; index++) {
      const [x, y, size] = [random.below(400), random.below(400), 2 + random.below(20)];
      if (index % 4 === 0) machine.canvas.text(x, y, 'some words', '#000000', size);
      else machine.canvas.rect(x, y, size, size, '#3366CC');
    }
    pictureOf(machine);
  };
  report(`lay ${count} random calls on the cells`, warmMedian(scribble, 5), 'ms');
}
