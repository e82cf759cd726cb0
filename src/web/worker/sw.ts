// The service worker: it stores the whole site, so that it works with no network.
//
// A new version stores its files beside the old ones, and takes over only when every tab has closed.
// That is when the old files go, so an open page can load its own chunks whatever its version.

/// <reference lib="webworker" />
import { getCacheKeyForURL, matchPrecache, precache } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** How long a bad connection may hold up the page. */
const NETWORK_TIMEOUT = 3000;

const { scope } = self.registration;

/** The server comes first: a reload then brings the latest version, or `npm start`'s on this port. */
async function page(request: Request): Promise<Response> {
  const online = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    online.catch(() => undefined),
    new Promise<void>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT)),
  ]);
  if (answer && answer.status < 400) return answer;
  return (await matchPrecache('index.html')) ?? online;
}

/** A file in `assets/` is named after its content, so any version's copy will do. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function otherFile(request: Request): Promise<Response> {
  return fetch(request).catch(async () => (await matchPrecache(request.url)) ?? Response.error());
}

precache(self.__WB_MANIFEST);

// The page that installed the first version needs no reload to work offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('assets/')) event.respondWith(asset(request));
  else if (getCacheKeyForURL(request.url)) event.respondWith(otherFile(request));
});
