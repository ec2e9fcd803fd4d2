// The service worker, which lets the page start with no network.
//
// A worker belongs to one build. A new one downloads its build in the background, and takes over only when no page is
// being played, so an update never interrupts a run.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** The page stores what it downloads in the same cache. */
const openCache = () => caches.open(`quintet ${home}`);
const absolute = (/** @type {string} */ url) => new URL(url, home).href;

async function storedUrls() {
  const requests = await (await openCache()).keys();
  return new Set(requests.map((request) => request.url));
}

/**
 * Downloads those of some files that are not stored yet. It fails if any cannot be had.
 * @param {string[]} urls
 */
async function store(urls) {
  const cache = await openCache();
  const stored = await storedUrls();
  for (const url of urls.filter((url) => !stored.has(absolute(url)))) {
    await cache.add(url);
  }
}

/**
 * The files that some games need.
 * @param {(game: string) => boolean} isWanted
 */
function mediaOf(isWanted) {
  return BUILD.media.filter((file) => !file.isExtra && isWanted(file.game)).map((file) => file.url);
}

async function install() {
  await store(BUILD.app);
  if (!worker.registration.active) return;
  // This is an update, after which each game that played offline must still do so. A game counts as played if over a
  // quarter of its files are stored: one that was never opened has only its card and the files that games share.
  const stored = await storedUrls();
  const hasBeenPlayed = (/** @type {string} */ game) => {
    const own = mediaOf((owner) => owner === game);
    return own.filter((url) => stored.has(absolute(url))).length > own.length / 4;
  };
  const games = new Set(BUILD.media.map((file) => file.game));
  const played = [...games].filter(hasBeenPlayed);
  await store(mediaOf((game) => game === "" || played.includes(game)));
}

/** Removes the files of older builds. */
async function activate() {
  // A newer worker waits only for the pages that this one has, so it takes the page of the first visit too.
  await worker.clients.claim();
  const cache = await openCache();
  const current = new Set([...BUILD.app, ...BUILD.media.map((file) => file.url)].map(absolute));
  for (const url of await storedUrls()) {
    if (!current.has(url)) await cache.delete(url);
  }
}

/** @param {Request} request */
async function fromCache(request) {
  return (await (await openCache()).match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "store-all-games") event.waitUntil(store(mediaOf(() => true)));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.mode === "navigate" && [home, absolute("index.html")].includes(url)) {
    event.respondWith(new Response(BUILD.index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (BUILD.app.map(absolute).includes(url)) {
    event.respondWith(fromCache(event.request));
  }
});
