// The elements of a bare screen. They are in a shadow tree, which keeps our styles and the page's
// apart.

import type { Locale } from '../../console/text/locale.ts';
import { Keyboard } from '../input/keyboard.ts';
import { TouchKeys } from '../input/touch-keys.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, LocaleSetting } from '../page/locale.ts';
import { Notices } from '../page/notices.ts';
import type { InputRouter } from '../player/input-router.ts';
import { Monitor } from '../screen/monitor.ts';
import fonts from '../styles/fonts.css?inline';
import styles from './embed.css?inline';

const NAME = {
  en: 'Program screen. Keys go to the program; Tab leaves.',
  fr: 'Écran du programme. Les touches vont au programme ; Tab en sort.',
};

/** A font that is declared in a shadow tree is ignored. */
const FONTS = element('style', {}, fonts);

export class Frame {
  readonly element = element('div');
  readonly monitor = new Monitor();
  readonly caption = element('p', { class: 'co40-state', role: 'status' });
  readonly locale: LocaleSetting;
  readonly notices: Notices;
  readonly keys: TouchKeys;
  readonly keyboard: Keyboard;

  constructor(inputs: () => InputRouter | undefined, signal: AbortSignal, language?: Locale) {
    const root = box('console');
    this.locale = new LocaleSetting(root, language);
    this.notices = new Notices(this.locale);
    this.keys = new TouchKeys(inputs, this.locale);
    this.keyboard = new Keyboard(root, inputs, signal);
    const { field } = this.keyboard;
    bindWords(field, NAME, 'aria-label');
    const screen = box('bare', field, this.monitor.element, this.caption);
    this.notices.showIn(screen);
    root.append(screen, this.keys.element, this.notices.spoken);

    // With no button to go to, a program that took Tab would trap the reader.
    root.addEventListener(
      'keydown',
      (event) => event.key === 'Tab' && event.stopPropagation(),
      true,
    );
    // The page's own shortcuts do not get a key that the program has taken.
    root.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
    // The on-screen keys show only while the screen has the focus, so they must not take it.
    this.keys.element.addEventListener('mousedown', (event) => event.preventDefault());

    if (!FONTS.isConnected) document.head.append(FONTS);
    this.element.attachShadow({ mode: 'open' }).append(element('style', {}, styles), root);
    signal.addEventListener('abort', () => {
      this.monitor.dispose();
      this.element.remove();
    });
  }
}
