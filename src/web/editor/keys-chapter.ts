// The last chapter of every reference.

import { type Chapter, chapter } from '../../languages/shared/reference.ts';

export const KEYS_CHAPTER: Chapter = chapter(
  { en: 'The editor’s keys', fr: 'Les touches de l’éditeur' },
  `
Ctrl+Enter  Ctrl+F9
en: Runs the program from the start.
fr: Exécute le programme depuis le début.

Ctrl+Shift+Enter
en: Runs the edited program on the same keys, clicks and chance, up to the same moment.
fr: Relance le programme modifié avec les mêmes touches, les mêmes clics et le même hasard, jusqu’au même instant. Shift est la touche Maj.

Alt+Shift+E
en: Goes from the code to the screen, and back.
fr: Passe du code à l’écran, et inversement.

F8  F7  F6
en: Runs one statement; the same, entering its calls; finishes the routine. With Shift, they go backwards.
fr: Exécute une instruction ; de même, en entrant dans ses appels ; termine le sous-programme. Avec Maj, elles reculent.

F4  F9
en: Runs to the cursor’s line; to the next breakpoint. With Shift, they go backwards.
fr: Continue jusqu’à la ligne du curseur ; jusqu’au prochain point d’arrêt. Avec Maj, elles reculent.

Ctrl+F8  Ctrl+F7  Ctrl+F2
en: Sets or removes a breakpoint; watches the expression at the cursor; closes the debugger.
fr: Pose ou retire un point d’arrêt ; suit l’expression sous le curseur ; ferme le débogueur.

F1
en: Explains the word under the cursor.
fr: Explique le mot sous le curseur.

Ctrl+Space
en: Offers words and names. Tab takes one, and so does Enter after an arrow.
fr: Ctrl+Espace propose des mots et des noms. Tab en prend un, tout comme Entrée après une flèche.

Ctrl+F  F3  Ctrl+L
en: Finds and replaces; finds the next; goes to a line.
fr: Cherche et remplace ; cherche le suivant ; va à une ligne.

Ctrl+I
en: Re-indents the selection, or the whole file.
fr: Réindente la sélection, ou tout le fichier.

Ctrl+/  Ctrl+:
en: Turns lines into a comment, and back.
fr: Met des lignes en commentaire, et inversement.

Ctrl+Z  Ctrl+Y
en: Undoes; redoes.
fr: Annule ; rétablit.

Tab  Shift+Tab
en: Indents; unindents. To leave the text with the keyboard, press Escape first.
fr: Indente ; désindente. Pour quitter le texte au clavier, appuyez d’abord sur Échap.
`,
);
