import type { Localized } from '../../console/text/locale.ts';

export const quirks: readonly Localized[] = [
  {
    en: 'The counter starts at 5 balls, and you get six: ball 0 is played too.',
    fr: 'Le compteur annonce 5 balles, et il y en a six : la balle 0 se joue aussi.',
  },
  {
    en: 'Randomize is never called, so every game has the same serves.',
    fr: 'Randomize n’est jamais appelé : chaque partie a les mêmes services.',
  },
  {
    en: 'A brick is hit one column to the right of where it is drawn, so the ball can rub out half of one that still stands.',
    fr: 'Une brique est touchée une colonne à droite de son dessin : la balle peut en effacer à moitié une qui tient encore.',
  },
  {
    en: 'A brick hit from the side breaks, and the ball goes straight on.',
    fr: 'Une brique touchée de côté casse, et la balle continue tout droit.',
  },
  {
    en: 'After a lost ball or a cleared wall, the paddle is invisible until the next key.',
    fr: 'Après une balle perdue ou un mur vidé, la raquette est invisible jusqu’à la touche suivante.',
  },
  {
    en: 'The paddle moves one cell a tick at most, and never changes the ball’s angle.',
    fr: 'La raquette avance d’une case par pas au plus, et ne change jamais l’angle de la balle.',
  },
  {
    en: '/FULLBALLS gives 30,000 balls, and so long a counter eats three cells of the frame.',
    fr: '/FULLBALLS donne 30 000 balles, et ce compteur trop long ronge trois cases du cadre.',
  },
  {
    en: '/SHOWBRICKS shows nothing until a brick breaks, and the help’s syntax line leaves out its slash.',
    fr: '/SHOWBRICKS n’affiche rien avant la première brique cassée, et la syntaxe de l’aide oublie sa barre oblique.',
  },
  {
    en: 'The score is a 16-bit Integer: past 32,767 it turns negative.',
    fr: 'Le pointage est un Integer de 16 bits : après 32 767, il devient négatif.',
  },
  {
    en: 'The port keeps “Balle perdu” and “Partie terminer” as they are spelt, and has the spaces of the author’s file, some of which the article lost.',
    fr: 'Le portage garde « Balle perdu » et « Partie terminer » tels quels, et a les espaces du fichier de l’auteur, que l’article a en partie perdus.',
  },
];
