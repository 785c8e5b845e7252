import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./support/browser.js";
import { native, portable } from "./support/native.js";

const MATCHES = [
  "--p1 puyo:cpu3 --p2 puyo:cpu4",
  "--p1 puyo:cpu3 --p2 mino:cpu3",
  "--p1 mino:cpu2 --p2 puyo:cpu1",
  "--p1 mino:cpu4 --p2 mino:cpu3",
  "--p1 mino:cpu4 --p2 mino:cpu3 --rules modern",
  "--p1 puyo:cpu5 --p2 mino:cpu5 --max-seconds 20",
  "--p1 puyo:cpu3 --p2 puyo:cpu2 --mod fever",
  "--p1 puyo:cpu4 --p2 puyo:cpu3 --mode fever",
];

test("#match prints the desktop's lines", async (context) => {
  const { open, scratch } = await visit(context);
  for (const options of MATCHES) {
    const command = `match ${options} --seed 7 --games 2`;
    const tab = await open(command);
    assert.match(await tab.ending(), /has finished/);
    const expected = native(scratch, ...command.split(" ")).split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(tab.results.map(portable), expected.map(portable), command);
    await tab.page.close();
  }
});

test("a fragment names no file, program or other server", async (context) => {
  const { open, site } = await visit(context);
  const refusals = {
    "play --p1 mino:tbp=cold-clear": /runs no outside bots/,
    "play --p1 puyo --rules .chainfall/settings.toml": /only a built-in rule set/,
    "match --p1 puyo:cpu1 --record replays": /no --record/,
    "match --p1 puyo": /needs a CPU/,
    "join 127.0.0.1": /this page's own server/,
    [`join ${new URL("/other/r/plum", site.address)}`]: /this page's own server/,
    "join r/plum --headless": /no --headless/,
    "host --p1 puyo": /unrecognized subcommand/,
    "sim -": /unrecognized subcommand/,
    "replay .chainfall/replays/one.replay": /link/,
    "lab .chainfall/settings.toml": /fumen/,
    "play --p1 <b>puyo</b>": /`<b>puyo<\/b>` is not a seat/,
  };
  for (const [fragment, why] of Object.entries(refusals)) {
    const tab = await open(fragment);
    const card = await tab.ending();
    assert.match(card, /This link cannot be opened/, fragment);
    assert.match(card, why);
    assert.equal((await tab.files()).size, 0);
    await tab.page.close();
  }
});

test("#help is shown as well as printed", async (context) => {
  const tab = await (await visit(context)).open("help");
  assert.match(await tab.ending(), /Usage: chainfall/);
  assert.ok(tab.printed.some((line) => line.startsWith("Usage: chainfall")));
});
