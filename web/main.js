// Loads the program, and passes on what happens to the page.

import { download, openDisk } from "./disk.js";
import init, { start } from "./quintet.js";
import sizes from "./sizes.js";

const [canvas, cover, words, bar] = ["canvas", "#cover", "#words", "progress"].map((it) => document.querySelector(it));
const MOST_DROPPED_BYTES = 128 << 20;

function coverWith(line) {
  [cover.hidden, bar.hidden, words.textContent] = [false, true, line];
}

async function run() {
  let started;
  const ready = new Promise((resolve) => (started = resolve));
  globalThis.quintetDisk = await openDisk(sizes, (line) => ready.then((quintet) => quintet.notify(line)));

  // It is packed, so that it is small on any server.
  const packed = await download("quintet.bin", sizes["quintet.bin"], (share) => (bar.value = share));
  const code = packed.body.pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: new Response(code, { headers: { "Content-Type": "application/wasm" } }) });
  const quintet = (globalThis.quintet = await start(canvas, crypto.getRandomValues(new Uint32Array(1))[0]));
  started(quintet);
  cover.hidden = true;
  canvas.focus();

  addEventListener("gamepadconnected", () => quintet.wake());
  addEventListener("pagehide", () => quintet.hide());
  addEventListener("visibilitychange", () => document.hidden && quintet.hide());
  addEventListener("error", () => quintet.panic() && coverWith(`This is a bug. Reload to go on. ${quintet.panic()}`));
  const drop = async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (!file) return;
    // One byte more than the limit is enough for the program to name it.
    quintetDisk.set(`dropped/${file.name}`, new Uint8Array(await file.slice(0, MOST_DROPPED_BYTES + 1).arrayBuffer()));
    quintet.open(`dropped/${file.name}`);
    canvas.focus();
  };
  addEventListener("drop", drop, { capture: true });
}

/** Two tabs would undo each other's saves, so the second waits for the first to close. */
async function runAlone() {
  if (!navigator.locks) return run();
  const waiting = setTimeout(() => (words.textContent = "Quintet is open in another tab. It starts here when that closes."), 1500);
  await navigator.locks.request("quintet", async () => {
    clearTimeout(waiting);
    await run();
    await new Promise(() => {});
  });
}

runAlone().catch((error) => coverWith(`Quintet cannot start here: ${error.message ?? error}`));
