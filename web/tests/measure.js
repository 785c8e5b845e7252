// Prints the figures of docs/contributing/web.md. Run it on an idle machine: node web/tests/measure.js

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { LAPTOP, visit } from "./support/browser.js";
import { BUILD } from "./support/site.js";

const MATCH_SECONDS = 40;
/** Small enough for software to draw some tens of frames a second. */
const TINY = { width: 256, height: 144 };

const rank = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const spread = (values) =>
  `median ${rank(values, 0.5).toFixed(1)}, 99% ${rank(values, 0.99).toFixed(1)}, longest ${rank(values, 1).toFixed(1)} ms of ${values.length}`;

async function inNewBrowser(measure) {
  let close;
  try {
    return await measure(await visit({ after: (closer) => (close = closer) }));
  } finally {
    await close?.();
  }
}

function size() {
  const files = readdirSync(BUILD, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const contents = files.map((file) => readFileSync(join(file.parentPath, file.name)));
  const megabytes = (measure) => (contents.reduce((sum, bytes) => sum + measure(bytes), 0) / 1e6).toFixed(2);
  console.log(`size: ${megabytes((bytes) => gzipSync(bytes).length)} MB gzipped, ${megabytes((bytes) => bytes.length)} MB on disk`);
}

async function start({ site, open }) {
  site.bitsPerSecond = 20e6;
  const tab = await open();
  for (const cache of ["cold", "warm"]) {
    await (cache === "cold" ? tab.started({ welcome: true }) : tab.reload());
    const times = await tab.page.evaluate(() => {
      const entries = performance.getEntries();
      const find = (name) => entries.find((entry) => entry.name.endsWith(name));
      return [find("first-contentful-paint").startTime, find("game.bin").responseEnd, find("chainfall-shown").startTime];
    });
    const [card, downloaded, title] = times.map((time) => (time / 1000).toFixed(2));
    console.log(`${cache} cache at 20 Mbit/s: card ${card} s, downloaded ${downloaded} s, title ${title} s`);
    await sleep(5000);
  }
}

/** A task's own processor time leaves out its waits for the software renderer, and for a core. */
async function match({ open }, seats, screen) {
  const tab = await (await open(`play ${seats} --seed 1`, { screen })).started();
  await tab.page.evaluate(() => void chainfall.frameTimes.splice(0));
  await tab.page.tracing.start({ categories: ["-*", "disabled-by-default-devtools.timeline", "devtools.timeline"] });
  for (let second = 0; second < MATCH_SECONDS && tab.results.length === 0; second++) {
    await tab.page.keyboard.press(["ArrowLeft", "x", "ArrowRight"][second % 3]);
    await sleep(1000);
  }
  const { traceEvents } = JSON.parse(Buffer.from(await tab.page.tracing.stop()).toString());
  const frame = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const tasks = traceEvents.filter(({ name, pid, tid, dur }) => name === "RunTask" && pid === frame.pid && tid === frame.tid && dur > 500);
    console.log(`play ${seats}, at ${screen.width}x${screen.height}`);
  console.log(`  tasks over 0.5 ms, by the clock: ${spread(tasks.map(({ dur }) => dur / 1000))}`);
  console.log(`  the same, in processor time: ${spread(tasks.map(({ tdur = 0 }) => tdur / 1000))}`);
  console.log(`  a frame's systems: ${spread(await tab.page.evaluate(() => chainfall.frameTimes))}`);
}

size();
await inNewBrowser(start);
for (const screen of [LAPTOP, TINY]) {
  for (const seats of ["--p1 mino --p2 puyo:cpu5", "--p1 puyo --p2 mino:cpu5"]) {
    await inNewBrowser((tools) => match(tools, seats, screen));
  }
}
