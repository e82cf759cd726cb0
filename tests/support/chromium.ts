// Finds a Chromium for the browser tests and benchmarks: the one that CO40_BROWSER names, one on
// PATH, or Playwright's own.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

export function findOnPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return (
    process.env.CO40_BROWSER || findOnPath(NAMES) || [chromium.executablePath()].find(existsSync)
  );
}

export function installChromium() {
  const cli = 'node_modules/playwright-core/cli.js';
  spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
    timeout: 300_000,
  });
  return findChromium();
}

export function launchChromium(executablePath = findChromium(), ...args: string[]) {
  return chromium.launch({ executablePath, args: ['--disable-quic', '--disable-gpu', ...args] });
}
