// Angular's service worker caches and updates the app, and shows push messages. This goes in front of
// it, to keep it away from the server's own addresses, and to open the app when it gives up.

/** The browser handles these itself: none is cached, and no download or long poll hangs on a worker. */
const SERVER_PATH = /^\/(api|socket\.io|console)(\/|$)/i;
const PATIENCE_MS = 3000;

const stored = (file) => caches.match(file, { ignoreVary: true }).catch(() => undefined);

/**
 * After a failed check for a release, such as a proxy's 502 or a download that broke off, Angular's
 * worker sends every new tab to the network, which is just then likely to be down or to hang.
 */
async function pageOrStored(answer) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([answer, late]).catch(() => undefined);
  return page && page.status < 500 ? page : ((await stored('/index.html')) ?? answer);
}

/**
 * Scripts, styles and fonts are named by their content, so any release's copy will do. On localhost
 * Angular's worker answers nothing until it has stored everything, which only `fetch()` waits for.
 */
async function fileFor(request, answer) {
  return (await stored(request)) ?? (request.destination ? fetch(request) : answer);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (SERVER_PATH.test(new URL(request.url).pathname)) {
    event.stopImmediatePropagation();
    return;
  }
  const respond = event.respondWith.bind(event);
  event.respondWith = (answer) => {
    // Its work goes on even if its answer is not used.
    event.waitUntil(answer);
    respond(request.mode === 'navigate' ? pageOrStored(answer) : fileFor(request, answer));
  };
});

importScripts('ngsw-worker.js');
