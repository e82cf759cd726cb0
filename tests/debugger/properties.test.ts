import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../src/console/machine.ts';
import { compileListing } from '../../src/languages/index.ts';
import { readListing } from '../../src/languages/source.ts';
import type { Moment } from '../../src/playback/debugger/debugger.ts';
import { finish, Replay } from '../../src/playback/debugger/replay.ts';
import type { Tape } from '../../src/tape/tape.ts';
import { events, PASCAL, PSEUDO } from '../playback/programs.ts';
import { referenceNames, referenceTape } from '../support/reference.ts';
import { debug, valuesIn } from './support.ts';

/** Every variable of every call, and every cell or shape. */
function stateOf({
  inspector,
  machine,
  site,
  count,
}: Pick<Moment, 'inspector' | 'machine' | 'site' | 'count'>) {
  const frames = Array.from({ length: inspector.depth }, (_, level) => inspector.frame(level));
  const calls = frames.map((frame) => [frame.name, frame.site.line, valuesIn(frame)]);
  return { count, line: site.line, calls, shown: machine.display.checksum(0) };
}

const BASIC = `DIM SHARED Seen(1 TO 3, 1 TO 2)
DO
  K$ = INPUT$(1)
  Total = Total + Deep(ASC(K$) MOD 4)
  IF K$ = "c" THEN LINE INPUT "name? ", Who$
  PRINT Total; Who$
LOOP
FUNCTION Deep (N)
  IF N > 0 THEN Seen(N, 1) = Seen(N, 1) + Deep(N - 1)
  Deep = N + INT(RND * 3)
END FUNCTION`;

describe.each([
  { name: 'ALL.BAS', dialect: 'qbasic', source: BASIC },
  { name: 'ALL.PAS', source: PASCAL },
  { name: 'tout.pseudo', source: PSEUDO },
])('$name', (project) => {
  test('n steps forward and n back restore every variable and cell, as one plain run had them', () =>
    fc.assert(
      fc.asyncProperty(
        events,
        fc.nat(1000),
        fc.integer({ min: 1, max: 12 }),
        async (inputs, share, steps) => {
          const { tool, run, forward, back, now } = await debug(project, inputs, 400);
          forward('continue');
          const first = 1 + Math.floor((Math.max(now().count - steps - 2, 0) * share) / 1000);
          const straight = new Replay(new Machine(run.cartridge, run.tape.header, inputs), 0);
          const expected: unknown[] = [];
          straight.visit = ({ count }) =>
            count >= first && expected.push(stateOf(straight)) > steps;
          straight.machine.advance(400);

          finish(tool.goTo(first));
          const walk = (step: () => unknown) => [
            stateOf(now()),
            ...expected.slice(1).map(() => (step(), stateOf(now()))),
          ];
          expect(walk(() => forward('into'))).toEqual(expected);
          expect(walk(() => back('into'))).toEqual(expected.toReversed());
        },
      ),
      { numRuns: 6 },
    ));
});

describe('a debugged run gives the frames of a plain one', () => {
  async function expectSameFrames(
    project: Parameters<typeof compileListing>[0],
    { header, events: inputs, end }: Tape,
  ) {
    const framesWith = async (isDebugged: boolean) => {
      const machine = new Machine(
        await compileListing(project, { debug: isDebugged }),
        header,
        inputs,
      );
      const replay = new Replay(machine, 0);
      const frames: unknown[] = [];
      replay.visit = ({ count, inspector }) => {
        if (count % 997 < 5) valuesIn(inspector.frame(inspector.depth - 1));
        return false;
      };
      machine.events.on('frame', () =>
        frames.push([machine.clock.now, machine.display.checksum(0)]),
      );
      machine.advance(end);
      expect(replay.count > 0).toBe(isDebugged);
      return [frames, machine.fault?.message];
    };
    expect(await framesWith(true)).toEqual(await framesWith(false));
  }

  const listingAt = (path: string) => readListing(path.replace(/.*\//, ''), readFileSync(path));
  const beside = readdirSync('tests/reference/pc')
    .filter((name) => /^U.*PAS$|INC$/.test(name))
    .map((name) => ({ name, text: readFileSync(`tests/reference/pc/${name}`, 'latin1') }));

  test.each([...referenceNames('turbo'), ...referenceNames('pc'), 'graph/CRTGRAPH'])(
    '%s',
    (name) => {
      const listing = listingAt(`tests/reference/${name}.PAS`);
      const files = beside.filter((file) => file.name !== listing.name);
      return expectSameFrames({ ...listing, files }, referenceTape(name));
    },
  );

  const tape = referenceTape('turbo/COLOURS');

  test('down to the depth of error 202, and the addresses on the stack', () =>
    expectSameFrames(
      {
        name: 'DEEP.PAS',
        source: `procedure Plain(var N: Word); var B: Byte; begin if N mod 500 = 0 then Write(Ofs(B), Seg(B)) end;
          function Down(N: Word): Word; begin Plain(N); Write(#13, N); Down := 1 + Down(N + 1) end;
          begin Down(0) end.`,
      },
      tape,
    ));

  test.each([
    ['pseudo', PSEUDO],
    ['qbasic', BASIC],
  ])('in %s', (dialect, source) =>
    fc.assert(
      fc.asyncProperty(events, (inputs) =>
        expectSameFrames({ name: 'ALL', dialect, source }, { ...tape, events: inputs, end: 400 }),
      ),
      { numRuns: 3 },
    ),
  );

  test('with a processor and a timer’s handler', async () => {
    const project = {
      name: 'TICKS.PAS',
      source: `uses Dos; var Ticks, Work: LongInt;
        procedure Tick; interrupt; begin
          Inc(Ticks) end;
        begin SetIntVec($1C, @Tick);
          repeat if Odd(Work) then Work := Work + 2; Inc(Work); if Work mod 99 = 0 then Write(Work) until Ticks > 5 end.`,
    };
    await expectSameFrames(project, { ...tape, end: 1000, header: { ...tape.header, cpu: 'xt' } });
  });
});
