// Angular's service worker caches and updates the app, and shows push messages. This goes in front of
// it, to keep it away from the server's own addresses, to open the app when it gives up, and to
// bring the reader's language along to each new release.

/** The path that the server is under, such as `/games/sea`. Paths below are written without it. */
const BASE = new URL('.', location.href).pathname.slice(0, -1);
/** The app's own pages and files. Any other address may be another site's that lies under this one's path. */
const OWN_PAGE =
  /^\/(|about|account|admin|challenge|daily|inbox|index\.html|join|leaderboards|learn|local|match|ngsw|party|people|play|players|quick|replay|reset|room|solitaire|terminal|tournaments|watch)(\/|$)/i;
const OWN_FILE = /^\/(media\/|ngsw\/)?[^/]*$/;
/** The browser handles these itself: none is cached, and no download or long poll hangs on a worker. */
const SERVER_PATH = /^\/(api|socket\.io|console)(\/|$)/i;
/** It captures the language's code. */
const LANGUAGE_PATH = /^\/languages\/(\w+)-/;
/** The page stores its own language here, under the name that `ownName` gives. */
const LANGUAGE_CACHE = BASE ? `${BASE}:languages` : 'languages';
const PATIENCE_MS = 3000;

const stored = (file) => caches.match(file, { ignoreVary: true }).catch(() => undefined);
const storedPage = async () => (await stored('index.html')) ?? Response.error();

/**
 * After a failed check for a release, such as a proxy's 502 or a download that broke off, Angular's
 * worker sends every new tab to the network, which is just then likely to be down or to hang.
 */
async function pageOrStored(answer) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([answer, late]).catch(() => undefined);
  return page && page.status < 500 ? page : ((await stored('index.html')) ?? answer);
}

/**
 * Scripts, styles and fonts are named by their content, so any release's copy will do. On localhost
 * Angular's worker answers nothing until it has stored everything, which only `fetch()` waits for.
 */
async function fileFor(request, answer) {
  return (await stored(request)) ?? (request.destination ? fetch(request) : answer);
}

const pathOf = (request) =>
  new URL(request.url ?? request, location.href).pathname.slice(BASE.length);
const languageOf = (file) => LANGUAGE_PATH.exec(pathOf(file))?.[1];

/** Stores a release's files in whichever language is stored already. */
async function storeLanguageOf({ hashTable = {} }) {
  const cache = await caches.open(LANGUAGE_CACHE);
  const kept = await cache.keys();
  const missing = Object.keys(hashTable).filter(
    (path) =>
      kept.some((file) => languageOf(file) === languageOf(path)) &&
      !kept.some((file) => pathOf(file) === pathOf(path)),
  );
  await cache.addAll(missing);
}

// Angular's worker learns of a release only once the language is stored, so it never moves to one
// that could not open offline. Its own lazy groups carry over only files whose names stay the same.
const fromNetwork = self.fetch.bind(self);
self.fetch = async (request, options) => {
  const reply = await fromNetwork(request, options);
  if (reply.ok && pathOf(request) === '/ngsw.json')
    await storeLanguageOf(
      await reply
        .clone()
        .json()
        .catch(() => ({})),
    );
  return reply;
};

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (SERVER_PATH.test(pathOf(request))) {
    event.stopImmediatePropagation();
    return;
  }
  if (languageOf(request)) {
    event.stopImmediatePropagation();
    event.respondWith(stored(request).then((file) => file ?? fetch(request)));
    return;
  }
  const isPage = request.mode === 'navigate';
  if (!(isPage ? OWN_PAGE : OWN_FILE).test(pathOf(request))) {
    event.stopImmediatePropagation();
    if (isPage) event.respondWith(fetch(request).catch(storedPage));
    return;
  }
  const respond = event.respondWith.bind(event);
  event.respondWith = (answer) => {
    // Its work goes on even if its answer is not used.
    event.waitUntil(answer);
    respond(isPage ? pageOrStored(answer) : fileFor(request, answer));
  };
});

importScripts('ngsw-worker.js');
