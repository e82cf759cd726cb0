// CodeMirror's own words, in the console's language.

import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';
import type { LocaleSetting } from '../page/locale.ts';

const FRENCH = {
  Find: 'Chercher',
  Replace: 'Remplacer par',
  next: 'suivant',
  previous: 'précédent',
  all: 'tous',
  'match case': 'casse',
  regexp: 'motif',
  'by word': 'mot entier',
  replace: 'remplacer',
  'replace all': 'tout remplacer',
  close: 'fermer',
  'current match': 'occurrence actuelle',
  'on line': 'à la ligne',
  'replaced match on line $': 'occurrence remplacée à la ligne $',
  'replaced $ matches': '$ occurrences remplacées',
  'Go to line': 'Aller à la ligne',
  go: 'aller',
  Completions: 'Suggestions',
  'Control character': 'Caractère de contrôle',
  'Selection deleted': 'Sélection supprimée',
};

export function phrases(locale: LocaleSetting): Extension {
  const compartment = new Compartment();
  const current = (): Extension => EditorState.phrases.of(locale.current === 'fr' ? FRENCH : {});
  const follower = ViewPlugin.define((view) => {
    const follow = (): void => view.dispatch({ effects: compartment.reconfigure(current()) });
    locale.events.on('change', follow);
    return { destroy: () => locale.events.off('change', follow) };
  });
  return [compartment.of(current()), follower];
}
