import type { Localized } from '../../src/console/text/locale.ts';

export const quirks: readonly Localized[] = [
  {
    en: 'The doses are dealt at random, and nothing checks that the deal can be solved. With two empty flasks it nearly always can.',
    fr: 'Les doses sont distribuées au hasard, et rien ne vérifie qu’il y a une solution. Avec deux fioles vides, il y en a presque toujours une.',
  },
  {
    en: 'A click that comes while a potion flows is lost, as any click is while a program waits for time to pass.',
    fr: 'Un clic fait pendant qu’une potion coule est perdu, comme tout clic pendant qu’un programme laisse passer du temps.',
  },
  {
    en: 'From level 6 only the top of each flask shows. Pouring and then undoing is a free look underneath.',
    fr: 'À partir du niveau 6, on ne voit que le dessus des fioles. Verser puis annuler permet de regarder dessous sans perdre de coup.',
  },
  {
    en: 'The port has no line for "affiche toile": the console shows the canvas at every wait.',
    fr: 'Le portage n’a pas de ligne pour « affiche toile » : la console montre la toile à chaque attente.',
  },
];
