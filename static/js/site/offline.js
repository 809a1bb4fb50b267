/**
 * The page's side of `service-worker.js`, which makes the site work with no network.
 *
 * A browser allows a service worker only over HTTPS, or on this computer. Without one the site works
 * all the same, but only while it is online.
 */

import { FOLDER, ROOT } from "./root.js";

// Python's download waits this long at most for the service worker to start.
const PATIENCE_MS = 1500;
// If the network fails while the site is being kept, we try again this often, and this many times.
const RETRY_MS = 20_000;
let retriesLeft = 15;

/** @returns {Promise<ServiceWorker | null>} It is null if none can be had just now. */
async function startServiceWorker() {
  try {
    await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
    return (await navigator.serviceWorker.ready).active;
  } catch {
    // With no network, the one from an earlier visit may still be there.
    return navigator.serviceWorker?.controller ?? null;
  }
}

/** Call this before Python is downloaded. Its files are then kept as they pass, and come only once. */
export async function startKeepingFiles() {
  if (navigator.serviceWorker?.controller) return;
  await Promise.race([startServiceWorker(), new Promise((wake) => setTimeout(wake, PATIENCE_MS))]);
}

/** Has the rest of the site fetched and kept. Once it all is, the page is marked `data-offline`. */
export async function keepSiteOffline() {
  if (!navigator.serviceWorker) return;
  const { port1: ours, port2: theirs } = new MessageChannel();
  ours.onmessage = ({ data: isKept }) => {
    if (isKept) document.documentElement.dataset.offline = "ready";
    else tryAgainLater();
  };
  const serviceWorker = await startServiceWorker();
  if (serviceWorker) serviceWorker.postMessage(FOLDER, [theirs]);
  else tryAgainLater();
}

function tryAgainLater() {
  retriesLeft -= 1;
  if (retriesLeft >= 0) setTimeout(keepSiteOffline, RETRY_MS);
}
