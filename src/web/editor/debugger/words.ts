// What the debugger says of where the program is.

import type { Site } from '../../../console/debugging.ts';
import type { Localized } from '../../../console/text/locale.ts';
import type { Moment } from '../../../playback/debugger/debugger.ts';

export const lineOf = ({ file, line }: Site): string =>
  file === undefined ? String(line) : `${line} (${file})`;

export const NOTES = {
  searching: { en: 'Searching…', fr: 'Recherche…' },
  running: { en: 'The program is running…', fr: 'Le programme tourne…' },
  endOfTape: { en: 'The tape ends here.', fr: 'La cassette s’arrête ici.' },
  stale: {
    en: 'The code has changed. The next step starts it afresh.',
    fr: 'Le code a changé. Le prochain pas le relance du début.',
  },
  draws: {
    en: 'This line drew that. Step (F8) to see it do so.',
    fr: 'C’est cette ligne qui l’a dessiné. Avancez (F8) pour la voir faire.',
  },
  neverDrawn: { en: 'Nothing has been drawn there yet.', fr: 'Rien n’a encore été dessiné là.' },
  forgotten: {
    en: 'What was typed after this point is forgotten. You can answer differently.',
    fr: 'Ce qui a été tapé ensuite est oublié. Vous pouvez répondre autrement.',
  },
  changes: (name: string): Localized => ({
    en: `This line last changed ${name}. Step (F8) to see it do so.`,
    fr: `C’est cette ligne qui a modifié ${name} en dernier. Avancez (F8) pour la voir faire.`,
  }),
  neverChanged: (name: string): Localized => ({
    en: `${name} has not changed since the program began.`,
    fr: `${name} n’a pas changé depuis le début du programme.`,
  }),
};

export function describe({ state, site, failure, machine }: Moment, isRunning: boolean): Localized {
  const line = lineOf(site);
  if (failure && state === 'failed')
    return { en: `Line ${line}: ${failure.en}`, fr: `Ligne ${line} : ${failure.fr}` };
  if (state === 'ended') {
    return {
      en: 'The program has ended. Step back, or click on the screen to see who drew what.',
      fr: 'Le programme est terminé. Reculez, ou cliquez sur l’écran pour voir qui a dessiné quoi.',
    };
  }
  if (state === 'before') {
    return site.isEnd
      ? {
          en: `The end is reached, on line ${line}.`,
          fr: `La fin est atteinte, à la ligne ${line}.`,
        }
      : { en: `Line ${line} is about to run.`, fr: `La ligne ${line} va s’exécuter.` };
  }
  if (!isRunning)
    return {
      en: `Paused while line ${line} waits.`,
      fr: `En pause pendant que la ligne ${line} attend.`,
    };
  if (machine.wait?.kind !== 'input') return NOTES.running;
  return {
    en: `Line ${line} is waiting for you, on the screen.`,
    fr: `La ligne ${line} attend votre réponse, à l’écran.`,
  };
}
