// Help: the console's own keys.

import { controlOf, SHORTCUTS } from '../input/shortcuts.ts';
import { controlList, REPLAY_CONTROLS } from '../input/controls-card.ts';
import { element } from '../page/dom.ts';
import { legendOf } from '../page/legend.ts';
import type { Services } from '../services.ts';
import { showDialog } from './dialog.ts';

export function help(services: Services): void {
  const dialog = showDialog(
    services,
    { en: 'Help', fr: 'Aide' },
    element(
      'p',
      {},
      {
        en: 'Every game is recorded: drag the timeline to rewind it, then take over and play on. To run a Turbo Pascal program, a pseudo-code listing or a tape, drop or paste it on the page.',
        fr: 'Chaque partie est enregistrée : tirez la ligne de temps pour la rembobiner, puis prenez la main et continuez. Pour lancer un programme Turbo Pascal, un pseudo-code ou une cassette, déposez-le ou collez-le sur la page.',
      },
    ),
    element('h3', {}, { en: 'Buttons', fr: 'Boutons' }),
    legendOf(services.root),
    element('h3', {}, { en: 'At any time', fr: 'À tout moment' }),
    controlList(Object.values(SHORTCUTS).map(controlOf)),
    element(
      'p',
      {},
      {
        en: 'If Alt+Shift switches your keyboard’s layout, press Ctrl+comma, and then the letter or the arrow alone.',
        fr: 'Si Alt+Maj change la disposition de votre clavier, tapez Ctrl+virgule, puis la lettre ou la flèche seule.',
      },
    ),
    element('h3', {}, { en: 'In a replay', fr: 'En lecture' }),
    controlList(REPLAY_CONTROLS),
    element(
      'p',
      {},
      {
        en: 'A long press on the screen is a right click. The fonts are by VileR (int10h.org), under CC BY-SA 4.0.',
        fr: 'Un appui long sur l’écran vaut un clic droit. Les polices sont de VileR (int10h.org), sous licence CC BY-SA 4.0.',
      },
    ),
  );
  // Nothing in it takes the focus, and the keyboard must be able to scroll it.
  dialog.lastElementChild?.setAttribute('tabindex', '0');
}
