// Loads the program, and passes on what happens to the page.

import build from "./build.js";
import { messageOf } from "./database.js";
import { openDisk } from "./disk.js";
import { download } from "./downloads.js";
import { readFile, readFolder } from "./dropped.js";
import { mirrorScreens } from "./mirror.js";
import { allowOffline, takeUpdate } from "./offline.js";
import init, { start } from "./quintet.js";
import { record } from "./recorder.js";
import { followFingers } from "./touch.js";
import { say } from "./words.js";

/** @typedef {import("./quintet.js").Quintet} Quintet */
/** @typedef {Awaited<ReturnType<typeof openDisk>>} Disk */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const words = /** @type {HTMLElement} */ (document.querySelector("#words"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const retry = /** @type {HTMLButtonElement} */ (document.querySelector("#cover button"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));

/** The key under which a page that lost its graphics tells the next one whether a run was being played. */
const RECOVER = "quintet-recover";
/** A page that loses its graphics again this soon after it began does not reload by itself. */
const SHORTEST_RECOVERY_MS = 20_000;

/** @param {string} line */
function coverWith(line) {
  cover.hidden = false;
  bar.hidden = true;
  words.textContent = line;
}

/** "true" or "false" for whether a run was being played, if the page before this one lost its graphics. */
function takeRecovery() {
  try {
    const wasPlaying = sessionStorage.getItem(RECOVER);
    sessionStorage.removeItem(RECOVER);
    return wasPlaying;
  } catch {
    return null;
  }
}

const recovery = takeRecovery();

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Loads the page again once all is stored, because nothing can be drawn any more.
 * @param {Disk} disk
 * @param {boolean} wasPlaying
 */
async function restart(disk, wasPlaying) {
  coverWith(say("page-graphics-saving"));
  if (!disk.database) return coverWith(say("page-graphics-lost"));
  while (!disk.database.isSaved) await sleep(50);
  coverWith(say("page-graphics-saved"));
  sessionStorage.setItem(RECOVER, String(wasPlaying));
  if (recovery === null || performance.now() > SHORTEST_RECOVERY_MS) location.reload();
}

/** Whether the canvas has lost its device. WebGPU says so only a moment after drawing has begun to fail. */
async function hasLostGraphics() {
  /** @typedef {{ getConfiguration?: () => { device: { lost: Promise<unknown> } } | null }} WebGpuContext */
  const webgpu = /** @type {WebGpuContext | null} */ (canvas.getContext("webgpu"));
  const lost = webgpu?.getConfiguration?.()?.device.lost;
  if (lost) return Promise.race([lost.then(() => true), sleep(2000).then(() => false)]);
  return canvas.getContext("webgl2")?.isContextLost() ?? false;
}

/** Browsers do not count a pad as a sign of life, so the screen is held awake while one is in use. */
function keepAwakeForPads() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let lastUse = 0;
  setInterval(async () => {
    const use = Math.max(0, ...(navigator.getGamepads?.() ?? []).map((pad) => pad?.timestamp ?? 0));
    const isInUse = use > lastUse;
    lastUse = use;
    if (!isInUse) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }, 20_000);
}

/**
 * @param {Quintet} quintet
 * @param {Disk} disk
 */
function listen(quintet, disk) {
  addEventListener("gamepadconnected", () => quintet.wake());
  addEventListener("blur", () => quintet.set_focus(false));
  addEventListener("pagehide", () => quintet.set_focus(false));
  addEventListener("focus", () => quintet.set_focus(true));
  addEventListener("pageshow", () => quintet.set_focus(document.hasFocus()));
  addEventListener("visibilitychange", () => quintet.set_focus(!document.hidden && document.hasFocus()));
  addEventListener("beforeunload", (event) => disk.database?.isFailing && event.preventDefault());
  addEventListener("error", async () => {
    if (!quintet.panic() || !cover.hidden) return;
    coverWith(say("page-stopped"));
    // Nothing can be saved after a panic, but a run is stored to its last whole second.
    if (await hasLostGraphics()) restart(disk, true);
    else coverWith(say("page-bug", { reason: quintet.panic() ?? "" }));
  });
  // These are the inspector's and the editor's keys.
  addEventListener("keydown", (event) => ["F1", "F2"].includes(event.key) && event.preventDefault(), { capture: true });
  canvas.addEventListener("webglcontextlost", () => quintet.lose_graphics());

  /**
   * @param {FileList | null | undefined} files
   * @param {FileSystemEntry | null} [entry] the first of them, if it was dropped
   */
  async function open(files, entry) {
    const file = files?.[0];
    if (!file) return;
    if (files.length > 1) quintet.notify(say("page-one-file", { file: file.name }));
    try {
      const reading = entry?.isDirectory ? readFolder(/** @type {FileSystemDirectoryEntry} */ (entry)) : readFile(file);
      quintet.open(disk.hold(file.name, await reading));
    } catch (error) {
      quintet.notify(say("page-cannot-read", { file: file.name, reason: messageOf(error) }));
    }
    picker.value = "";
    canvas.focus();
  }
  picker.addEventListener("change", () => open(picker.files));
  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    open(event.dataTransfer?.files, event.dataTransfer?.items[0]?.webkitGetAsEntry());
  }
  addEventListener("drop", drop, { capture: true });
  keepAwakeForPads();
}

/**
 * Opens the level, replay or room that follows the address's `#`. While the player is in a room on this page's relay, its
 * code stays in the address, so that a reload joins it again.
 * @param {Quintet} quintet
 */
function followAddress(quintet) {
  const join = () => {
    if (location.hash.length > 1) quintet.join(location.href);
  };
  join();
  addEventListener("hashchange", join);
  setInterval(() => {
    if (quintet.panic()) return;
    const link = new URL(quintet.room_link() ?? location.origin);
    const hash = link.origin === location.origin ? link.hash : "";
    if (hash !== location.hash) history.replaceState(null, "", location.pathname + location.search + hash);
  }, 500);
}

/**
 * Makes every pad that can rumble do so.
 * @param {number} strength from 0 to 1
 * @param {number} duration in milliseconds
 */
function quintetRumble(strength, duration) {
  for (const pad of navigator.getGamepads()) {
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength / 2 };
    // A pad that has no such motors refuses, and that is no fault.
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }
}

/**
 * Downloads something that the page cannot start without. After each failure, the player can have it tried again.
 * @param {string} url
 * @param {number} [size]
 */
async function downloadOrAsk(url, size) {
  for (;;) {
    words.textContent = say("page-loading");
    bar.hidden = false;
    retry.hidden = true;
    try {
      return await download(url, size, (share) => (bar.value = share));
    } catch {
      coverWith(say("page-download-failed"));
      retry.textContent = say("page-try-again");
      retry.hidden = false;
      retry.focus();
      await new Promise((resolve) => (retry.onclick = resolve));
    }
  }
}

/** On an exported site, the link that holds its game. */
async function fetchOwnGame() {
  const name = document.querySelector("meta[name=quintet-game]")?.getAttribute("content");
  if (!name) return undefined;
  return new TextDecoder().decode(await downloadOrAsk(name));
}

async function run() {
  /** @type {(quintet: Quintet) => void} */
  let started = () => {};
  /** @type {Promise<Quintet>} */
  const ready = new Promise((resolve) => (started = resolve));
  const disk = await openDisk(build.sizes, {
    tell: (line) => ready.then((quintet) => quintet.notify(line)),
    onWait: () => (words.textContent = say("page-other-tab")),
    chooseFile: () => picker.click(),
  });
  if (await takeUpdate()) return;
  /** @param {boolean} wasPlaying */
  const quintetRestart = (wasPlaying) => restart(disk, wasPlaying);
  /** @param {boolean} isOn */
  const quintetRecord = (isOn) => record(canvas, isOn);
  Object.assign(globalThis, { quintetDisk: disk, quintetRecord, quintetRestart, quintetRumble });

  // It is packed, so that it is small on any server.
  const packed = await downloadOrAsk(new URL("quintet.bin", import.meta.url).href, build.programBytes);
  const code = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: new Response(code, { headers: { "Content-Type": "application/wasm" } }) });
  const [entropy] = crypto.getRandomValues(new Uint32Array(1));
  const ownGame = await fetchOwnGame();
  const quintet = await start(canvas, entropy, location.origin + location.pathname, [...navigator.languages], ownGame);
  if (recovery !== null) quintet.recover(recovery === "true");
  Object.assign(globalThis, { quintet });
  started(quintet);
  cover.hidden = true;
  canvas.focus();
  listen(quintet, disk);
  followFingers(quintet, canvas);
  mirrorScreens(quintet);
  followAddress(quintet);
  // An exported site has no worker.
  if (!ownGame) allowOffline();
}

run().catch((error) => coverWith(say("page-cannot-start", { reason: messageOf(error) })));
