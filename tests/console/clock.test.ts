// The rules of the clock: time moves only at a wait, and input reaches a program only then.

import { describe, expect, test } from 'vitest';
import type { Cartridge, Console } from '../../src/console/cartridge.ts';
import { watchFrames } from '../../src/render/frame.ts';
import { boot, cartridgeOf } from '../../src/playback/harness.ts';
import type { TapeEvent } from '../../src/console/input/input.ts';
import { Machine } from '../../src/console/machine.ts';
import { BREATH, type Program } from '../../src/console/program.ts';

const key = (time: number, name: string): TapeEvent => ({ kind: 'key', time, key: name });
const click = (time: number, x = 1): TapeEvent => ({
  kind: 'click',
  time,
  x,
  y: 1,
  button: 'left',
});

/** What a program notes, each with the time, when it runs on these events until `end`. */
function notesOf(
  program: (console: Console, note: (what: unknown) => void) => Program,
  events: TapeEvent[],
  end = 1000,
  label: Partial<Cartridge> = {},
) {
  const notes: string[] = [];
  const run = (console: Console) =>
    program(console, (what) => notes.push(`${String(what)}@${console.clock.now}`));
  const machine = new Machine(cartridgeOf(run, label), {}, events);
  machine.advance(end);
  if (machine.fault) throw machine.fault;
  return notes;
}

function* drain({ crt }: Console): Program<string> {
  let keys = '';
  while (yield* crt.keyPressed()) keys += yield* crt.readKey();
  return keys;
}

function* drainEvery100(console: Console, note: (what: unknown) => void): Program {
  for (;;) {
    yield* console.crt.delay(100);
    note(yield* drain(console));
  }
}

describe('Delay', () => {
  test('lets in what is stamped strictly before its end', () => {
    const events = [key(0, 'a'), key(99, 'b'), key(100, 'c')];
    expect(notesOf(drainEvery100, events, 200)).toEqual(['ab@100', 'c@200']);
  });

  test('that would pass the end of the tape does not end', () => {
    expect(notesOf(drainEvery100, [], 299)).toEqual(['@100', '@200']);
  });

  test('drops clicks and bare modifiers', () => {
    const events = [click(1), key(2, 'Shift'), key(3, 'Ctrl+Control'), key(4, 'a')];
    const notes = notesOf(function* ({ crt, input }, note) {
      yield* crt.delay(100);
      for (;;) note((yield* input.next()).time);
    }, events);
    expect(notes).toEqual(['4@100']);
  });

  test('keeps clicks for a cartridge that takes everything', () => {
    function* program({ crt, input }: Console, note: (what: unknown) => void): Program {
      yield* crt.delay(100);
      note((yield* input.click()).x);
    }
    expect(notesOf(program, [click(1, 7)], 100, { takesEverything: true })).toEqual(['7@100']);
  });
});

describe('the key buffer', () => {
  test('holds 15 keys and drops the rest', () => {
    const events = [...'abcdefghijklmnopq'].map((name) => key(5, name));
    expect(notesOf(drainEvery100, events, 200)).toEqual(['abcdefghijklmno@100', '@200']);
  });

  test('counts an extended key once, and gives it as #0 and its scan code', () => {
    const events = Array.from({ length: 16 }, () => key(5, 'ArrowLeft'));
    expect(notesOf(drainEvery100, events, 100)).toEqual([`${'\0K'.repeat(15)}@100`]);
  });
});

describe('a blocking wait', () => {
  test('jumps to the next input and delivers only that one', () => {
    const notes = notesOf(
      function* ({ crt }, note) {
        for (;;) note(`${yield* crt.readKey()} ${yield* crt.keyPressed()}`);
      },
      [key(40, 'a'), key(40, 'b'), click(50), key(60, 'Alt'), key(70, 'c')],
    );
    expect(notes).toEqual(['a false@40', 'b false@40', 'c false@70']);
  });

  test('for a click drops keys', () => {
    const notes = notesOf(
      function* (console, note) {
        note((yield* console.input.click()).x);
        note(yield* drain(console));
      },
      [key(10, 'a'), click(20, 9)],
    );
    expect(notes).toEqual(['9@20', '@20']);
  });

  test.each([key(30, 'Enter'), key(30, 'Escape'), key(30, ' '), click(30)])(
    'in an alert ends on %j, and on no other key',
    (closing) => {
      const notes = notesOf(
        function* (console, note) {
          yield* console.alert('Bravo');
          note(yield* drain(console));
        },
        [key(10, 'a'), key(20, 'ArrowUp'), closing],
      );
      expect(notes).toEqual(['@30']);
    },
  );
});

test('a wait until a time takes what comes strictly before it, or else ends then', () => {
  const notes = notesOf(
    function* ({ input }, note) {
      for (const until of [100, 100, 200]) note((yield* input.next(until))?.kind);
    },
    [click(99), key(100, 'a')],
  );
  expect(notes).toEqual(['click@99', 'undefined@100', 'key@100']);
});

describe('the 32nd poll', () => {
  const POLLS = {
    KeyPressed: ({ crt }: Console) => crt.keyPressed(),
    'Delay(0)': ({ crt }: Console) => crt.delay(0),
    'a read of the clock': ({ clock }: Console) => clock.read(),
  };

  test.each(Object.entries(POLLS))('by %s waits 1 ms', (_, poll) => {
    const notes = notesOf(function* (console, note) {
      for (let count = 1; count <= 64; count++) {
        yield* poll(console);
        if (count % 32 === 0 || count % 32 === 31) note(count);
      }
    }, []);
    expect(notes).toEqual(['31@0', '32@1', '63@1', '64@2']);
  });

  test('waits before it answers', () => {
    const notes = notesOf(
      function* ({ crt }, note) {
        let count = 1;
        while (!(yield* crt.keyPressed())) count++;
        note(count);
      },
      [key(0, 'a')],
    );
    expect(notes).toEqual(['32@1']);
  });

  test('is counted from the last wait, and KeyPressed with a key waiting is none', () => {
    const notes = notesOf(
      function* ({ crt }, note) {
        for (const polls of [31, 31, 100]) {
          for (let count = 0; count < polls; count++) yield* crt.keyPressed();
          yield* crt.delay(10);
        }
        note('done');
      },
      [key(15, 'a')],
    );
    expect(notes).toEqual(['done@30']);
  });
});

test('a breath hands control back, but is no tick and lets no input in', () => {
  const cartridge = cartridgeOf(function* ({ crt }) {
    yield BREATH;
    crt.write(yield* crt.keyPressed());
  });
  const machine = new Machine(cartridge, {}, [key(0, 'a')]);
  expect([machine.step(50), machine.ticks]).toEqual(['busy', 0]);
  expect([machine.step(50), machine.clock.now, machine.taken]).toEqual(['halted', 0, 0]);
});

test('a frame is told at a wait or the end, if it shows something new', () => {
  const machine = new Machine(
    cartridgeOf(function* ({ crt }) {
      for (const text of ['a', '\ra', '\0', 'b']) {
        crt.write(text);
        yield* crt.delay(10);
      }
      crt.write('c');
    }),
  );
  const frames: string[] = [];
  watchFrames(machine, ({ t, text }) => frames.push(`${text[0].trimEnd()}@${t}`));
  machine.advance(1000);
  expect(frames).toEqual(['a@0', 'a b@30', 'a bc@40']);
});

test('a program that throws halts with its fault and its last screen', () => {
  const game = boot(function* ({ crt }) {
    crt.write('so far');
    yield* crt.readKey();
    throw new RangeError('oops');
  });
  expect(() => game.press('a')).toThrow('oops');
  expect([game.machine.halted, game.text]).toEqual([true, 'so far']);
});
