import type { Localized } from '../../console/text/locale.ts';

export const quirks: readonly Localized[] = [
  {
    en: 'The hint is the scramble itself, so it can be longer than needed; /OPTIMAL, which is ours, shortens it.',
    fr: 'L’indice est le brouillage lui-même, parfois plus long que nécessaire ; /OPTIMAL, notre ajout, le raccourcit.',
  },
  {
    en: 'A board won by another solution still counts presses in its hint.',
    fr: 'Une grille gagnée par une autre solution compte encore des appuis dans son indice.',
  },
  {
    en: '“5 lumières basculées” also shows for an edge or a corner, where 4 or 3 flip.',
    fr: '« 5 lumières basculées » s’affiche aussi au bord et dans un coin, où 4 ou 3 basculent.',
  },
  {
    en: '“Appuis cachés” counts the scramble’s presses, even those that cancel out.',
    fr: '« Appuis cachés » compte les appuis du brouillage, même ceux qui s’annulent.',
  },
  {
    en: 'The scramble stops growing at level 12, whatever the victory screen says.',
    fr: 'Le brouillage n’augmente plus après le niveau 12, quoi qu’en dise l’écran de victoire.',
  },
  {
    en: 'The gap after a tile belongs to that tile, and the two buttons share their whole strip.',
    fr: 'L’espace après une case compte pour cette case, et les deux boutons se partagent toute leur bande.',
  },
  {
    en: 'Any click hides the hint’s dots, but a click on nothing leaves their message.',
    fr: 'Tout clic efface les points de l’indice, mais un clic dans le vide laisse leur message.',
  },
  {
    en: 'The port draws its random numbers from Borland’s generator, seeded by the tape.',
    fr: 'Le portage tire ses nombres au hasard du générateur de Borland, avec la graine de la cassette.',
  },
];
