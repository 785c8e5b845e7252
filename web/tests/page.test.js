import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { chromiumOnly, visit } from "./support/browser.js";
import { BUILD } from "./support/site.js";
import { until } from "./support/tab.js";

const VERSION = readdirSync(BUILD).find((name) => /^[0-9a-f]{12}$/.test(name));
const SMALL = { screen: { width: 640, height: 360 } };

const isKept = (tab, version) =>
  tab.page.evaluate(async (version) => {
    const cacheName = `chainfall ${location.pathname} ${version}`;
    const { active, installing } = await navigator.serviceWorker.ready;
    return active.state === "activated" && !installing && Boolean(await caches.match("./", { cacheName }));
  }, version);

test("one visit is enough to play offline, and asks no other site for anything", async (context) => {
  const { site, open } = await visit(context);
  const tab = await (await open("", SMALL)).started();
  await until("the service worker", () => isKept(tab, VERSION));
  assert.equal(site.requests.filter((path) => path.endsWith("game.bin")).length, 1);
  assert.deepEqual(tab.requests.filter((address) => !address.startsWith(site.address)), []);
  assert.deepEqual(tab.errors, []);
  await tab.page.close();

  site.stop();
  const offline = await open("match --p1 puyo:cpu1 --pieces 3");
  await offline.ending();
  assert.equal(offline.results[0].players[0].pieces, 3);
  await (await (await open("", SMALL)).started()).shows("Versus");
});

test("it can be installed", chromiumOnly, async (context) => {
  const tab = await (await (await visit(context)).open("", SMALL)).started();
  const session = await tab.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a new version replaces the old one whole, and a half-published one replaces nothing", chromiumOnly, async (context) => {
  const { site, open } = await visit(context);
  const tab = await open("rules");
  await until("the service worker", () => isKept(tab, VERSION));
  const loaded = async () => {
    tab.requests.length = 0;
    await tab.page.reload();
    const card = await tab.ending();
    const versions = new Set(tab.requests.flatMap((address) => address.match(/[0-9a-f]{12}(?=\/)/) ?? []));
    return [[...versions], /has finished/.test(card)];
  };

  const NEXT = "0123456789ab";
  const publish = (name, bytes) => (name.includes("/") ? bytes : Buffer.from(String(bytes).replaceAll(VERSION, NEXT)));
  site.rename = (name) => name.replace(VERSION, "gone").replace(NEXT, VERSION);
  site.alter = (name, bytes) => (name.endsWith("game.bin") ? undefined : publish(name, bytes));
  assert.deepEqual(await loaded(), [[NEXT], false]);
  site.alter = () => undefined;
  assert.deepEqual(await loaded(), [[VERSION], true]);

  site.alter = publish;
  assert.deepEqual(await loaded(), [[NEXT], true]);
  await until("the next service worker", () => isKept(tab, NEXT));
  await until("the old version to go", async () => (await tab.page.evaluate(() => caches.keys())).length === 1);
  site.stop();
  assert.deepEqual(await loaded(), [[NEXT], true]);
});

test("the canvas has the screen's own pixels at any size and zoom", chromiumOnly, async (context) => {
  const { open } = await visit(context, { flags: ["--force-device-scale-factor=1.5"] });
  const tab = await (await open("", { screen: { width: 600, height: 400, deviceScaleFactor: 1.5 } })).started();
  for (const [width, height] of [[600, 400], [400, 600], [200, 100]]) {
    await tab.page.setViewport({ width, height, deviceScaleFactor: 1.5 });
    await tab.screen(4);
    const size = await tab.page.$eval("#game", (canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(size, [width * 1.5, height * 1.5]);
    assert.ok(Math.abs((await tab.shows(/^Colour chains/)).x - width / 2) < 2);
  }
});

test("the game's keys do not scroll, and the browser keeps its shortcuts", async (context) => {
  const tab = await (await (await visit(context)).open("", SMALL)).started();
  const isTaken = (key) =>
    tab.page.$eval("#game", (canvas, key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  for (const key of ["ArrowDown", "PageDown", " ", "/", "F3"]) assert.equal(await isTaken({ key }), true, key);
  const shortcuts = [{ key: "F5" }, { key: "F11" }, { key: "F12" }, { key: "ArrowLeft", altKey: true }];
  shortcuts.push(...["r", "l", "+", "s"].map((key) => ({ key, ctrlKey: true })), { key: "r", metaKey: true });
  for (const key of shortcuts) assert.equal(await isTaken(key), false, JSON.stringify(key));
});
