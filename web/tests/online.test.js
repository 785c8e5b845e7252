import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromiumOnly, visit } from "./support/browser.js";
import { nativeInBackground } from "./support/native.js";
import { startServer } from "./support/server.js";
import { until } from "./support/tab.js";

/** Two windows have to be drawn at once. */
const SMALL = { screen: { width: 640, height: 360 } };
const LINK = /http:\S+\/r\/[\w-]+/;

const essentials = ({ seed, winner, ending, ticks, checksum }) => ({ seed, winner, ending, ticks, checksum });

async function createRoom(tab) {
  await (await tab.started()).choose("Online", "Create Room");
  return (await tab.shows(LINK)).text.match(LINK)[0];
}

async function getReady(tab) {
  await (await tab.started()).reaches("online-room");
  await tab.choose("Ready");
}

/** Hard drops, to lose. */
async function lose(tab) {
  await tab.reaches("online-game");
  return until("the round's end", async () => tab.results[0] ?? void (await tab.press("Space")));
}

test("two pages meet by a link and finish a round", chromiumOnly, async (context) => {
  const { open } = await visit(context, { serve: startServer });
  const host = await open("--seed 7", SMALL);
  const link = await createRoom(host);
  const guest = await open("", { ...SMALL, address: link, apart: true });
  await getReady(guest);
  await host.shoot("online-host");
  await getReady(host);
  const result = await lose(guest);
  assert.deepEqual([result.ending, result.winner], ["knockout", 1]);
  assert.deepEqual(essentials(await until("the host's result", () => host.results[0])), essentials(result));
  assert.deepEqual([...host.errors, ...guest.errors], []);

  await host.page.close();
  await guest.shows(/host closed the room/);
});

test("a page joins the desktop game, whatever it has kept for offline play", chromiumOnly, async (context) => {
  const { site, open, scratch } = await visit(context, { serve: startServer });
  const earlier = await open("rules");
  await until("the service worker", () => earlier.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  for (const path of ["healthz", "metrics", "api/rooms"]) {
    const response = await earlier.page.goto(site.address + path);
    assert.deepEqual([response.status(), response.fromServiceWorker()], [200, false], path);
  }
  await earlier.page.close();

  const command = `host --server ${site.address} --headless --p1 mino:cpu1`;
  const desktop = nativeInBackground(context, scratch, command);
  const [address] = await desktop.says(LINK);
  const tab = await open("", { ...SMALL, address });
  await getReady(tab);
  const result = await lose(tab);
  assert.equal(result.ending, "knockout");
  assert.deepEqual(essentials(JSON.parse(await desktop.printed())), essentials(result));
  assert.deepEqual(tab.errors, []);
});

test("a page plays the desktop game for a rating, and is the same player after a reload", chromiumOnly, async (context) => {
  const { site, open, scratch } = await visit(context, { serve: startServer });
  const tab = await (await open("", SMALL)).started();
  await tab.choose("Online", "Quick Match", "Find an Opponent");
  const desktop = nativeInBackground(context, scratch, `queue --server ${site.address} --headless --p1 mino:cpu1 --name Bo`);
  const result = await lose(tab);
  assert.deepEqual(essentials(JSON.parse(await desktop.printed())), essentials(result));
  await tab.shows(/Rating 1338/);
  await tab.shoot("online-rated");

  await (await tab.reload()).choose("Online", "Quick Match");
  await tab.shows(/No\. 2 on this server/);
  assert.deepEqual(tab.errors, []);
});

test("a host whose tab is hidden keeps its room, and lets a guest in", chromiumOnly, async (context) => {
  const { open, browser, scratch } = await visit(context, { serve: startServer, throttles: true });
  const host = await open("--seed 7", SMALL);
  const link = await createRoom(host);
  await (await browser.newPage()).bringToFront();
  await host.page.evaluate(() => {
    // As after five minutes, when a hidden tab's timers fire once a minute.
    for (let id = setTimeout(() => {}); id > 0; id--) clearInterval(id);
    chainfall.frameTimes.length = 0;
  });
  // Longer than a server lets a socket be silent.
  await sleep(8000);
  const guest = nativeInBackground(context, scratch, `join ${link} --headless --p1 mino:cpu1 --name Bo`);
  // Longer than a guest waits for an answer, or for a silent host.
  await sleep(12_000);
  assert.deepEqual(await host.page.evaluate(() => [document.hidden, chainfall.frameTimes.length]), [true, 0]);

  await host.page.bringToFront();
  await host.shows("Bo");
  await getReady(host);
  const result = await lose(host);
  assert.deepEqual(essentials(JSON.parse(await guest.printed())), essentials(result));
});

test("a reload leads back to a room only while one is in it", chromiumOnly, async (context) => {
  const { site, open, scratch } = await visit(context, { serve: startServer });
  const desktop = nativeInBackground(context, scratch, `host --server ${site.address} --headless --p1 mino:cpu1`);
  const [address] = await desktop.says(LINK);
  const tab = await (await open("", { ...SMALL, address })).started();
  await tab.reaches("online-room");
  await (await tab.reload()).reaches("online-room");
  await desktop.says(/joined[^]*left[^]*joined/);
  await tab.press("Escape", "Enter");
  await tab.reaches("online");
  await (await tab.reload()).reaches("title");

  await tab.page.goto(`${site.address}r/nowhere`);
  await (await tab.started()).shows(/no such room/);
  await (await tab.reload()).reaches("title");
});
