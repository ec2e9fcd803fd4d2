// The page on an emulated phone, which has a notch, a slow network and only a touch screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX, open, serveSite } from "./browser.js";
import { countTextures, playTicks } from "./thumbs.js";

const skip = IS_FIREFOX && "only Chromium emulates a phone";
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const NOTCH = 47;
const MIB = 2 ** 20;
/** Ten megabits a second. */
const NETWORK = { offline: false, latency: 60, downloadThroughput: 1.25e6, uploadThroughput: 2e5 };

/** The page in Japanese, on a phone. */
async function openPhone(context, site, viewport, network) {
  const device = { viewport, deviceScaleFactor: 2, isMobile: true, hasTouch: true, locale: "ja-JP" };
  const insets = viewport === UPRIGHT ? { top: NOTCH, bottom: 34 } : { left: NOTCH, right: NOTCH, bottom: 21 };
  let tools;
  const beforeLoad = async (page) => {
    tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    if (network) await tools.send("Network.enable").then(() => tools.send("Network.emulateNetworkConditions", network));
  };
  const opened = await open(context, { link: site.address, device, prepare: countTextures, beforeLoad });
  const { page, until, report } = opened;
  const canvas = await page.locator("canvas").boundingBox();
  assert.deepEqual([canvas.x, canvas.y], [insets.left ?? 0, insets.top ?? 0]);

  /** Taps what has a message as its label, or a label as it is. A list is scrolled to it, by a finger. */
  async function tap(id) {
    const label = (await page.evaluate((id) => quintet.translate(id), id)).toUpperCase();
    const matches = (text) => text.toUpperCase() === label;
    await until(label, (now) => now.menu?.some(matches) || now.targets?.some(([text]) => matches(text)));
    for (let tries = 0; tries < 30; tries += 1) {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const found = (await report()).targets.find(([text, [, , width, height]]) => matches(text) && Math.min(width, height) >= 44);
      if (found) {
        const [x, y, width, height] = found[1];
        return page.touchscreen.tap(canvas.x + x + width / 2, canvas.y + y + height / 2);
      }
      const start = { x: canvas.x + canvas.width * 0.8, y: canvas.y + canvas.height * 0.75 };
      await tools.send("Input.synthesizeScrollGesture", { ...start, yDistance: -140, gestureSourceType: "touch" });
    }
    assert.fail(`${label} cannot be reached`);
  }

  /** The program's own memory, the page's heap with the files that it holds, and the textures. */
  async function memory() {
    await tools.send("HeapProfiler.collectGarbage");
    const heap = await tools.send("Runtime.getHeapUsage");
    const [program, textures] = await page.evaluate(() => [quintet.memory_bytes(), textureBytes()]);
    return { program, heap: heap.usedSize + heap.backingStorageSize, textures };
  }

  const shoot = (name) => process.env.QUINTET_SHOTS && page.screenshot({ path: `${process.env.QUINTET_SHOTS}/${name}.png` });
  return { ...opened, tap, memory, shoot };
}

const total = (served) => served.reduce((sum, [, bytes]) => sum + bytes, 0);

test("on a slow network, the launcher needs under 7 MB and the largest game at most 5 MB more", { skip }, async (context) => {
  const site = await serveSite(context);
  const began = Date.now();
  const { page, screen, tap } = await openPhone(context, site, UPRIGHT, NETWORK);
  const seconds = () => ((Date.now() - began) / 1000).toFixed(0);
  // The worker asks for the scripts again once the launcher shows, which a host with any caching answers with no bytes.
  const launcherBytes = total([...new Map(site.served)].filter(([name]) => !name.startsWith("/media/")));
  context.diagnostic(`the launcher: ${launcherBytes} bytes, ${seconds()} s`);
  assert.ok(launcherBytes < 7e6, `${launcherBytes} bytes`);

  await page.waitForFunction(() => quintetDisk.downloads.isIdle, null, { timeout: 120_000 });
  const before = site.served.length;
  await tap("Knight");
  await tap("launcher-play");
  await screen("menu");
  const gameBytes = total(site.served.slice(before));
  context.diagnostic(`Knight: ${gameBytes} bytes more`);
  assert.ok(gameBytes <= 5e6, `${gameBytes} bytes`);
  await page.waitForFunction(() => quintetDisk.downloads.isIdle, null, { timeout: 120_000 });
  assert.ok(total(site.served.slice(before)) > gameBytes + 5e6, "its music follows");
});

/** In a break of the Hunt, the way on comes after three offers, their locks and the reroll. Before the first wave it is last. */
const ONWARDS = 7;

/**
 * For each game, how the phone is held, the message of the opening to play, what shows that its first level is over,
 * and what to tap in the game's own menus, if not their first entries.
 */
const FIRST_LEVELS = {
  NotLink: [SIDEWAYS, "opening-new-adventure", (state) => state.tools.length > 0],
  Invaders: [UPRIGHT, "opening-arcade", (state) => state.wave > 1],
  Petbuilder: [SIDEWAYS, "opening-hunt", (state) => state.wave > 1, (menu) => menu[Math.min(ONWARDS, menu.length - 1)]],
  Knight: [SIDEWAYS, "new-game", (state) => state.moves.length > 0, () => "hint-back"],
  Snake: [UPRIGHT, "tour-title", (state) => state.finishes.length > 0],
};

for (const [game, [viewport, opening, isPastFirstLevel, pick = (menu) => menu[0]]] of Object.entries(FIRST_LEVELS)) {
  test(`${game} is played past its first level by touch, in Japanese, and continued offline`, { skip }, async (context) => {
    const site = await serveSite(context);
    const { page, report, until, screen, tap, memory, shoot } = await openPhone(context, site, viewport);
    assert.equal(await page.getAttribute("html", "lang"), "ja");
    // The launcher opens on the first game.
    if (game !== "NotLink") await tap(game);
    await tap("launcher-play");
    await screen("menu");
    await shoot(`${game}-menu`);
    await tap(opening);
    let now = await until("play", (now) => now.run);
    for (let rounds = 0; now.screen !== "play" || now.menu.length > 0 || !isPastFirstLevel(now.run.state); rounds += 1) {
      assert.ok(rounds < 100, `stuck on ${now.screen} at tick ${now.run?.tick}: ${now.menu}`);
      if (now.menu.length > 0) {
        await tap(pick(now.menu));
        const { run } = await report();
        await until("the choice", (later) => later.screen !== "play" || later.menu.length === 0 || later.run.tick > run.tick + 60);
      }
      await page.evaluate(playTicks, 1200);
      now = await report();
    }
    await shoot(`${game}-play`);
    await tap("hint-pause");
    const left = await screen("pause");
    await tap("pause-leave");
    await screen("menu");
    await page.waitForFunction(() => quintetDisk.downloads.isIdle && quintetDisk.database.isSaved);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const parts = Object.entries(await memory());
    context.diagnostic(`${left.run.tick} ticks. MiB: ${parts.map(([name, bytes]) => `${name} ${Math.round(bytes / MIB)}`).join(", ")}`);
    assert.ok(total(parts) < 256 * MIB);

    site.answer = () => null;
    await page.reload();
    await screen("launcher");
    await tap("launcher-continue");
    assert.equal((await screen("pause")).run.hash, left.run.hash);
    await tap("pause-resume");
    const { notices } = await until("more play", (now) => now.run.tick > left.run.tick + 10);
    assert.ok(!notices.includes(await page.evaluate(() => quintet.translate("page-download-retried"))));
  });
}
