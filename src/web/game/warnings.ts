// What a player must be told about a run: its program's notices and faults, and its tape's.

import type { Localized } from '../../console/text/locale.ts';
import type { Machine } from '../../console/machine.ts';
import type { Run } from '../../playback/run.ts';
import type { Notices } from '../page/notices.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import type { Player } from '../../playback/player.ts';

function* warningsOf(run: Run): Generator<Localized> {
  const { drift, uncheckedAfter } = run;
  if (drift) {
    const [after, at] = [clockTime(drift.after, true), clockTime(drift.at, true)];
    yield {
      en: `This replay differs from the game that was recorded: it drifts between ${after} and ${at}.`,
      fr: `Cette lecture diffère de la partie enregistrée : elle dévie entre ${after} et ${at}.`,
    };
  }
  if (run.checksAreRetired) {
    yield {
      en: 'The game’s looks have changed since this tape was made. It plays the same, but its checksums no longer apply.',
      fr: 'L’aspect du jeu a changé depuis cette cassette. Elle se joue pareil, mais ses sommes de contrôle ne valent plus.',
    };
  } else if (uncheckedAfter !== undefined && !drift) {
    const last = clockTime(uncheckedAfter, true);
    yield {
      en: `The tape has no checksum after ${last}, so what follows is not verified.`,
      fr: `La cassette n’a plus de somme de contrôle après ${last} : la suite n’est pas vérifiée.`,
    };
  }
  if (run.isFull) {
    yield {
      en: 'The tape is full (24 hours, 1,000,000 events or 32 MiB). The game goes on, but is no longer recorded.',
      fr: 'La cassette est pleine (24 heures, 1 000 000 d’événements ou 32 Mio). La partie continue, mais n’est plus enregistrée.',
    };
  }
}

/** Each thing is told once, however often a seek passes it. */
export function warnAbout(
  { run, events }: Player<Run>,
  notices: Pick<Notices, 'tell' | 'fail'>,
): void {
  const told = new Set<string>();
  const once = (message: string, tell: () => unknown): void => {
    if (!told.has(message)) tell();
    told.add(message);
  };
  const warn = (words: Localized): void =>
    once(words.en, () => notices.tell(words, { lasting: true }));
  const listenTo = (machine: Machine): void => {
    // A program's notice is not lasting, since it covers a game that is running.
    machine.events.on('notice', (words) => once(words.en, () => notices.tell(words)));
    machine.events.on('halt', () => {
      const { fault } = machine;
      if (fault) once(fault.message, () => notices.fail(fault));
    });
  };
  listenTo(run.machine);
  run.events.on('boot', listenTo);
  events.on('change', () => [...warningsOf(run)].forEach(warn));
}
