import type { Localized } from '../../console/text/locale.ts';

export const quirks: readonly Localized[] = [
  {
    en: 'Every game has the same phrase, and a loss does not show it.',
    fr: 'La phrase est la même à chaque partie, et une défaite ne la montre pas.',
  },
  {
    en: 'A wrong letter costs a life each time that it is tried.',
    fr: 'Une mauvaise lettre coûte une vie chaque fois qu’on la propose.',
  },
  {
    en: 'A digit, an arrow, Enter or é costs a life too; Space is free, being in the phrase.',
    fr: 'Un chiffre, une flèche, Entrée ou é coûte aussi une vie ; Espace est gratuit, car il est dans la phrase.',
  },
  {
    en: 'In the original a bare Shift costs a life; here it is no key.',
    fr: 'Dans l’original, Maj seule coûte une vie ; ici, ce n’est pas une touche.',
  },
  {
    en: 'In the original the numeric pad’s 1 to 9 type a to i; here they are digits.',
    fr: 'Dans l’original, 1 à 9 au pavé numérique tapent a à i ; ici, ce sont des chiffres.',
  },
  {
    en: 'In the original F1 types p, and F2 to F11 q to z; here they are no letters.',
    fr: 'Dans l’original, F1 tape p, et F2 à F11 tapent q à z ; ici, ce ne sont pas des lettres.',
  },
  {
    en: 'In the original a held key repeats, and can lose the game; here it counts once.',
    fr: 'Dans l’original, une touche tenue se répète et peut faire perdre ; ici, elle compte une fois.',
  },
  {
    en: 'The five pictures are lost: ours keep their names and always come in order.',
    fr: 'Les cinq images sont perdues : les nôtres gardent leurs noms et viennent toujours dans l’ordre.',
  },
  {
    en: 'The alerts open on the machine’s screen, not in the browser.',
    fr: 'Les alertes s’ouvrent sur l’écran de la machine, pas dans le navigateur.',
  },
];
