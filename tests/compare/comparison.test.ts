import { expect, test } from 'vitest';
import { Comparison } from '../../src/compare/comparison.ts';
import { frameOf } from '../../src/render/frame.ts';
import { key, pascal, tapeOf } from './support.ts';

const echo = (ofQ: string) =>
  pascal(
    'repeat',
    'Delay(100);',
    "if KeyPressed then if ReadKey = 'q' then",
    `Write('${ofQ}') else Write('.');`,
    'until False;',
  );

async function comparisonOn(tape = tapeOf([], 0), ofQ = '?') {
  return new Comparison({ original: await echo(ofQ), port: await echo('!') }, tape);
}

const shown = ({ machine }: Comparison) => frameOf(machine).text[0].trim();

test('a live game feeds both, stops at a difference, and leaves a tape that a mended listing passes', async () => {
  const live = await comparisonOn();
  live.resume();
  for (const [time, name] of [
    [50, 'a'],
    [250, 'q'],
  ] as const) {
    live.moveTo(time);
    live.send({ kind: 'key', key: name });
  }
  live.moveTo(1000);
  expect(live).toMatchObject({ time: 300, end: 300, isLive: false });
  expect(live.lockstep).toMatchObject({ agreed: 3, difference: { time: 300, line: 5 } });

  const mended = await comparisonOn(live.tape, '!');
  mended.moveTo(mended.end);
  expect([shown(mended), mended.lockstep.difference]).toEqual(['.!', undefined]);
});

test('the two go on apart, through a rewind, until a new game begins before their parting', async () => {
  const comparison = await comparisonOn(tapeOf([key(150, 'q'), key(350, 'a')], 600));
  const original = () => frameOf(comparison.lockstep.sides.original.machine).text[0].trim();
  comparison.moveTo(600);
  expect(comparison.goOnApart()).toBe(true);
  for (const time of [600, 100, 600]) comparison.moveTo(time);
  expect([original(), shown(comparison), comparison.lockstep.parting?.time]).toEqual([
    '?.',
    '!.',
    200,
  ]);

  comparison.moveToTick(2);
  comparison.takeOver();
  comparison.send({ kind: 'key', key: 'q' });
  comparison.moveTo(600);
  expect(comparison.lockstep.difference?.time).toBe(200);
});

test('a replay ends at the difference, can be wound back, and keeps the whole tape', async () => {
  const replay = await comparisonOn(tapeOf([key(50, 'a'), key(250, 'q'), key(700, 'a')], 900));
  replay.moveTo(900);
  expect([replay.time, replay.end, replay.tape.end]).toEqual([300, 300, 900]);
  replay.moveToTick(2);
  expect([replay.time, shown(replay), replay.lockstep.difference]).toEqual([100, '.', undefined]);
  replay.moveTo(replay.end);
  expect(replay.lockstep.difference?.time).toBe(300);
});

test('taking over before the difference gives up that future', async () => {
  const run = await comparisonOn(tapeOf([key(50, 'a'), key(250, 'q')], 900));
  run.moveTo(900);
  run.moveTo(200);
  run.takeOver();
  run.send({ kind: 'key', key: 'b' });
  run.moveTo(600);
  expect([shown(run), run.end, run.lockstep.difference]).toEqual(['..', 600, undefined]);
  expect(run.tape.events).toEqual([key(50, 'a'), key(200, 'b')]);
});

test('a move that is cut into single steps comes to the same', async () => {
  const run = await comparisonOn(tapeOf([key(50, 'a'), key(250, 'q')], 900));
  let moves = 0;
  while (!run.moveTo(run.end, () => false)) moves++;
  expect(moves).toBeGreaterThan(3);
  expect(run.lockstep).toMatchObject({ agreed: 3, difference: { time: 300 } });
});
