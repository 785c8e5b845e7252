import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromiumOnly, LAPTOP, PHONE, visit } from "./support/browser.js";
import { byKeys, byTouch, loseRound } from "./support/playing.js";
import { until } from "./support/tab.js";

const SKIN = fileURLToPath(new URL("../../tests/released/home/skins/night.toml", import.meta.url));
const PAUSE_BUTTON = [358, 78];

for (const [size, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`every screen opens on a ${size}`, chromiumOnly, async (context) => {
    const tab = await (await (await visit(context)).open("--seed 7", { screen })).started();
    async function see(name) {
      await tab.reaches(name);
      await tab.shoot(`${size}-${name}`);
    }
    async function enter(label, name, inside) {
      const from = (await tab.screen()).name;
      await tab.choose(label);
      await see(name);
      await inside?.();
      await (screen.hasTouch ? tab.choose(/Back$/) : tab.press("Escape"));
      await tab.reaches(from);
    }

    await see("title");
    await enter("Solo", "solo-modes", () => enter("Sprint", "solo"));
    await enter("Journey", "journey-map");
    await tab.choose("Practice & Records");
    await see("library");
    await enter("Tutorial", "journey-tutorial");
    await enter("Profile", "journey-profile");
    await enter("Characters", "characters");
    await enter("How to Play", "guide");
    await tab.choose("Lab");
    await see("lab");
    await enter("Puyo drills", "lab-drills-puyo");
    await enter("Mino drills", "lab-drills-mino");
    await enter("Saved positions", "lab-open");
    await tab.choose("Puyo practice");
    await see("lab-board");
    await (screen.hasTouch ? tab.choose("Menu") : tab.press("Escape"));
    await see("lab-menu");
    await enter("Queue and conditions", "lab-setup");
    await enter("Save this position", "lab-save-as");

    await tab.reload();
    await enter("Settings", "settings", async () => {
      if (screen.hasTouch) await enter("Touch", "touch");
      for (const page of ["Controls", "Handling", "Video", "Sound"]) await enter(page, page.toLowerCase());
      await enter("Lab keys", "lab-keys");
      await tab.drop(SKIN);
      await enter("Files", "files-page", () => enter("night", "files-pack", () => enter("Remove", "files-remove-pack")));
    });

    await tab.choose("Versus");
    await see("versus");
    await tab.choose("Start");
    await see("game");
    await (screen.hasTouch ? tab.stroke([PAUSE_BUTTON]) : tab.press("Escape"));
    await see("pause");
    await tab.choose("Resume");
    await loseRound(tab, screen.hasTouch ? byTouch : byKeys);
    await see("results");
    await until("the review", async () => (await tab.choose("Review")) ?? (await tab.screen()).name === "lab-review");
    await until("the verdict", async () => !(await tab.screen()).texts.some(({ text }) => /going through/.test(text)));
    await see("lab-review");

    await tab.reload();
    await tab.choose("Solo", "Endless", "Start");
    await loseRound(tab, screen.hasTouch ? byTouch : byKeys);
    await tab.reload();
    await tab.choose("Practice & Records");
    await enter("Records", "records", () => enter(/^Puyo · /, "records-table"));
    await enter("History", "history", async () => {
      assert.ok((await tab.screen()).texts.some(({ text }) => text.startsWith("Endless · Puyo")));
    });
    await tab.choose("Replays");
    await see("replays");
    await tab.choose(/^Versus/);
    await see("replay");
    await enter("Delete", "delete replay");
    await tab.choose("Watch");
    await see("viewer");
    await (screen.hasTouch ? tab.choose(/^Take over$/i) : tab.press("t"));
    await see("take over");
    assert.deepEqual(tab.errors, []);
  });
}
