// Starts the service worker (worker/sw.ts). It downloads the whole site, so it waits until the
// first screen is up and the first game has had time to load.

const HEAD_START = 3000;
const LOOK_EVERY = 500;
/** Some views have no screen. */
const MOST_LOOKS = 20;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function firstScreen(): Promise<void> {
  for (let looks = 0; looks < MOST_LOOKS && !document.querySelector('.xterm-rows'); looks++) {
    await pause(LOOK_EVERY);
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
