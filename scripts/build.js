// npm run build: the site and its embedding script, the single file, the library and the command
// line, all in dist/.
// One process does them all, since starting Vite costs as much as a build.
import './set-up.js';

const { build } = await import('vite');

const CONFIGS = [
  'vite.config.ts',
  'config/vite.embed.ts',
  'config/vite.single.ts',
  'config/vite.package.ts',
  'config/vite.cli.ts',
];

for (const configFile of CONFIGS) await build({ configFile, logLevel: 'warn' });
