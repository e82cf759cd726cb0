import { expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { gw, qb } from './support.ts';

/** Each change of tone as `time:hertz`, as a host hears it when it wakes only at `dueAt`. */
function listen(source: string, { compile } = qb, end = 20_000) {
  const machine = new Machine(compile(source));
  const heard: string[] = [];
  let time = 0;
  machine.events.on('sound', (hertz) => heard.push(`${time}:${hertz}`));
  for (; time <= end; time = machine.dueAt) machine.advance(time);
  if (machine.fault) throw machine.fault;
  return { heard: heard.join(' '), machine };
}

test.each([
  ['O2 A', '0:440 438:0'],
  ['ml o2 l8 c d- d# > c << b', '0:262 250:277 500:311 750:523 1000:247 1250:0'],
  ['MS T240 N34 N0 N46.', '0:440 188:0 500:880 782:0'],
  ['ML O2 A2.. P4 A1 6', '0:440 2250:0 2750:440 2875:0'],
  ['ML O6 >B; O0 <C', '0:7902 500:65 1000:0'],
])('PLAY "%s" sounds in time', (tune, expected) => {
  expect(listen(`PLAY "${tune}"`).heard).toBe(expected);
});

test('PLAY takes variables by name and by VARPTR$, and keeps its settings', () => {
  const expected = '0:440 250:880 500:0';
  const named = `10 DEFINT L: L=8: I=2: DIM T$(3): T$(I)="A"\n20 PLAY "ML L=L;O=I;XT$(I);>XT$(2);"`;
  expect(listen(named, gw).heard).toBe(expected);
  const pointed = `L% = 8: T$ = "A"\nPLAY "MBML O2 L=" + VARPTR$(L%) + "X" + VARPTR$(T$)\nPLAY ">A"`;
  expect(listen(pointed).heard).toBe(expected);
});

test('background notes go on during a wait for a key, and make no frames', () => {
  const { heard, machine } = listen('PLAY "MB O2 A A": PRINT PLAY(0): K$ = INPUT$(1)');
  expect(heard).toBe('0:440 438:0 500:440 938:0');
  expect([machine.ticks, machine.clock.now]).toEqual([1, 0]);
});

test('a host can see the next notes coming', () => {
  const { machine } = qb.boot('PLAY "MB O2 L16 A > AAA": SLEEP');
  expect(machine.tune?.upcoming.join(' ')).toBe('0,110 880,125 0,235 880,250');
});

test('the foreground waits for its notes, and the background only for room', () => {
  const endOf = (statements: string) => listen(`${statements}: SLEEP`).machine.clock.now;
  expect(endOf('PLAY "A A"')).toBe(938);
  expect(endOf('PLAY "P2"')).toBe(1000);
  expect(endOf('PLAY "MB" + STRING$(32, "A")')).toBe(0);
  expect(endOf('PLAY "MB" + STRING$(34, "A")')).toBe(1000);
  expect(endOf('BEEP')).toBe(250);
  expect(endOf('SOUND 440, 18.2')).toBe(0);
  expect(endOf('SOUND 440, 18.2: SOUND 0, 1')).toBe(1000);
});

test('short notes add up without drift, and a program ends after its last one', () => {
  const { machine } = listen('FOR I = 1 TO 1820: SOUND 100 + I, .01: NEXT');
  expect([machine.halted, machine.clock.now]).toEqual([true, 1000]);
});

test('SOUND with no length stops the music, and GW-BASIC holds a very short one', () => {
  expect(listen('PLAY "MB O2 L1 AAAA": SLEEP 1: SOUND 0, 0').heard).toBe('0:440 1000:0');
  expect(listen('10 SOUND 300, .01: K$ = INPUT$(1)', gw).heard).toBe('0:300');
});

test('the notes before a fault are played, and then it is raised', () => {
  const source = '10 ON ERROR GOTO 30\n20 PLAY "ML O2 A H A"\n30 SOUND 100, 18.2: END';
  expect(listen(source, gw).heard).toBe('0:440 500:0 500:100 1500:0');
});

test.each([
  ['loops', 'GOTO 20', gw],
  ['sleeps', 'SLEEP: GOTO 20', qb],
])('ON PLAY keeps a tune going while the program %s', (_, idle, dialect) => {
  const source = `10 ON PLAY(2) GOSUB 30: PLAY ON: PLAY "MB ML O2 CD"
    20 ${idle}
    30 PLAY "E F": RETURN`;
  expect(listen(source, dialect, 2100).heard).toBe('0:262 500:294 1000:330 1500:349 2000:330');
});

test.each([
  ['PLAY "CD L99 E"', '99 is not from 1 to 64 at "L99 E"'],
  ['PLAY "C H"', 'unknown command at "H"'],
  ['PLAY "T"', 'a number is missing'],
  ['PLAY "X" + CHR$(255) + "ab"', 'a variable is missing'],
  ['A$ = "X" + VARPTR$(A$): PLAY A$', 'X is limited'],
  ['SOUND 20, 1', '20 is not from 37 to 32767'],
])('%s is refused with its cause', (source, cause) => {
  expect(() => listen(source)).toThrow(cause);
});
