// The blue window: the files' tabs, the text, its faults, and a status line.

import { undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { Command } from '@codemirror/view';
import { reindent } from '../code/indentation.ts';
import { button } from '../page/button.ts';
import { dialectList } from '../page/dialect-list.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import type { SaveState } from './draft.ts';
import { addFile, showFile } from './file-dialogs.ts';
import { ICONS } from './icons.ts';
import type { Workbench } from './workbench.ts';

const STATES: Readonly<Record<SaveState, Words>> = {
  untouched: '',
  saving: { en: 'Saving…', fr: 'En cours…' },
  saved: { en: 'Saved', fr: 'Enregistré' },
  failed: { en: 'NOT SAVED', fr: 'NON ENREGISTRÉ' },
};

/** What a phone's keyboard hides behind two presses. The language's quote is added. */
const SIGNS = [';', ':', '=', '(', ')', '[', ']', '<', '>', '+', '-', '*', '/', '_'];

/** A button that acts on the text, and leaves the focus there. */
function key({ sources }: Workbench, caption: Words, command: Command, hint?: string): HTMLElement {
  const made = element(
    'button',
    { type: 'button' },
    hint && element('kbd', { 'aria-hidden': 'true' }, hint),
    caption,
  );
  made.addEventListener('pointerdown', (event) => event.preventDefault());
  made.addEventListener('click', () => {
    const view = sources.editor?.view;
    view?.focus();
    if (view) command(view);
  });
  return made;
}

function signKeys(bench: Workbench): HTMLElement {
  const typing =
    (text: string): Command =>
    (view) => {
      view.dispatch(view.state.replaceSelection(text), {
        userEvent: 'input.type',
        scrollIntoView: true,
      });
      return true;
    };
  const signs = [bench.support.language.quote, ...SIGNS].map((sign) =>
    key(bench, sign, typing(sign)),
  );
  return box('sign-keys', key(bench, { en: 'Undo', fr: 'Annuler' }, undo), ...signs);
}

function statusLine(bench: Workbench, help: () => void): HTMLElement {
  const { sources, draft, support } = bench;
  const [place, state] = [box('cursor-place'), box('save-state')];
  const showPlace = (): void => {
    const cursor = sources.editor?.cursor;
    // Beside "Saved", 12:15 would read as a time.
    place.textContent = cursor ? `L${cursor.line} C${cursor.column}` : '';
  };
  const showState = (): void => {
    bindWords(state, STATES[draft.state]);
    state.dataset.state = draft.state;
  };
  sources.events.on('move', showPlace);
  draft.events.on('state', showState);
  showPlace();
  showState();
  return box(
    'status-line',
    key(bench, { en: 'Help', fr: 'Aide' }, () => (help(), true), 'F1'),
    key(bench, { en: 'Find', fr: 'Chercher' }, openSearchPanel, 'Ctrl+F'),
    support.indenter &&
      key(bench, { en: 'Re-indent', fr: 'Réindenter' }, reindent(support.indenter), 'Ctrl+I'),
    state,
    place,
  );
}

/** Another dialect has other words, so the editor opens anew. */
function languageOf({ support: { language }, draft, services }: Workbench): HTMLElement | string {
  const choose = async (dialect: string): Promise<void> => {
    draft.amend({ dialect });
    await draft.flush();
    services.router.go({ view: 'edit', name: draft.id });
  };
  return dialectList(language, choose) ?? language.name;
}

/** `help` explains the word under the cursor. */
export function codeWindow(bench: Workbench, help: () => void): HTMLElement {
  const { sources, problems } = bench;
  const title = box(
    'window-title',
    sources.tabs.element,
    button(
      {
        icon: ICONS.rename,
        iconOnly: true,
        words: { en: 'Rename or remove this file', fr: 'Renommer ou retirer ce fichier' },
      },
      () => showFile(bench),
    ),
    button(
      { icon: ICONS.add, iconOnly: true, words: { en: 'Add a file', fr: 'Ajouter un fichier' } },
      () => addFile(bench),
    ),
    box('language-name', languageOf(bench)),
  );
  return element(
    'section',
    {
      class: 'co40-code-window',
      'aria-label': { en: 'Source', fr: 'Source' },
      'data-own-keys': '',
    },
    title,
    sources.element,
    problems.element,
    signKeys(bench),
    statusLine(bench, help),
  );
}
