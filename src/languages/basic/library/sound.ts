// The statements of the speaker.

import type { Program } from '../../../console/program.ts';
import type { Basic } from '../runtime/basic.ts';
import { Macro } from '../runtime/macro.ts';
import type { Note } from '../runtime/music.ts';
import { BasicError, within } from '../values/errors.ts';
import { type Builtin, func, GWBASIC, ignore, statement } from './builtin.ts';
import { notesOf } from './play.ts';

/** In milliseconds. */
const TICK = 86_400_000 / 0x1800b0;
/** In the background, a program goes on as soon as no more notes than this are left. */
const BUFFER = 32;
/** GW-BASIC rounds fewer ticks than this to none, and then holds the tone until the next one. */
const SHORTEST = 1 / 44;
const BEEP: Note = { hertz: 800, length: 250, sounding: 250 };

/**
 * `start` queues notes, and gives the time at which the program goes on. It is not called again
 * when a restored snapshot restarts the wait.
 */
function* perform({ music, console, pc }: Basic, start: () => number): Program {
  const { state } = music;
  state.resumeAt ??= Math.ceil(start());
  try {
    if (state.resumeAt > console.clock.now) {
      yield* console.clock.delay(state.resumeAt - console.clock.now);
      pc.processor.forgive();
    }
    if (state.fault) throw state.fault;
  } finally {
    state.resumeAt = state.fault = undefined;
  }
}

/** In the foreground, it waits for the notes before its own. */
function* sound(basic: Basic, pitch: number, ticks: number, _volume = 0, voice = 0): Program {
  const { music, arithmetic, dialect } = basic;
  if (within(ticks, 0, 65_535) === 0) return music.stop();
  const rounded = arithmetic.round(pitch);
  const hertz = rounded && within(rounded, 37, 32_767);
  if (voice !== 0) return;
  const length = ticks * TICK;
  const sounding = dialect === 'gwbasic' && ticks < SHORTEST ? Infinity : length;
  yield* perform(basic, () => {
    music.add([{ hertz, length, sounding }]);
    return music.timeWithOnly(music.state.isBackground ? BUFFER : 1);
  });
}

/** In the foreground, it ends with its last sound, so the next PLAY can follow on the beat. */
function* play(basic: Basic, text = ''): Program {
  const { music } = basic;
  yield* perform(basic, () => {
    const notes: Note[] = [];
    try {
      for (const note of notesOf(new Macro(basic, text), music.state)) notes.push(note);
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      music.state.fault = error;
    }
    music.add(notes);
    const last = notes.at(-1);
    if (!last) return 0;
    if (music.state.isBackground) return music.timeWithOnly(BUFFER);
    return music.timeWithOnly(0) - (last.hertz > 0 ? last.length - last.sounding : 0);
  });
}

function* beep(basic: Basic): Program {
  const { music } = basic;
  yield* perform(basic, () => {
    music.add([BEEP]);
    return music.timeWithOnly(music.state.isBackground ? BUFFER : 0);
  });
}

export const SOUND: readonly Builtin[] = [
  statement('BEEP', beep),
  statement('SOUND single, single, single?, single?', sound),
  statement('PLAY string?, string?, string?', play),
  func('PLAY(integer): integer', function* ({ console, music }) {
    yield* console.clock.read();
    return music.count;
  }),
  // These, and the further arguments above, are for the three voices of a PCjr or a Tandy.
  statement('BEEP {ON|OFF}', ignore),
  statement('SOUND {ON|OFF}', ignore),
  statement('NOISE integer, integer, single', ignore, GWBASIC),
];
