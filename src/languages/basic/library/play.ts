// PLAY's language: from a string to notes.

import { pow } from '../../../console/pc/maths.ts';
import type { Macro } from '../runtime/macro.ts';
import type { Note, Settings } from '../runtime/music.ts';

const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const LEGATO: Readonly<Record<string, number>> = { L: 1, N: 7 / 8, S: 3 / 4 };
const TOP_OCTAVE = 6;
/** The number that N gives to the A of 440 Hz, in octave 2. */
const CONCERT_A = 34;
/** In milliseconds, at one quarter note a minute. */
const WHOLE_NOTE = 240_000;
const MAX_DOTS = 8;

const hertzOf = (number: number): number => Math.round(440 * pow(2, (number - CONCERT_A) / 12));

/** Reads the dots that follow a note. Each makes it half as long again. */
function noteOf(macro: Macro, settings: Settings, hertz: number, division: number): Note {
  let length = WHOLE_NOTE / settings.tempo / division;
  for (let dots = 0; macro.accept('.'); dots++) if (dots < MAX_DOTS) length *= 1.5;
  return { hertz, length, sounding: length * settings.legato };
}

function letterNote(macro: Macro, settings: Settings, semitone: number): Note {
  const accidental = macro.accept('#+-');
  const shift = accidental === undefined ? 0 : accidental === '-' ? -1 : 1;
  const hertz = hertzOf(12 * settings.octave + semitone + shift + 1);
  return noteOf(macro, settings, hertz, macro.number(0, 64, 0) || settings.division);
}

function change(macro: Macro, settings: Settings, command: string): void {
  if (command === 'O') settings.octave = macro.number(0, TOP_OCTAVE, 4);
  else if (command === '>') settings.octave = Math.min(settings.octave + 1, TOP_OCTAVE);
  else if (command === '<') settings.octave = Math.max(settings.octave - 1, 0);
  else if (command === 'L') settings.division = macro.number(1, 64);
  else if (command === 'T') settings.tempo = macro.number(32, 255);
  // The volume of a PCjr or a Tandy.
  else if (command === 'V') macro.number(0, 15);
  else if (command === 'M') {
    const mode = macro.accept('LNSFB') ?? macro.fail();
    if (mode in LEGATO) settings.legato = LEGATO[mode];
    else settings.isBackground = mode === 'B';
  } else macro.fail();
}

export function* notesOf(macro: Macro, settings: Settings): Generator<Note> {
  for (let command = macro.nextCommand(); command; command = macro.nextCommand()) {
    if (command in SEMITONES) yield letterNote(macro, settings, SEMITONES[command]);
    else if (command === 'N') {
      const number = macro.number(0, 84);
      yield noteOf(macro, settings, number && hertzOf(number), settings.division);
    } else if (command === 'P') {
      const division = macro.number(0, 64, settings.division);
      const rest = noteOf(macro, settings, 0, division);
      if (division > 0) yield rest;
    } else change(macro, settings, command);
  }
}
