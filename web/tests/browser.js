// Opens target/site in a browser. `make test-web` builds it and runs the tests.
// BROWSER=firefox chooses Firefox, which needs a display. QUINTET names the native program, whose hashes the page's must equal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const GAMES = ["notlink", "invaders", "petbuilder", "knight", "snake"];
export const IS_FIREFOX = process.env.BROWSER === "firefox";
const TYPES = { html: "text/html", js: "text/javascript", json: "application/json", png: "image/png" };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);
const DESKTOP = { viewport: { width: 640, height: 384 }, locale: "en-GB" };

export const root = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const which = (program) => execFileSync("which", [program]).toString().trim();

function launch(graphics) {
  if (IS_FIREFOX) {
    const executablePath = process.env.FIREFOX ?? which("firefox-esr");
    return firefox.launch({ channel: "moz-firefox", executablePath, headless: false, firefoxUserPrefs: { "webgl.force-enabled": true } });
  }
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const webgpu = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-webgpu-adapter=swiftshader", "--use-vulkan=swiftshader"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? which("chromium"), args: graphics === "webgpu" ? [...args, ...webgpu] : args });
}

const browsers = {};
const browserFor = (graphics) => (browsers[graphics] ??= launch(graphics));
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/** The browser logs each download that fails. Some tests make them fail, and a reload breaks off those under way. */
const isNetworkError = (text) => /Failed to load resource|net::ERR|Manifest|fetching the script|Error in input stream/.test(text);

/**
 * Serves the site until the test ends. `served` lists each request's path and length. A test may set `answer`, which is
 * given the path and the file's bytes, and returns other bytes, or null to break the connection.
 */
export async function serveSite(context) {
  const site = { served: [], answer: (_, bytes) => bytes };
  const server = createServer(async ({ url }, response) => {
    const name = url === "/" ? "/index.html" : url;
    const bytes = await site.answer(name, await readFile(root(`target/site${name}`)).catch(() => undefined));
    if (bytes === null) return response.destroy();
    site.served.push([name, bytes?.length ?? 0]);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[name.split(".").pop()] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close().closeAllConnections());
  site.address = `http://127.0.0.1:${server.address().port}/`;
  return site;
}

/** A page that is being loaded again has no report yet. */
function whileLoading(error) {
  if (!/context was destroyed|cannot find context|no such frame/i.test(error.message)) throw error;
  return "{}";
}

/** A page on the launcher or at a `link`, in a profile of its own. `prepare` runs in it before the program does, and
 * `beforeLoad` is given the page before that. */
export async function open(context, options = {}) {
  const { graphics = "webgl2", prepare = () => {}, link, device = DESKTOP, beforeLoad, waits = true } = options;
  const profile = await (await browserFor(graphics)).newContext(device);
  const page = await profile.newPage();
  const errors = [];
  const note = (text) => isNetworkError(text) || errors.push(text);
  page.on("pageerror", (error) => note(error.message));
  page.on("console", (line) => line.type() === "error" && note(line.text()));
  context.after(async () => {
    await profile.close();
    assert.deepEqual(errors, []);
  });
  const report = async () => JSON.parse(await page.evaluate(() => globalThis.quintet?.report() ?? "{}").catch(whileLoading));
  const until = async (what, holds) => {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end && errors.length === 0; await page.waitForTimeout(100)) {
      const now = await report();
      if (holds(now)) return now;
    }
    assert.fail(`still waiting for ${what}: ${errors} ${JSON.stringify(await report()).slice(0, 300)}`);
  };
  const screen = (name) => until(name, (now) => now.screen === name);
  const frames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(frames);
  };
  /** Chooses the item of the menu whose label holds some text. */
  const choose = async (label) => {
    const matches = (text) => text.toLowerCase().includes(label.toLowerCase());
    const { menu } = await until(label, (now) => now.menu?.some(matches));
    await page.evaluate((index) => quintet.activate(index), menu.findIndex(matches)).then(frames);
  };
  /** Opens a room for Invaders' Classic, whose runs are short. */
  const host = async () => {
    await press("ArrowRight");
    await choose("together");
    for (const mode of ["Arcade", "Blitz"]) await choose(`Mode: ${mode}`);
    await choose("Host");
    await page.waitForURL(/#\w{10}$/);
  };
  const drop = (name, bytes) =>
    page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...bytes]],
    );
  // Firefox also runs it in the blank page that it starts on, which lacks much of the API.
  await page.addInitScript(`if (location.protocol === "http:") (${prepare})();`);
  await beforeLoad?.(page);
  await page.goto(link ?? (await serveSite(context)).address);
  if (waits) {
    await until("the program", (now) => now.screen);
    assert.ok(await page.evaluate((kind) => !!document.querySelector("canvas").getContext(kind), graphics), graphics);
  }
  const notice = (words) => until(words, (now) => now.notices?.some((line) => line.includes(words)));
  /** Plays a second of Invaders. */
  const play = async () => {
    await press("ArrowRight", "Enter");
    await screen("menu");
    await press("s");
    await until("play", (now) => now.run?.tick > 60);
  };
  return { page, report, until, screen, press, choose, host, drop, notice, play, errors };
}
