import type { Localized } from '../../src/console/text/locale.ts';

export const quirks: readonly Localized[] = [
  {
    en: 'The fish lie along a random walk, so each floe can be cleared. A wrong slide can still put a fish out of reach: Space then tries again, for a life.',
    fr: 'Les poissons sont semés le long d’un parcours au hasard : chaque banquise a sa solution. Une mauvaise glissade peut en rendre un inaccessible ; Espace recommence alors, contre une vie.',
  },
  {
    en: 'QBasic cannot wait less than a second without spinning, so the listing plays a rest with PLAY to pace the penguin. The port calls delay.',
    fr: 'QBasic ne sait pas attendre moins d’une seconde sans boucler : le programme joue un silence avec PLAY pour rythmer le manchot. Le portage appelle delay.',
  },
  {
    en: 'QBasic’s RND is not Turbo Pascal’s Random, so the port has its own copy of that generator.',
    fr: 'Le RND de QBasic n’est pas le Random de Turbo Pascal : le portage a sa propre copie de ce générateur.',
  },
  {
    en: 'The score stops at 30000, short of the largest integer, and the best score is lost when the program ends.',
    fr: 'Le score s’arrête à 30000, avant le plus grand entier, et le meilleur score est perdu à la fin du programme.',
  },
];
