// `co40/embed`: one program on a bare screen, with none of our games. Importing it defines
// `<co40-screen>`, so it can be imported only in a browser.

import { ScreenElement } from './element.ts';

export type { ScreenElement } from './element.ts';
export { type MountedScreen, mountScreen } from './mount.ts';
export type { ScreenOptions } from './options.ts';

declare global {
  interface HTMLElementTagNameMap {
    'co40-screen': ScreenElement;
  }
}

// A page of several posts may load the script from several addresses.
if (!customElements.get('co40-screen')) customElements.define('co40-screen', ScreenElement);
