// The lines of the library: tapes, damaged tapes, and saves that an import set aside.

import { findEntry } from '../../catalog.ts';
import { InputError, type Localized } from '../../console/text/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import { writeTape } from '../../tape/write.ts';
import { button, type ButtonFace } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import type { IconName } from '../page/icons.ts';
import { formatDate, type Say } from '../page/locale.ts';
import type { Services } from '../services.ts';
import { branchesOf } from '../storage/branches.ts';
import { damagedTape } from '../storage/damage.ts';
import type { Save, TapeCard } from '../storage/database.ts';
import { gameOf } from '../storage/projects.ts';
import { bringBack, discard, setAside } from '../storage/set-aside.ts';
import type { Deletable } from './deletable.ts';
import { fileStem } from './dialog.ts';
import { outgoingCopy } from './outgoing.ts';

const NAME_TO_KEEP = { en: 'Name it to keep it', fr: 'La nommer pour la garder' };
const IMPORTED = { en: 'Imported, and kept', fr: 'Importée, et gardée' };
const LEFT_BEHIND = { en: 'left behind', fr: 'abandonnée' };

const face = (icon: IconName, en: string, fr: string): ButtonFace => ({
  icon,
  iconOnly: true,
  words: { en, fr },
});

const dateOf = ({ locale }: Services, moment: number): string =>
  formatDate(moment, locale.current, 'medium');

const titleOf = ({ catalog, locale }: Services, cart: string): string =>
  locale.say(findEntry(cart, catalog)?.label.title ?? cart);

/** What tells a tape from the others of its game, if there are others. */
function describeBranch(card: TapeCard, cards: readonly TapeCard[], say: Say): string | undefined {
  const branches = branchesOf(card, cards);
  if (branches.length < 2) return undefined;
  const number = `${branches.indexOf(card) + 1}/${branches.length}`;
  const name = card.name ? undefined : branches.find((other) => other.name)?.name;
  const at = card.branch && clockTime(card.branch.at);
  const words: (Localized | undefined)[] = [
    name
      ? { en: `Branch ${number} of “${name}”`, fr: `Branche ${number} de « ${name} »` }
      : { en: `Branch ${number}`, fr: `Branche ${number}` },
    at ? { en: `from ${at}`, fr: `depuis ${at}` } : undefined,
    card.leftBehind ? LEFT_BEHIND : undefined,
  ];
  return words.flatMap((part) => (part ? say(part) : [])).join(', ');
}

export function tapeLine(
  services: Services,
  card: TapeCard,
  cards: readonly TapeCard[],
): Deletable {
  const { library, router } = services;
  const { id, cart, end, inputs } = card;
  const [title, date] = [titleOf(services, cart), dateOf(services, card.updated)];
  const name = element('input', {
    type: 'text',
    maxlength: 80,
    placeholder: card.imported ? IMPORTED : NAME_TO_KEEP,
    'aria-label': { en: `Name of ${title}, ${date}`, fr: `Nom de ${title}, ${date}` },
  });
  name.value = card.name ?? '';
  name.addEventListener('input', () => void library.rename(id, name.value.trim() || undefined));

  const branch = describeBranch(card, cards, services.locale.say);
  const text = box(
    'tape-text',
    element('p', {}, element('b', {}, title), ` ${clockTime(end)} · ${date}`),
    branch === undefined ? undefined : element('p', {}, branch),
    name,
  );
  const save = async (): Promise<void> => {
    try {
      const stored = await library.read(id);
      if (stored)
        download(
          `${fileStem(stored.tape.header, stored.card.name)}.tape`,
          writeTape(await outgoingCopy(stored.tape, services.notices)),
        );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      text.replaceChildren(element('p', { role: 'alert' }, error.words));
    }
  };
  const resume = button(face('record', 'Resume', 'Reprendre'), () =>
    router.go({ view: 'play', name: gameOf(card), recording: id }),
  );
  resume.disabled = !card.resumable || inputs === 0;
  return {
    text,
    buttons: [
      button(face('play', 'Play', 'Lecture'), () => router.go({ view: 'watch', name: id })),
      resume,
      button(face('download', 'Download', 'Télécharger'), save),
    ],
    remove: () => library.remove(id),
    isPrecious: () => name.value.trim() !== '',
  };
}

export function damagedLine({ library }: Services, card: Pick<TapeCard, 'id'>): Deletable {
  return {
    text: box('tape-text', element('p', {}, damagedTape(card, card.id).words)),
    buttons: [],
    remove: () => library.remove(card.id),
  };
}

export function asideLine(services: Services, save: Save, onUsed: () => unknown): Deletable {
  const { saves } = services;
  const title = titleOf(services, save.owner.replace(/^(listing|guest):/, ''));
  const use = button({ words: { en: 'Use this one', fr: 'Utiliser celle-ci' } }, async () => {
    use.disabled = true;
    await bringBack(saves, save);
    onUsed();
  });
  return {
    text: box(
      'tape-text',
      element('p', {}, element('b', {}, title), ` ${save.key} · ${dateOf(services, save.updated)}`),
    ),
    buttons: [use],
    async remove() {
      await discard(saves, save);
      return () => saves.offer(setAside(save));
    },
  };
}
