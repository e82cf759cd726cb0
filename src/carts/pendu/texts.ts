// All that /WORDS and /DUEL write. A line of the bar has 38 columns, and a heading 12.

import type { Locale } from '../../console/text/locale.ts';
import { LONGEST } from './typing.ts';

const en = {
  lives: 'Lives',
  right: 'Right',
  wrong: 'Wrong',
  wins: 'Won',
  duel: 'Two players',
  start: 'Type a letter',
  playHelp: 'Enter: guess the whole word',
  found: (letter: string) =>
    `Yes, there is ${'AEFHILMNORSX'.includes(letter[0]) ? 'an' : 'a'} ${letter}`,
  missed: (letter: string) => `No, there is no ${letter}`,
  repeated: (letter: string) => `${letter} was tried already`,
  notALetter: () => 'That is not a letter',
  guess: 'Answer:',
  guessHelp: 'Enter: confirm   Esc: go back',
  wrongGuess: 'No, that is not it',
  repeatedGuess: 'That was tried already',
  won: 'Well done!',
  lost: 'Hanged! The answer is shown above',
  spokenLoss: 'Hanged! The answer was:',
  endHelp: 'Enter or click: play again',
  secret: 'Type a secret word or phrase',
  secretHelp: 'Enter: done   ↑ or click: show, hide',
  lookAway: ['No peeking,', 'guesser!'],
  tooLong: `${LONGEST} characters at most`,
  unknownSign: "Only letters, digits and - ' , . ! ?",
  noLetter: 'It needs at least one letter',
};

export type Texts = typeof en;

const fr: Texts = {
  lives: 'Vies',
  right: 'Trouvées',
  wrong: 'Ratées',
  wins: 'Gagné',
  duel: 'À deux',
  start: 'Tapez une lettre',
  playHelp: 'Entrée : deviner le mot entier',
  found: (letter) => `Oui, il y a un ${letter}`,
  missed: (letter) => `Non, pas de ${letter}`,
  repeated: (letter) => `${letter} a déjà été proposé`,
  notALetter: () => "Ce n'est pas une lettre",
  guess: 'Réponse :',
  guessHelp: 'Entrée : valider   Échap : revenir',
  wrongGuess: "Non, ce n'est pas cela",
  repeatedGuess: 'Cela a déjà été proposé',
  won: 'Bravo !',
  lost: 'Pendu ! Voici la réponse',
  spokenLoss: 'Pendu ! La réponse était :',
  endHelp: 'Entrée ou clic : rejouer',
  secret: 'Tapez un mot ou une phrase à deviner',
  secretHelp: 'Entrée : valider   ↑ ou clic : voir',
  lookAway: ["L'autre", 'ferme les', 'yeux !'],
  tooLong: `${LONGEST} caractères au plus`,
  unknownSign: "Ce signe n'est pas permis",
  noLetter: 'Il faut au moins une lettre',
};

export const TEXTS: Readonly<Record<Locale, Texts>> = { en, fr };
