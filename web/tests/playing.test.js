import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromiumOnly, LAPTOP, PHONE, visit } from "./support/browser.js";
import { native, portable } from "./support/native.js";
import { byKeys, byTouch, loseRound } from "./support/playing.js";
import { until } from "./support/tab.js";

const down = (count) => Array(count).fill("ArrowDown");

for (const [name, screen, player, options] of [["keys", LAPTOP, byKeys, {}], ["touch", PHONE, byTouch, chromiumOnly]]) {
  test(`by ${name}: a match, a record and a reload`, options, async (context) => {
    const { open, scratch } = await visit(context);
    const tab = await (await open("--seed 7", { screen })).started();
    const go = (label, ...keys) => player.go(tab, label, ...keys);
    const labels = (await tab.screen()).texts.map(({ text }) => text);
    assert.deepEqual(labels.filter((label) => /Quit|Host|Join/.test(label)), []);

    await go("Versus", ...down(1), "Enter");
    await go("Start", "Enter");
    const first = await loseRound(tab, player);
    assert.equal(first.winner, 2);
    assert.ok(first.players[0].score > 0, "only a person's drops score");
    assert.ok(first.players[1].pieces > 0, "the CPU's worker answers");
    // The results take no press that may have been meant for the game.
    await sleep(1500);
    await go("Next Round", "Enter");
    await loseRound(tab, player);
    await tab.shows("Rematch");
    await tab.shoot(`${name}-results`);

    await tab.reload();
    await go("Solo", ...down(2), "Enter");
    await go("Endless", "Enter");
    await go("Start", "Enter");
    const { score } = (await loseRound(tab, player)).players[0];
    await tab.shows(/New record/);
    await tab.reload();
    await go("Practice & Records", ...down(4), "Enter");
    await go("Records", ...down(4), "Enter");
    await tab.shows(new RegExp(`^${score}\\b`));
    await tab.shoot(`${name}-records`);

    const replays = [...(await tab.files())].filter(([path]) => path.endsWith(".replay"));
    const verified = replays.map(([, bytes]) => {
      writeFileSync(join(scratch, "one.replay"), bytes);
      return JSON.parse(native(scratch, "replay", "--verify", join(scratch, "one.replay")));
    });
    assert.deepEqual(verified.map(portable), tab.results.map(portable));
    assert.deepEqual(tab.errors, []);
  });
}

test("by touch, a first visit leads to a lesson, and stars from a file open a duel", chromiumOnly, async (context) => {
  const tab = await (await (await visit(context)).open("", { screen: PHONE })).started({ welcome: true });
  await tab.reaches("journey-welcome");
  await tab.shoot("welcome");
  await tab.choose(/^Learn Puyo/);
  await tab.shows(/\[Drag/);
  await byTouch.playPiece(tab);
  await tab.shows(/too far/);
  await tab.shoot("lesson");

  const stars = '[[star]]\nstyle = "puyo"\nstage = "jammers"\ngoals = [true, true, false]\n';
  writeFileSync(join(tab.scratch, "journey.toml"), stars);
  await tab.drop(join(tab.scratch, "journey.toml"));
  await until("the file", async () => (await tab.files()).has("journey.toml"));
  await (await tab.reload()).choose("Journey");
  await tab.shows(/★ 2 \/ 126/);
  await tab.shoot("map");
  await tab.choose("Play");
  await loseRound(tab, byTouch);
  await tab.shows("Win with a 2-chain");
  assert.deepEqual(tab.errors, []);
});

const SMALL = { screen: { width: 640, height: 360 } };

test("two tabs keep each other's records", chromiumOnly, async (context) => {
  const { open } = await visit(context);
  const tabs = [];
  for (const _ of [1, 2]) tabs.push(await (await open("", SMALL)).started());
  const scores = [];
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.choose("Solo");
    // Endless has the focus, and its name stands on the card beside the list too.
    await tab.press("Enter");
    await tab.choose("Start");
    scores.push((await loseRound(tab, byKeys)).players[0].score);
  }
  const kept = String((await tabs[1].files()).get("records.toml")).matchAll(/^score = (\d+)/gm);
  assert.deepEqual([...kept].map(([, score]) => Number(score)).sort(), scores.sort());
});

test("a hidden tab pauses, and one closed in mid-round leaves its replay", chromiumOnly, async (context) => {
  const { open, browser } = await visit(context);
  const tab = await (await open("play --p1 mino --mode marathon", SMALL)).started();
    assert.equal((await tab.screen(10)).name, "game");
  const recorded = async () => [...(await tab.files())].find(([path]) => path.endsWith(".replay"))?.[1].length;
  const begun = await until("the replay", async () => (await tab.press("Space")) ?? recorded());
  await until("the replay to grow", async () => (await recorded()) > begun);
    assert.equal((await tab.screen()).name, "game");
  await (await browser.newPage()).bringToFront();
  await tab.page.bringToFront();
  await tab.reaches("pause");
  await tab.page.close();

  const next = await (await open("", SMALL)).started();
  await next.choose("Practice & Records", "Replays", /^Marathon/, "Watch");
  await next.reaches("viewer");
});

test("a four-seat Swap is set up in the menus, and skipped to its result", async (context) => {
  const tab = await (await (await visit(context)).open("--seed 7 --set jammer.margin_seconds=0", { screen: LAPTOP })).started();
  await tab.press("ArrowDown", "Enter", "ArrowDown", "ArrowLeft");
  await tab.shows("Swap");
  // Round to the fourth card, whose CPU fills the third seat too.
  await tab.press(...down(2), "ArrowLeft", "ArrowDown", "ArrowRight");
  await tab.shoot("party-set-up");
  await tab.choose("Start");
  const isOut = async () => (await tab.screen()).texts.some(({ text }) => /skip to the result/.test(text));
  const { players } = await loseRound(tab, { playPiece: async () => tab.press((await isOut()) ? "Enter" : "Space") });
  assert.equal(players.length, 4);
  await tab.shows("1P You");
  await tab.shoot("party-results");
  assert.deepEqual(tab.errors, []);
});

test("a pad works the menus and plays", async (context) => {
  const plugIn = () => {
    const buttons = Array.from({ length: 17 }, () => Object.create(GamepadButton.prototype, { pressed: { value: false, writable: true }, value: { value: 0, writable: true } }));
    const values = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    window.pad = Object.create(Gamepad.prototype, Object.getOwnPropertyDescriptors(values));
    navigator.getGamepads = () => [window.pad];
  };
  const { open } = await visit(context);
  const tab = await (await open("", { ...SMALL, prepare: (page) => page.evaluateOnNewDocument(plugIn) })).started();
  async function press(button, frames = 2) {
    for (const pressed of [true, false]) {
      await tab.page.evaluate((button, pressed) => void Object.assign(pad.buttons[button], { pressed, value: +pressed }), button, pressed);
      await tab.screen(pressed ? frames : 2);
    }
  }
  const [SOUTH, DOWN] = [0, 13];
  await press(DOWN);
  await press(SOUTH);
  await tab.reaches("versus");
  await press(SOUTH);
  const result = await loseRound(tab, { playPiece: () => press(DOWN, 6) });
  assert.ok(result.players[0].score > 0);
});

test("sound starts at the first press, from buffers", chromiumOnly, async (context) => {
  const listen = () => {
    window.peaks = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      peaks.push({ loop: this.loop, peak: this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)) });
      start.apply(this, times);
    };
  };
  const { open } = await visit(context);
  const tab = await (await open("", { ...SMALL, prepare: (page) => page.evaluateOnNewDocument(listen) })).started({ welcome: true });
  await tab.screen(10);
  assert.deepEqual(await tab.page.evaluate(() => peaks), []);
  await until("an effect and a tune", async () => {
    await tab.press("ArrowDown");
    const heard = (await tab.page.evaluate(() => peaks)).filter(({ peak }) => peak > 0.01);
    return heard.some(({ loop }) => loop) && heard.some(({ loop }) => !loop);
  });
});
