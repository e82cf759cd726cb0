// A game that is taken up from a point that its player has already passed sets no best time.

import { describe, expect, test } from 'vitest';
import { cartridge as demineur } from '../../src/carts/demineur/index.ts';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import { frameOf } from '../../src/render/frame.ts';
import { Run } from '../../src/playback/run.ts';
import { formatOf } from '../../src/tape/tape.ts';
import { BEGINNER, placeOf, readBoard, thinkAbout } from '../carts/demineur/player.ts';
import { Profile, press, send, solve, textOf } from '../support/profile.ts';

const hasRecord = ({ saves }: Profile) => [...saves.keys()].some((key) => key.startsWith('best/'));

describe('a saved Sudoku', () => {
  const DETOURS: [string, boolean, (run: Run) => Run][] = [
    ['nothing', true, (run) => run],
    ['a look around', true, (run) => press(run, 'ArrowLeft', 'm', 'Escape')],
    ['another grid, with hints', true, (run) => press(run, 'n', 'h')],
    ['loading it twice', true, (run) => press(run, 'l', 'l')],
    ['a move and a second save', true, (run) => press(run, 'm', 'a', 's')],
    ['a hint', false, (run) => press(run, 'h')],
    ['a digit that was tried', false, (run) => press(run, '1')],
    ['a hint in a second try', false, (run) => press(run, 'm', 'c', 'h')],
    ['a hint, a load and a second save', false, (run) => press(run, 'h', 'l', 's')],
  ];

  describe.each(['the same run', 'a later one'])('loaded in %s', (where) => {
    test.each(DETOURS)('after %s counts: %s', (_, counts, detour) => {
      const profile = new Profile();
      const first = profile.start(sudoku);
      first.moveTo(5000);
      detour(press(first, 's'));
      const run = where === 'the same run' ? first : profile.start(sudoku, { seed: 1 });
      const ending = counts ? 'A new best time!' : 'This game sets no best time.';
      expect(textOf(solve(press(run, 'l')))).toContain(ending);
      expect(hasRecord(profile)).toBe(counts);

      const replay = Run.replay(sudoku, run.tape);
      replay.moveTo(run.time);
      expect([formatOf(run.tape), replay.drift, textOf(replay)]).toEqual([
        1,
        undefined,
        textOf(run),
      ]);
    });
  });

  test('that does not count leaves the next game fair', () => {
    const run = press(new Profile().start(sudoku), 's', 'h', 'l', 'ArrowLeft', 'n');
    expect(textOf(solve(run))).toContain('A new best time!');
  });
});

describe('a Démineur', () => {
  const dig = (run: Run, cell: number) =>
    send(run, { kind: 'click', ...placeOf(BEGINNER, cell), button: 'left' });
  const safeCells = (run: Run) => thinkAbout(frameOf(run.machine).text, BEGINNER).safe;
  const begun = (profile: Profile) => dig(profile.start(demineur, { seed: 1 }), 0);

  function win(run: Run) {
    while (!textOf(run).includes('☺')) dig(run, safeCells(run)[0]);
  }

  function scout(run: Run) {
    dig(run, readBoard(frameOf(run.machine).text, BEGINNER).lastIndexOf('#'));
  }

  test('counts however often it is resumed where it stood', () => {
    const profile = new Profile();
    let run = begun(profile);
    while (!textOf(run).includes('☺'))
      run = dig(profile.resume(demineur, run.tape), safeCells(run)[0]);
    expect(hasRecord(profile)).toBe(true);
  });

  test('does not count when it is resumed a second time from one point', () => {
    const profile = new Profile();
    const { tape } = begun(profile);
    scout(profile.resume(demineur, tape));
    win(profile.resume(demineur, tape));
    expect(hasRecord(profile)).toBe(false);
  });

  test('does not count once a copy of it has been played on in another tab', () => {
    const profile = new Profile();
    const run = begun(profile);
    scout(profile.resume(demineur, run.tape));
    win(run);
    expect(hasRecord(profile)).toBe(false);
  });

  test('counts when another game was merely started with the same seed', () => {
    const profile = new Profile();
    const run = begun(profile);
    scout(begun(profile));
    win(run);
    expect(hasRecord(profile)).toBe(true);
  });
});
