// The page with a keyboard, a mouse or a pad.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { GAMES, IS_FIREFOX, open, root } from "./browser.js";

const USES_FILE_DIALOGS = { skip: IS_FIREFOX && "Playwright cannot answer Firefox's file dialog, or take its downloads" };
const needs = (graphics) => ({ skip: IS_FIREFOX && graphics === "webgpu" && "Firefox has no WebGPU on Linux" });

const MOVES = {
  notlink: ["New adventure", "d", (state) => state.player.x],
  invaders: ["Classic", "d", (state) => state.ship.x],
  petbuilder: ["Classic", "d", (state) => state.player.x],
  knight: ["New game", "d", (state) => state.player.x],
  snake: ["Orchard Run", "w", (state) => state.speed],
};

[...GAMES.map((game) => [game, "webgl2"]), ["knight", "webgpu"], ["snake", "webgpu"]].forEach(([game, graphics]) =>
  test(`${game} answers to keys on ${graphics}, and continues after a reload`, needs(graphics), async (context) => {
    const { page, until, screen, press, choose } = await open(context, { graphics });
    const [opening, key, figure] = MOVES[game];
    await press(...Array(GAMES.indexOf(game)).fill("ArrowRight"), "Enter");
    await screen("menu");
    await choose(opening);
    const first = await until("play", (now) => now.run?.game === game && now.run.tick > 20 && now.run.state.phase !== "countdown" && now.run.state.clock !== 0);
    await page.keyboard.down(key);
    await until("a move", (now) => figure(now.run.state) > figure(first.run.state) + 0.5);
    await page.keyboard.up(key);
    await press("p");
    const left = await screen("pause");
    await page.waitForTimeout(500);
    await page.reload();
    await screen("launcher");
    await press("Enter");
    // A continued run does not start its last tick's sounds again.
    assert.deepEqual((await screen("pause")).run, { ...left.run, sounds: [] });
  }),
);

test("a dropped replay ends on the hash that it does natively", async (context) => {
  const { page, until, drop } = await open(context);
  for (const game of GAMES) {
    const file = root(`tests/fixtures/${game}.replay`);
    const native = JSON.parse(execFileSync(process.env.QUINTET, ["replay", file, "--verify"]));
    await drop("game.replay", await readFile(file));
    await until(game, (now) => now.screen === "replay" && now.run.game === game);
    await page.mouse.click(463, 346, { delay: 50 });
    assert.equal((await until("its end", (now) => now.run.tick === native.tick)).run.hash, native.hash, game);
  }
});

test("a horde ends on the same hash with the page's vector instructions as with the processor's", async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "quintet-"));
  context.after(() => rm(folder, { recursive: true }));
  const { page } = await open(context);
  const horde = ["run", "petbuilder", "--mode", "swarm", "--bot", "--set", "swarm.first=100000"];
  // The time to load is the same for both lengths, so the difference is that of the ticks.
  const seconds = { page: 0, native: 0 };
  for (const [ticks, sign] of [[60, -1], [360, 1]]) {
    const file = join(folder, `${ticks}.replay`);
    execFileSync(process.env.QUINTET, [...horde, "--ticks", String(ticks), "--record", file]);
    const start = performance.now();
    const native = JSON.parse(execFileSync(process.env.QUINTET, ["replay", file, "--verify"], { env: { RAYON_NUM_THREADS: "1" } }));
    seconds.native += (sign * (performance.now() - start)) / 1000;
    const [report, milliseconds] = await page.evaluate(async (bytes) => {
      const { verify } = await import(new URL("quintet.js", document.querySelector("script[src]").src));
      const start = performance.now();
      return [JSON.parse(verify(new Uint8Array(bytes))), performance.now() - start];
    }, [...(await readFile(file))]);
    seconds.page += (sign * milliseconds) / 1000;
    assert.deepEqual([report.tick, report.hash], [ticks, native.hash]);
  }
  context.diagnostic(`the page takes ${(seconds.page / seconds.native).toFixed(2)} times as long as one native thread`);
});

test("each sample cart, and one that passes a limit, ends on the hash that it does natively", async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "quintet-"));
  context.after(() => rm(folder, { recursive: true }));
  const { page } = await open(context);
  const file = join(folder, "cart.replay");
  const matchesNative = async () => {
    const native = JSON.parse(execFileSync(process.env.QUINTET, ["replay", file, "--verify"]));
    const report = await page.evaluate(async (bytes) => {
      const { verify } = await import(new URL("quintet.js", document.querySelector("script[src]").src));
      return JSON.parse(verify(new Uint8Array(bytes)));
    }, [...(await readFile(file))]);
    assert.deepEqual([report.tick, report.hash], [native.tick, native.hash]);
  };
  for (const mode of ["conkers", "deep-well", "ice-sumo"]) {
    execFileSync(process.env.QUINTET, ["run", "cart", "--mode", mode, "--bot", "--ticks", "1200", "--record", file]);
    await matchesNative();
  }
  const step = "this.x = `${1.1 ** ticks() + exp(sin(ticks()))}`; if ticks() == 50 { deep(1, 2); }";
  const deep = "fn deep(a, b) { [1, 2].sort(deep) }";
  await writeFile(join(folder, "main.rhai"), `fn start() {} fn draw() {} fn step(inputs) { ${step} } ${deep}`);
  assert.throws(() => execFileSync(process.env.QUINTET, ["run", "cart", folder, "--record", file], { stdio: "pipe" }), /deeper/);
  await matchesNative();
});

/** Gives a page a gamepad, and notes the loudest sample that it plays. */
function plugInPad() {
  const button = () => Object.create(GamepadButton.prototype, Object.getOwnPropertyDescriptors({ pressed: false, value: 0 }));
  const fields = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, button) };
  globalThis.pad = Object.create(Gamepad.prototype, Object.getOwnPropertyDescriptors(fields));
  navigator.getGamepads = () => [pad];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...this.buffer.getChannelData(0));
    return start.apply(this, times);
  };
}

test("a dropped level plays with a gamepad, and is heard", async (context) => {
  const { page, until, screen, press, drop } = await open(context, { prepare: plugInPad });
  await press("ArrowDown");
  await drop("level.txt", Buffer.from("Player 352 352 48 48 4 3\n"));
  await screen("play");
  await page.evaluate(() => (pad.axes = [1, 0, 0, 0]));
  await until("a walk", (now) => now.run.state.player.x > 400);
  await page.waitForFunction(() => globalThis.loudest > 0.01);
});

test("a player who only touches a pad gets sound", async (context) => {
  const { page, screen } = await open(context, { prepare: plugInPad });
  await page.evaluate(() => Object.assign(pad.buttons[0], { pressed: true, value: 1 }));
  await screen("menu");
  await page.waitForFunction(() => globalThis.loudest > 0.01);
});

test("the first loss of focus pauses, and F1 is kept from the browser", async (context) => {
  const { page, screen, press, play } = await open(context);
  await play();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await screen("pause");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.waitForTimeout(300);
  await press("p");
  await screen("play");
  const f1 = () => document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "F1", bubbles: true, cancelable: true }));
  assert.equal(await page.evaluate(f1), false);
});

test("with no Web Locks, a second tab waits for the first to close", async (context) => {
  const prepare = () => delete Navigator.prototype.locks;
  const { page } = await open(context, { prepare });
  const second = await page.context().newPage();
  await second.addInitScript(prepare);
  await second.goto(page.url());
  await second.getByText("open in another tab").waitFor();
  assert.equal(await second.evaluate(() => typeof globalThis.quintet), "undefined");
  await page.close();
  await second.waitForFunction(() => globalThis.quintet, null, { timeout: 180_000 });
});

test("a save is made later if the browser has closed the database", async (context) => {
  const prepare = () => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...details) {
      globalThis.connection = this;
      return transaction.apply(this, details);
    };
  };
  const { page, screen, press, notice, play } = await open(context, { prepare });
  await play();
  await page.evaluate(() => connection.close());
  await press("p");
  const left = await screen("pause");
  await notice("Everything is saved now");
  await page.reload();
  await screen("launcher");
  await press("Enter");
  assert.deepEqual((await screen("pause")).run, left.run);
});

test("a dropped file is stored only if a run is played on it", async (context) => {
  const { page, until, screen, press, drop } = await open(context);
  await drop("game.replay", await readFile(root("tests/fixtures/invaders.replay")));
  await screen("replay");
  await drop("level.txt", Buffer.from("Player 352 352 48 48 4 3\n"));
  await until("play", (now) => now.screen === "play" && now.run.tick > 5);
  await press("p");
  await page.waitForFunction(() => quintetDisk.database.isSaved);
  await page.reload();
  await screen("launcher");
  const names = await page.evaluate(() => quintetDisk.names().filter((name) => /game.replay|level.txt/.test(name)));
  assert.match(names.join(), /^data\/dropped\/\w+\/level.txt$/);
  await press("Enter");
  assert.deepEqual((await screen("pause")).notices, []);
});

test("an export goes from the desktop to a page and back, and the page asks to keep its storage", USES_FILE_DIALOGS, async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "quintet-"));
  context.after(() => rm(folder, { recursive: true }));
  const desktop = (home, ...words) => execFileSync(process.env.QUINTET, words, { env: { QUINTET_HOME: join(folder, home) } }).toString();
  await cp(root("tests/fixtures/release-1/home"), join(folder, "old"), { recursive: true });
  desktop("old", "export", join(folder, "old.zip"));

  const prepare = () => (navigator.storage.persist = async () => (globalThis.asked = true));
  const { page, screen, press, choose, notice } = await open(context, { prepare });
  await press("ArrowUp", "Enter");
  await screen("settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("ArrowUp", "ArrowUp", "Enter")]);
  await chooser.setFiles(join(folder, "old.zip"));
  await notice("New runs: 7");
  assert.ok(await page.evaluate(() => globalThis.asked));

  await screen("launcher");
  await choose("Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press("ArrowUp", "ArrowUp", "ArrowUp", "Enter")]);
  assert.match(desktop("new", "import", await download.path()), /New runs: 7/);
  for (const name of ["scores.toml", "progress.toml", "runs.toml"]) {
    desktop("old", "import", await download.path());
    assert.equal(await readFile(join(folder, "new", name), "utf8"), await readFile(join(folder, "old", name), "utf8"));
  }
});

const LOSSES = {
  webgl2: () => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  webgpu: () => globalThis.device.destroy(),
};

for (const [graphics, lose] of Object.entries(LOSSES)) {
  test(`after ${graphics} is lost, the page starts again on the paused run and says why`, needs(graphics), async (context) => {
    const prepare = () => {
      const request = globalThis.GPUAdapter?.prototype.requestDevice;
      if (!request) return;
      GPUAdapter.prototype.requestDevice = async function (options) {
        return (globalThis.device = await request.call(this, options));
      };
    };
    const { page, screen, notice, play, errors } = await open(context, { graphics, prepare });
    await play();
    await Promise.all([page.waitForEvent("load"), page.evaluate(lose)]);
    // A frame may be drawn between the loss and the word of it, and then the graphics library panics.
    errors.length = 0;
    await notice("The graphics device was lost");
    assert.ok((await screen("pause")).run.tick >= 60);
  });
}

/** Starts `quintet serve` with the page, and returns its host and port. */
async function serve(context, site = root("target/site")) {
  const relay = spawn(process.env.QUINTET, ["serve", "--port", "0", "--site", site]);
  context.after(() => relay.kill());
  const [line] = await once(relay.stdout, "data");
  return new URL(line.toString().trim()).host;
}

test("a page hosts a game, the desktop program joins it through a real relay, and both end on one hash", async (context) => {
  const relay = await serve(context);
  const { page, until, screen, press, host } = await open(context, { link: `http://${relay}/` });
  await host();

  // The guest holds Fire, as the page does, so the run is short and each has a part in it.
  const folder = await mkdtemp(join(tmpdir(), "quintet-"));
  context.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "script"), "200 left fire\n20000 right fire\n");
  const desktop = promisify(execFile)(process.env.QUINTET, ["run", "invaders", "--input", join(folder, "script"), "--online", page.url()]);
  await until("the guest", (now) => now.can_start);
  await press("ArrowRight", "Enter");
  await screen("online");
  await page.keyboard.down("Space");

  const { run } = await screen("ending");
  assert.deepEqual(run, JSON.parse((await desktop).stdout));
  assert.ok(run.score > 0 && run.state.players[1].x > 700, JSON.stringify(run.state.players));
});

test("a link opens a second page in the room, and a reload gets its seat back", async (context) => {
  const host = await open(context, { link: `http://${await serve(context)}/` });
  await host.host();
  const guest = await open(context, { link: host.page.url() });
  await host.until("the guest", (now) => now.can_start);
  await host.choose("Start");
  await guest.until("play", (now) => now.screen === "online" && now.run.tick > 30);

  await guest.page.reload();
  const back = await guest.until("the seat", (now) => now.seat === 1 && now.run?.tick > 30);
  await guest.until("more play", (now) => now.run.tick > back.run.tick + 60 || now.screen === "ending");
});

/** Notes what a page puts on the clipboard. */
function watchClipboard() {
  navigator.clipboard.writeText = async (text) => (globalThis.copied = text);
}

test("a level is made, cleared and shared, and then won from its link in a fresh profile", async (context) => {
  const win = async ({ page, screen }) => {
    await screen("play");
    await page.keyboard.down("d");
    const { run } = await screen("ending");
    await page.keyboard.up("d");
    assert.equal(run.outcome, "won");
    return run;
  };
  const maker = await open(context, { prepare: watchClipboard });
  await maker.choose("My levels");
  await maker.choose("New level");
  await maker.choose("Meadow stroll");
  await maker.screen("editor");
  await maker.press("ArrowUp", "ArrowUp", "Space", "l");
  await maker.choose("Clear it first");
  const made = await win(maker);
  await maker.choose("Share");
  await maker.choose("Copy the link");
  const link = await (await maker.page.waitForFunction(() => globalThis.copied)).jsonValue();
  await maker.page.close();

  const friend = await open(context, { link });
  await friend.notice("Race their ghost");
  assert.equal((await win(friend)).state.tiles, made.state.tiles);
  assert.equal(JSON.parse(execFileSync(process.env.QUINTET, ["check", "--json", link])).summary.clear_ticks, made.tick);
});

test("a zip is installed in a page, switched on, and exported as a site that plays by itself", USES_FILE_DIALOGS, async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "quintet-"));
  context.after(() => rm(folder, { recursive: true }));
  const lives = async ({ choose, until }) => {
    await choose("Classic");
    return (await until("play", (now) => now.run)).run.state.lives;
  };
  const first = await open(context);
  await first.press("ArrowRight");
  await first.choose("Mods");
  await first.screen("mods");
  await first.drop("lives.zip", await readFile(root("tests/fixtures/links/lives.zip")));
  await first.choose("lives");
  await first.choose("Share");
  const [download] = await Promise.all([first.page.waitForEvent("download", { timeout: 180_000 }), first.choose("website")]);
  execFileSync("unzip", ["-q", await download.path(), "-d", folder]);
  await first.page.waitForFunction(() => quintetDisk.database.isSaved);
  await first.page.reload();
  await first.choose("Invaders");
  await first.choose("Play");
  assert.equal(await lives(first), 7);
  await first.page.close();

  const visitor = await open(context, { link: `http://${await serve(context, folder)}/` });
  assert.deepEqual([await visitor.page.title(), await lives(visitor)], ["lives", 7]);
});

test("the viewer saves a clip as a video", USES_FILE_DIALOGS, async (context) => {
  const { page, until, screen, press, drop } = await open(context);
  await drop("game.replay", await readFile(root("tests/fixtures/invaders.replay")));
  await screen("replay");
  await press("c");
  await until("some play", (now) => now.run.tick > 30);
  const [download] = await Promise.all([page.waitForEvent("download"), press("c")]);
  assert.ok((await readFile(await download.path())).length > 5000 && /\.(webm|mp4)$/.test(download.suggestedFilename()));
});

test("a screen reader can work the menus, and a name can be typed in any script", async (context) => {
  const { page, until, screen } = await open(context);
  const pick = (role, name) => page.getByRole(role, { name }).first().evaluate((element) => element.click());
  await pick("button", "Settings");
  await pick("switch", "Screen shake");
  await page.getByRole("switch", { name: "Screen shake", checked: false }).waitFor({ state: "attached" });
  await page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
  assert.equal(await page.getByRole("slider", { name: "Music" }).getAttribute("aria-valuenow"), "75");
  await pick("button", "Relay");
  await page.getByRole("textbox", { name: "Relay" }).fill("さくら Zoë");
  await page.waitForFunction(() => JSON.parse(quintet.describe()).field.text === "さくら Zoë");
  await page.keyboard.press("Escape");
  await screen("settings");
  assert.equal(await page.getByRole("slider", { name: "Music" }).count(), 1, "the mirror lags behind the screen");
  await pick("button", "Back");
  await pick("button", "Invaders");
  await page.getByRole("button", { name: "Invaders", pressed: true }).waitFor({ state: "attached" });
  await pick("button", /^Play$/i);
  await pick("button", "Classic");
  await until("play", (now) => now.run?.game === "invaders");
});
