// Share: the whole tape in an address, with no server behind it.

import { packTape } from '../../tape/link.ts';
import type { Run } from '../../playback/run.ts';
import { writeTape } from '../../tape/write.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { bindWords } from '../page/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import { addressOf } from '../routes.ts';
import type { Services } from '../services.ts';
import { fileStem, showDialog } from './dialog.ts';

/** Browsers take far more, but mail and chat programs cut long links. */
const LONGEST_LINK = 32_000;

const TITLE = { en: 'Share this game', fr: 'Partager cette partie' };

export function share(services: Services, { tape, time }: Run): void {
  const asFile = button(
    { icon: 'download', words: { en: 'Download the tape', fr: 'Télécharger la cassette' } },
    () => download(`${fileStem(tape.header)}.tape`, writeTape(tape)),
  );
  const packed = packTape(tape);
  // A host's page would ignore the link, and a file's address means nothing on another disk.
  const hasAddress = services.router.ownsAddress && location.protocol !== 'file:';
  if (packed.length > LONGEST_LINK || !hasAddress) {
    const reason = hasAddress
      ? {
          en: 'This tape is too long for a link (over 32,000 characters). Send it as a file: it plays when dropped on the page.',
          fr: 'Cette cassette est trop longue pour un lien (plus de 32 000 caractères). Envoyez le fichier : il se joue une fois déposé sur la page.',
        }
      : {
          en: 'Send the tape as a file: it plays when dropped on the console.',
          fr: 'Envoyez le fichier : il se joue une fois déposé sur la console.',
        };
    showDialog(services, TITLE, element('p', {}, reason), box('row', asFile));
    return;
  }

  const link = element('input', {
    type: 'text',
    readonly: '',
    'aria-label': { en: 'Link', fr: 'Lien' },
  });
  const atMoment = element('input', { type: 'checkbox' });
  const outcome = element('p', { role: 'status' });
  const refresh = (): void => {
    const at = atMoment.checked ? time : undefined;
    link.value = location.href.split('#')[0] + addressOf({ view: 'tape', name: packed, at });
    bindWords(outcome, {
      en: `${link.value.length} characters.`,
      fr: `${link.value.length} caractères.`,
    });
  };
  const copy = button(
    { icon: 'share', words: { en: 'Copy the link', fr: 'Copier le lien' } },
    async () => {
      link.select();
      try {
        await navigator.clipboard.writeText(link.value);
        bindWords(outcome, { en: 'Copied.', fr: 'Copié.' });
      } catch {
        bindWords(outcome, {
          en: 'The link is selected: copy it yourself.',
          fr: 'Le lien est sélectionné : copiez-le vous-même.',
        });
      }
    },
  );
  atMoment.addEventListener('change', refresh);
  link.addEventListener('focus', () => link.select());
  refresh();
  showDialog(
    services,
    TITLE,
    element(
      'p',
      {},
      {
        en: 'The link holds the whole tape. Whoever opens it can watch, rewind and take over.',
        fr: 'Le lien contient toute la cassette. Qui l’ouvre peut la regarder, la rembobiner et prendre la main.',
      },
    ),
    link,
    element('label', {}, atMoment, {
      en: `Open at ${clockTime(time)}`,
      fr: `Ouvrir à ${clockTime(time)}`,
    }),
    box('row', copy, asFile),
    outcome,
  );
  copy.focus();
}
