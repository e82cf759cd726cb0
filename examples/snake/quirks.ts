import type { Localized } from '../../src/console/text/locale.ts';

export const quirks: readonly Localized[] = [
  {
    en: 'The snake takes one turn a step. Two quick arrows make a U-turn, and the arrow that points backwards does nothing.',
    fr: 'Le serpent tourne une fois par pas. Deux flèches rapides font un demi-tour, et la flèche qui pointe en arrière ne fait rien.',
  },
  {
    en: 'The tail moves before the head, so the head may take the cell that the tail has just left.',
    fr: 'La queue avance avant la tête, qui peut donc prendre la case que la queue vient de quitter.',
  },
  {
    en: 'The score stops at 30000, short of the largest Integer. So the port needs no 16-bit arithmetic.',
    fr: 'Le score s’arrête à 30000, avant le plus grand Integer. Le portage se passe donc de calcul sur 16 bits.',
  },
  {
    en: 'The best score is only a variable: it is lost when the program ends.',
    fr: 'Le meilleur score n’est qu’une variable : il est perdu à la fin du programme.',
  },
  {
    en: 'The listing hides the cursor through the BIOS, and writes glyphs by their codes (#3). The port calls cursorOff, and writes the glyphs themselves (♥).',
    fr: 'Le programme cache le curseur par le BIOS et écrit les symboles par leur code (#3). Le portage appelle cursorOff et écrit les symboles eux-mêmes (♥).',
  },
];
