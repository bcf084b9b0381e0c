// Angular's service worker caches and updates the app, and shows push messages. This goes in front of
// it, to keep it away from the server's own addresses, and to open the app when it gives up.

/** The browser handles these itself: none is cached, and no download or long poll hangs on a worker. */
const SERVER_PATH = /^\/(api|socket\.io|console)(\/|$)/i;
const PATIENCE_MS = 3000;

const stored = (path) => caches.match(path, { ignoreVary: true }).catch(() => undefined);

/**
 * After a failed check for a release, such as a proxy's 502 or a download that broke off, Angular's
 * worker sends every new tab to the network, which is just then likely to be down or to hang.
 */
async function pageOrStored(answer) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([answer, late]).catch(() => undefined);
  return page && page.status < 500 ? page : ((await stored('/index.html')) ?? answer);
}

self.addEventListener('fetch', (event) => {
  const { pathname } = new URL(event.request.url);
  if (SERVER_PATH.test(pathname)) {
    event.stopImmediatePropagation();
    return;
  }
  const respond = event.respondWith.bind(event);
  // Scripts, styles and fonts are named by their content, so any release's copy of a file will do.
  event.respondWith = (answer) =>
    respond(
      event.request.mode === 'navigate'
        ? pageOrStored(answer)
        : stored(pathname).then((file) => file ?? answer),
    );
});

importScripts('ngsw-worker.js');
