// Makes the page one that can be installed, and that starts with no network. worker.js has the other half.

/** A worker that never takes over must not keep the page from starting. */
const LONGEST_TAKEOVER_MS = 3000;

/**
 * If a newer build has been downloaded, loads the page again from that. Call it before anything is played, and only in
 * the one tab that has the game open.
 * @returns {Promise<boolean>} whether the page is being loaded again
 */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting) return false;
  const hasTakenOver = await new Promise((resolve) => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && resolve(true));
    setTimeout(() => resolve(false), LONGEST_TAKEOVER_MS);
    waiting.postMessage("take-over");
  });
  if (hasTakenOver) location.reload();
  return hasTakenOver;
}

/** Registers the worker. Once the page is installed, all games are stored, and not only those that have been opened. */
export async function allowOffline() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  // There are no workers without HTTPS, or in some private windows. The page then needs the network, as any other does.
  const registration = await navigator.serviceWorker?.register("worker.js").catch(() => undefined);
  if (!registration) return;
  const { active } = await navigator.serviceWorker.ready;
  const storeAllGames = () => active?.postMessage("store-all-games");
  addEventListener("appinstalled", storeAllGames);
  if (matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches) storeAllGames();
}
