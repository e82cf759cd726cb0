// Starts the service worker (worker/sw.ts). It downloads the whole site, so it waits until the
// first screen is up and the first game has had time to load.

const HEAD_START = 3000;
const POLL_INTERVAL = 500;
/** Some views have no screen. */
const MAX_POLLS = 20;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function firstScreen(): Promise<void> {
  for (let polls = 0; polls < MAX_POLLS && !document.querySelector('.xterm-rows'); polls++) {
    await pause(POLL_INTERVAL);
  }
}

export async function workOffline(): Promise<void> {
  await firstScreen();
  await pause(HEAD_START);
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain http, or storage that is blocked: the console works all the same, while online.
  }
}
