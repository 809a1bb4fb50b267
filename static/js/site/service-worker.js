/**
 * Keeps the site's files in the browser, so that after one visit the site needs no network.
 *
 * A file under `static/` has a hash in its path, and never changes, so the kept copy is always
 * right. A page is asked of the host first, so a new upload of the site shows at once. The old
 * site's files are dropped only when all of the new one's have been kept.
 */

// TypeScript is set up for pages, and does not know a service worker's own names.
const scope = /** @type {any} */ (self);
/** @type {string} The address of the site. A host may have several sites, each with its own cache. */
const ROOT = scope.registration.scope;
const CACHE = `word-ladders ${ROOT}`;
// On a network that is there in name only, we soon give the kept page instead.
const PATIENCE_MS = 3000;

/** @type {Map<string, Promise<void>>} The files that are being put into the cache. */
const beingKept = new Map();

/**
 * A file from the cache, or else from the host, and then it is kept too.
 * @param {string} address
 */
async function fileAt(address) {
  const cache = await caches.open(CACHE);
  await beingKept.get(address);
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(address);
  if (isAFile(response)) {
    // If the browser has no room, the file is still given to the page.
    const keeping = cache.put(address, response.clone()).catch(() => {});
    beingKept.set(address, keeping);
    keeping.then(() => beingKept.delete(address));
  }
  return response;
}

/**
 * A host or a hotel's network may send a page of its own in place of a file, and that must not be
 * kept. Our only pages under `static/` are ready-made replies.
 * @param {Response} response
 */
function isAFile({ ok, redirected, headers, url }) {
  const isAPage = headers.get("Content-Type")?.startsWith("text/html");
  return ok && !redirected && (!isAPage || url.endsWith(".html"));
}

/**
 * A page from the host, or else the kept one. A page is the same whatever its query string.
 * @param {Request} request
 */
async function pageFor(request) {
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  const cache = await caches.open(CACHE);
  const kept = await cache.match(address, { ignoreVary: true });
  if (!kept) {
    const lacksOnlyItsSlash = await cache.match(`${address}/`, { ignoreVary: true });
    return lacksOnlyItsSlash ? Response.redirect(`${address}/${search}`) : fetch(request);
  }
  const fromHost = fetch(address, { cache: "no-cache", redirect: "manual" }).then(
    (response) => (response.status >= 500 ? kept : response),
    () => kept,
  );
  return Promise.race([fromHost, new Promise((wake) => setTimeout(wake, PATIENCE_MS, kept))]);
}

/**
 * Keeps every file and page of a site, and then drops those of any earlier site. It fails, and
 * drops nothing, if some cannot be had or if the host has a newer site by now.
 * @param {string} folder The address of the site's own folder, which holds the site's hash.
 */
async function keepSite(folder) {
  const cache = await caches.open(CACHE);
  const listAddress = `${folder}/to-keep.json`;
  if (await cache.match(listAddress, { ignoreVary: true })) return; // It is kept last of all.
  const list = await fetch(listAddress);
  /** @type {{files: string[], pages: string[]}} */
  const { files, pages } = await list.clone().json();

  await Promise.all(files.map((path) => keepFile(cache, ROOT + path)));
  const responses = await Promise.all(pages.map((path) => pageOfSite(ROOT + path, folder)));
  await Promise.all(pages.map((path, index) => cache.put(ROOT + path, responses[index])));

  const wanted = new Set([...files, ...pages].map((path) => ROOT + path));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request, { ignoreVary: true });
  }
  await cache.put(listAddress, list);
}

/** @type {(cache: Cache, address: string) => Promise<void>} */
async function keepFile(cache, address) {
  const isKept = async () => (await cache.keys(address, { ignoreVary: true })).length > 0;
  await beingKept.get(address);
  if (await isKept()) return;
  await (await fileAt(address)).arrayBuffer();
  await beingKept.get(address);
  if (!(await isKept())) throw new Error(`Could not keep ${address}`);
}

/**
 * Fetches a page, and fails unless it is of the site that has this folder.
 * @type {(address: string, folder: string) => Promise<Response>}
 */
async function pageOfSite(address, folder) {
  const html = await (await fetch(address, { cache: "no-cache" })).text();
  if (!html.includes(folder.slice(ROOT.length))) throw new Error(`${address} is of another site`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(scope.clients.claim());
});
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(pageFor(event.request));
  else if (url.startsWith(`${ROOT}static/`)) event.respondWith(fileAt(url));
});
scope.addEventListener("message", (/** @type {any} */ event) => {
  const [page] = event.ports;
  const isKept = keepSite(event.data).then(
    () => true,
    () => false,
  );
  event.waitUntil(isKept.then((answer) => page.postMessage(answer)));
});
