// xterm.js is most of what a first visit downloads, and it comes with the long names of its private
// members. They all start with `_`, so the minifier can shorten them as it does variables.

import { minify, type Plugin } from 'vite';

/** What the fit addon reaches from outside. */
const SHARED = ['_core', '_renderService'];

export const shortenXterm: Plugin = {
  name: 'co40-shorten-xterm',
  apply: 'build',
  transform: {
    filter: { id: /@xterm\/xterm\/lib\/xterm\.mjs$/ },
    async handler(source, id) {
      const mangleProps = { include: /^_[a-z]/i, reserved: SHARED };
      const { code } = await minify(id, source, { module: true, mangleProps });
      return { code, map: null };
    },
  },
};
