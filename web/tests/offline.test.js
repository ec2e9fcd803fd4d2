// Downloads that fail, playing with no network, and updates.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { IS_FIREFOX, open, root, serveSite } from "./browser.js";

const isStored = async () => (await navigator.serviceWorker.ready).active.state === "activated" && quintetDisk.downloads.isIdle;

/** Waits until an async function of the page returns true. */
async function untilTrue(page, holds) {
  for (let tries = 0; !(await page.evaluate(holds)); tries += 1) {
    assert.ok(tries < 600, `still waiting for ${holds}`);
    await page.waitForTimeout(100);
  }
}

test("a download that fails says so, and can be tried again", async (context) => {
  const site = await serveSite(context);
  site.answer = (name, bytes) => (name.endsWith(".bin") ? Buffer.from("Sign in to use this network") : bytes);
  const { page, screen, press, notice } = await open(context, { link: site.address, waits: false });
  await page.getByText("could not be downloaded").waitFor();

  site.answer = (name, bytes) => (name.startsWith("/media/") ? null : bytes);
  await page.getByRole("button", { name: "Try again" }).click();
  await screen("launcher");
  await press("Enter");
  await screen("fetching");
  await notice("A download failed");
  site.answer = (_, bytes) => bytes;
  await screen("menu");
});

test("an update waits for the next start, keeps the run, and is played offline", async (context) => {
  const site = await serveSite(context);
  const { page, until, screen, press, play } = await open(context, { link: site.address });
  const folder = () => page.evaluate(() => document.querySelector("script[src]").src.split("/").at(-2));
  const old = await folder();
  await play();
  await untilTrue(page, isStored);

  // The next build has the same files under another hash, and the server no longer has the old one.
  const files = new Map();
  for (const name of await readdir(root(`target/site/app/${old}`))) {
    files.set(`/app/next/${name}`, await readFile(root(`target/site/app/${old}/${name}`)));
  }
  site.answer = (name, bytes) => {
    if (name.startsWith("/app/")) return files.get(name);
    return /\.(html|js|json)$/.test(name) ? Buffer.from(bytes.toString().replaceAll(old, "next")) : bytes;
  };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await untilTrue(page, async () => !!(await navigator.serviceWorker.ready).waiting);
  assert.equal(await folder(), old);
  await until("a run that went on", (now) => now.screen === "play" || now.screen === "ending");
  await press("p");
  const left = await screen("pause");
  await page.waitForFunction(() => quintetDisk.database.isSaved);

  site.answer = () => null;
  await page.reload();
  await screen("launcher");
  assert.equal(await folder(), "next");
  await press("Enter");
  assert.equal((await screen("pause")).run.hash, left.run.hash);
});

test("the page can be installed", { skip: IS_FIREFOX && "only Chromium reports this" }, async (context) => {
  const { page } = await open(context);
  await untilTrue(page, isStored);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // A test's profile is private, and nothing can be installed from one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});
