import { expect, test } from 'vitest';
import { compileListing } from '../../src/languages/index.ts';
import { DebugSession } from '../../src/playback/debugger/session.ts';
import { Player } from '../../src/playback/player.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { FakeClock } from '../support/fake-clock.ts';

async function live(source: string) {
  const project = { name: 'T.PAS', source };
  const [plain, debug] = await Promise.all([
    compileListing(project),
    compileListing(project, { debug: true }),
  ]);
  const [clock, run] = [new FakeClock(), Run.live(plain, blankTape(plain))];
  const player = new Player(run, clock);
  const session = new DebugSession(debug, player, clock, () => run.takeOver());
  const where = (watch?: string) => {
    const { state, site, inspector } = session.debugger.moment!;
    const value = watch && inspector.frame(inspector.depth - 1).evaluate(watch).text;
    return [session.activity, state, site.line, value].join(' ').trim();
  };
  const type = (...keys: string[]) => {
    for (const key of keys) {
      clock.advance(100);
      player.send({ kind: 'key', key });
    }
  };
  return { plain, clock, run, player, session, where, type };
}

const ASKS = `uses Crt; var N: Integer;
begin
  ReadLn(N);
  Delay(500);
  WriteLn(2 * N);
  ReadKey
end.`;

test('a step over a wait takes the user’s input, and its time', async () => {
  const { session, where, type, clock, player, run, plain } = await live(ASKS);
  session.forward('over');
  session.forward('over');
  expect(where()).toBe('running waiting 3');
  type('2', '1', 'Enter');
  expect([where('N'), player.motion]).toEqual(['stopped before 4 21', 'paused']);
  session.forward('over');
  clock.advance(499);
  expect(where()).toBe('running waiting 4');
  clock.advance(20);
  expect(where()).toBe('stopped before 5');

  // The past is replayed at once, and the run stays live.
  session.back('continue');
  expect(where('N')).toBe('stopped before 3 0');
  session.forward('continue');
  expect([where('N'), run.isLive]).toEqual(['running waiting 6 21', true]);
  type('x');
  expect(where()).toBe('stopped ended 7');

  const replay = Run.replay(plain, run.tape);
  replay.moveTo(replay.end);
  expect([run.tape.checks.length > 0, replay.drift, replay.machine.halted]).toEqual([
    true,
    undefined,
    true,
  ]);
});

test('taking over in the past lets the user answer differently', async () => {
  const { session, where, type } = await live(ASKS);
  session.forward({ line: 4 });
  type('5', 'Enter');
  expect(session.canTakeOver).toBe(false);
  session.back('into');
  expect(session.canTakeOver).toBe(true);
  session.takeOver();
  session.forward('over');
  type('7', 'Enter');
  expect(where('N')).toBe('stopped before 4 7');
});

test('a breakpoint pauses a game, and the player’s own controls move the debugger', async () => {
  const { session, where, clock, player } = await live(`uses Crt; var N: Integer;
begin repeat
  Delay(100); Inc(N);
  if N mod 5 = 0 then
    Write(N)
until False end.`);
  session.debugger.setBreakpoints([{ line: 5 }]);
  session.forward('continue');
  clock.advance(2000);
  expect([where('N'), player.run.time]).toEqual(['stopped before 5 5', 500]);
  player.play();
  clock.advance(2000);
  expect(where('N')).toBe('stopped before 5 10');
  player.seek(250);
  expect(where('N')).toBe('stopped waiting 3 2');
  // Playing replays what was recorded at its own pace, and then the game is live again.
  session.debugger.setBreakpoints([]);
  player.play();
  clock.advance(1500);
  expect([where('N > 14'), player.run.isLive]).toEqual(['running waiting 3 True', true]);
});

test('an endless loop can be interrupted, and a long search given up', async () => {
  const { session, where, clock } = await live(
    'var N: LongInt;\nbegin\n  while True do Inc(N)\nend.',
  );
  clock.costOfReading = 10;
  session.forward('continue');
  clock.fireNext();
  expect(session.isBusy).toBe(true);
  session.pause();
  clock.runAll();
  expect(where('N > 1000')).toBe('stopped before 3 True');
  const { moment } = session.debugger;
  session.back('continue');
  expect(session.activity).toBe('searching');
  session.pause();
  expect([session.activity, clock.timers.size]).toEqual(['stopped', 0]);
  expect(session.debugger.moment).toBe(moment);
});

test('joining a long run shows how far it has got, and can be stopped there', async () => {
  const { session, clock, run } = await live(
    'uses Crt; var N: LongInt;\nbegin\n  repeat Delay(100); Inc(N) until False\nend.',
  );
  run.moveTo(60_000);
  const times: number[] = [];
  session.events.on('progress', () => times.push(session.progress![0]));
  clock.costOfReading = 10;
  session.join();
  clock.fireNext();
  expect([times.length, times[1] > times[0], session.progress![1]]).toEqual([2, true, 60_000]);
  session.pause();
  clock.runAll();
  expect([session.activity, session.progress]).toEqual(['stopped', undefined]);
  expect(session.debugger.moment!.time).toBeLessThan(2000);
});
