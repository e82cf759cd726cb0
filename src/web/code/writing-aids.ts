// What makes a code editor good to write in. All that it knows of a language is in the descriptor.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from '@codemirror/autocomplete';
import { indentLess, indentMore, toggleComment } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { gotoLine, highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, Prec } from '@codemirror/state';
import { type Command, EditorView, highlightActiveLineGutter, keymap } from '@codemirror/view';
import type { Indenter, Language } from '../../languages/shared/language.ts';
import type { Reference } from '../../languages/shared/reference.ts';
import type { LocaleSetting } from '../page/locale.ts';
import { completionOf } from './completion.ts';
import { autoIndent, reindent } from './indentation.ts';
import { phrases } from './phrases.ts';
import type { Syntax } from './syntax.ts';
import './writing-aids.css';

/** A language, with the members that load on demand. */
export interface LanguageSupport {
  readonly language: Language;
  readonly syntax: Syntax;
  readonly indenter?: Indenter;
  readonly reference: Reference;
}

export async function loadSupport(language: Language): Promise<LanguageSupport> {
  const [syntax, indenter, reference = []] = await Promise.all([
    language.highlighting(),
    language.indentation?.(),
    language.reference?.(),
  ]);
  return { language, syntax, indenter, reference };
}

/** For this long after Escape, Tab moves the focus. */
const TIME_TO_LEAVE = 4000;

/** The editors in which an arrow has chosen a completion. Only then does Enter take it. */
const choosing = new WeakSet<EditorView>();

const choose =
  (isForward: boolean): Command =>
  (view) =>
    moveCompletionSelection(isForward)(view) && Boolean(choosing.add(view));

const tab: Command = (view) => {
  const { selection, doc, readOnly } = view.state;
  const { head, empty } = selection.main;
  if (readOnly || !empty || !doc.sliceString(doc.lineAt(head).from, head).trim())
    return indentMore(view);
  view.dispatch(view.state.replaceSelection('  '), { userEvent: 'input' });
  return true;
};

/** For any text, in a language or not. Escape and then Tab moves the focus out. */
export function searchAndTabs(locale: LocaleSetting): Extension {
  return [
    phrases(locale),
    search({ top: true }),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    highlightActiveLineGutter(),
    keymap.of([
      { key: 'Mod-l', run: gotoLine, preventDefault: true },
      ...searchKeymap,
      { key: 'Escape', run: (view) => (view.setTabFocusMode(TIME_TO_LEAVE), false) },
      { key: 'Tab', run: tab, shift: indentLess },
    ]),
  ];
}

/** `otherTexts` gives the project's other files, whose names are completed too. */
export function writingAids(
  { language, indenter, reference }: LanguageSupport,
  locale: LocaleSetting,
  otherTexts: () => readonly string[] = () => [],
): Extension {
  const keys = keymap.of([
    { key: 'Ctrl-Space', run: startCompletion },
    { key: 'Escape', run: closeCompletion },
    { key: 'ArrowDown', run: choose(true) },
    { key: 'ArrowUp', run: choose(false) },
    { key: 'Tab', run: acceptCompletion },
    { key: 'Enter', run: (view) => choosing.has(view) && acceptCompletion(view) },
    // A French keyboard has its slash over the colon.
    { key: 'Mod-:', run: toggleComment },
    ...(indenter ? [{ key: 'Mod-i', run: reindent(indenter) }] : []),
  ]);
  return [
    Prec.high(keys),
    searchAndTabs(locale),
    bracketMatching(),
    indenter ? autoIndent(indenter) : [],
    EditorState.languageData.of(() => [{ commentTokens: language.comment }]),
    EditorView.updateListener.of(({ docChanged, view }) => docChanged && choosing.delete(view)),
    autocompletion({
      override: [completionOf(reference, locale.say, otherTexts)],
      defaultKeymap: false,
      icons: false,
      interactionDelay: 0,
    }),
  ];
}
