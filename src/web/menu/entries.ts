// What the menu lists, and what can be done with each entry.

import { ALL_EXAMPLES, findEntry, PROMPT } from '../../catalog.ts';
import type { Label } from '../../console/label.ts';
import type { Localized } from '../../console/text/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import type { Route } from '../routes.ts';
import type { Services } from '../services.ts';
import type { TapeCard } from '../storage/database.ts';
import { EXAMPLE, gameOf, idOf } from '../storage/projects.ts';

export interface Action {
  readonly name: Localized;
  readonly act: (args: readonly string[]) => unknown;
}

export type Group = 'ongoing' | 'games' | 'create' | 'own' | 'examples';

export interface Entry {
  readonly group: Group;
  readonly label: Label;
  /** A word at the right of its line. */
  readonly kind: Localized;
  /** The first is what Enter does in the list. */
  readonly actions: readonly Action[];
}

export function hasPage({ actions, label }: Entry): boolean {
  return actions.length + label.switches.length + label.controls.length > 1;
}

/** More would push the games off the menu. The others are among the tapes. */
const MOST_LISTINGS_TO_RESUME = 3;

const same = (text: string): Localized => ({ en: text, fr: text });

function plainLabel(id: string, title: Localized, summary: Localized): Label {
  return { id, title, summary, origin: same(''), switches: [], controls: [] };
}

export async function menuEntries(services: Services): Promise<Entry[]> {
  const { router, catalog, library, listings, notices, chooseFile } = services;
  const going = (view: Route['view'], name: string, en: string, fr: string): Action => ({
    name: { en, fr },
    act: (args) => router.go({ view, name, args: view === 'play' ? args : [] }),
  });
  const play = (name: string): Action => going('play', name, 'Play', 'Jouer');
  const source = (name: string): Action => going('edit', name, 'Source', 'Source');
  const compare = (id: string): Action =>
    going('compare', id, 'Compare with the original', "Comparer à l'original");

  const resume = (card: TapeCard): Entry => {
    const [{ id, cart, end }, game] = [card, gameOf(card)];
    const title = findEntry(cart, catalog)?.label.title ?? same(cart);
    const name = { en: `Resume ${title.en}`, fr: `Reprendre ${title.fr}` };
    const summary = {
      en: 'Your last game, where it stood.',
      fr: "Votre dernière partie, là où vous l'aviez laissée.",
    };
    const act = (): void => router.go({ view: 'play', name: game, recording: id });
    return {
      group: 'ongoing',
      label: plainLabel(`resume/${game}`, name, summary),
      kind: same(clockTime(end)),
      actions: [{ name, act }],
    };
  };
  const games = catalog.map(({ label, demo }): Entry => ({
    group: 'games',
    label,
    kind: same(''),
    actions: [
      play(label.id),
      ...(demo ? [going('demo', label.id, 'Watch the demo', 'Voir la démo')] : []),
      ...(findEntry(label.id) || services.originals.has(label.id) ? [compare(label.id)] : []),
    ],
  }));
  const [unfinished, kept] = await Promise.all([library.unfinished(), listings.inMenu()]);
  const examples = ALL_EXAMPLES.map(({ label, file, kind, load }): Entry => {
    // Version 1.0 let a file of the same name take the example's address.
    const id = kept.some((listing) => idOf(listing) === file) ? EXAMPLE + file : file;
    return {
      group: 'examples',
      label,
      kind: same(kind),
      actions: [play(id), ...(load ? [compare(label.id)] : []), source(id)],
    };
  });
  const isListed = (game: string): boolean =>
    findEntry(game, catalog) !== undefined ||
    ALL_EXAMPLES.some(({ file }) => file === game) ||
    kept.some((listing) => idOf(listing) === game);
  // A listing from a link is in no menu, and has a line only while it is the last game played.
  const listed = unfinished.filter((card, index) => index === 0 || isListed(gameOf(card)));
  const older = listed
    .filter((card) => !findEntry(gameOf(card), catalog))
    .slice(MOST_LISTINGS_TO_RESUME);
  const toResume = listed.filter((card) => !older.includes(card));
  const own = kept.map((listing): Entry => {
    const [{ name }, id] = [listing, idOf(listing)];
    const undo = async (): Promise<void> => {
      await listings.keep(listing, undefined, listing.updated);
      router.go(router.route);
    };
    const forget = async (): Promise<void> => {
      await listings.forget(id);
      router.go(router.route);
      notices.tell(
        { en: `${name} is removed from the menu.`, fr: `${name} est retiré du menu.` },
        { lasting: true, actions: [{ words: { en: 'Undo', fr: 'Annuler' }, act: undo }] },
      );
    };
    return {
      group: 'own',
      label: plainLabel(id, same(name), {
        en: 'A program of yours.',
        fr: 'Un de vos programmes.',
      }),
      kind: same(''),
      actions: [
        play(id),
        source(id),
        { name: { en: 'Remove from the menu', fr: 'Retirer du menu' }, act: forget },
      ],
    };
  });
  const chooseFolder = (): Promise<unknown> =>
    import('../dialogs/folder-buttons.ts').then(
      (folders) => folders.chooseFolder(services),
      (error: unknown) => notices.fail(error),
    );
  const title = { en: 'Open a file...', fr: 'Ouvrir un fichier...' };
  const open: Entry = {
    group: 'create',
    label: plainLabel('open', title, {
      en: 'Pascal, BASIC, JavaScript, French pseudo-code, a zip or a tape. For a folder, press →. You can also drop or paste it on the page.',
      fr: 'Pascal, BASIC, JavaScript, zip, pseudo-code ou cassette. Pour un dossier, tapez →. Vous pouvez aussi le déposer ou le coller sur la page.',
    }),
    kind: same(''),
    actions: [
      { name: title, act: chooseFile },
      { name: { en: 'Open a folder...', fr: 'Ouvrir un dossier...' }, act: chooseFolder },
    ],
  };
  const name = { en: 'New program...', fr: 'Nouveau programme...' };
  const act = (): Promise<void> =>
    import('../dialogs/new-program.ts').then(
      ({ newProgram }) => newProgram(services),
      (error: unknown) => notices.fail(error),
    );
  const create: Entry = {
    group: 'create',
    label: plainLabel('new', name, {
      en: 'Write, run and debug your own.',
      fr: 'Écrivez, exécutez et déboguez le vôtre.',
    }),
    kind: same(''),
    actions: [{ name, act }],
  };
  const prompt: Entry = {
    group: 'create',
    label: PROMPT.label,
    kind: same('Ok'),
    actions: [
      {
        name: PROMPT.label.title,
        // Eighty columns are too small to read on a phone.
        act: () => play(PROMPT.label.id).act(innerWidth < 600 ? ['/40'] : []),
      },
    ],
  };
  return [...toResume.map(resume), ...games, create, prompt, open, ...own, ...examples];
}
