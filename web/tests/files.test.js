import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromiumOnly, PHONE, visit } from "./support/browser.js";
import { native, portable } from "./support/native.js";
import { until } from "./support/tab.js";

const RELEASED = fileURLToPath(new URL("../../tests/released/home", import.meta.url));
const MEDIUM = { screen: { width: 800, height: 450 } };

async function copiedLink({ browser, site }, tab) {
  const clipboard = ["clipboard-read", "clipboard-sanitized-write"];
  await browser.defaultBrowserContext().overridePermissions(new URL(site.address).origin, clipboard);
  await tab.choose("Copy link");
  const link = await until("the link", () => tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${site.address}#`), link);
  return decodeURIComponent(new URL(link).hash.slice(1));
}

test("a desktop's replay is dropped, downloaded and linked, and verifies all the way", chromiumOnly, async (context) => {
  const tools = await visit(context);
  const { open, scratch } = tools;
  const played = JSON.parse(native(scratch, ..."match --p1 puyo:cpu3 --p2 mino:cpu4 --record".split(" "), scratch));
  const tab = await (await open("", MEDIUM)).started();
  await tab.drop(played.replay);
  await tab.reaches("viewer");

  await tab.reload();
  await tab.choose("Practice & Records", "Replays", /^Versus/);
  assert.deepEqual(readFileSync(await tab.download(() => tab.choose("Download"))), readFileSync(played.replay));
  const fragment = await copiedLink(tools, tab);
  await tab.page.close();

  const verifying = await open(`${fragment} --verify`);
  await verifying.ending();
  assert.deepEqual(verifying.results.map(portable), [portable(played)]);
  await (await (await open(fragment, MEDIUM)).started()).reaches("viewer");
});

test("on a phone, a position is named in a text box, saved and linked", chromiumOnly, async (context) => {
  const tools = await visit(context);
  const tab = await (await tools.open("lab v115@bhA8SeAgH", { screen: PHONE })).started();
  await tab.reaches("lab-board");
  await tab.choose("Menu");
  const fragment = await copiedLink(tools, tab);
  const imported = (word) => JSON.parse(native(tools.scratch, "import", word)).field;
  assert.deepEqual(imported(fragment.split(" ").at(-1)), imported("v115@bhA8SeAgH"));

  await tab.choose("Menu", "Save this position", "Name");
  await tab.page.waitForSelector("#answer:focus");
  await tab.shoot("text-box");
  await tab.page.keyboard.type("階段 1\n");
  await tab.shows(/階段 1/);
  await tab.choose("Save");
  await until("the file", async () => (await tab.files()).has("positions/階段 1.json"));
  await tab.page.close();
  await (await (await tools.open(fragment, MEDIUM)).started()).reaches("lab-board");
});

test("the whole folder goes from the desktop to a browser and back", chromiumOnly, async (context) => {
  const { open, scratch } = await visit(context);
  native(join(scratch, "first"), "folder", "import", RELEASED, "--replace-settings");
  native(join(scratch, "first"), "folder", "export", join(scratch, "all.zip"));
  const tab = await (await open("", MEDIUM)).started();
  await tab.choose("Settings", "Files");
  await tab.pick([join(scratch, "all.zip")], () => tab.choose("Import everything"));
  await until("the files", async () => (await tab.files()).has("records.toml"));

  await tab.reload();
  await tab.choose("Settings", "Files");
  native(join(scratch, "second"), "folder", "import", await tab.download(() => tab.choose("Export everything")));
  const replay = "replays/2026-12-25_14-15-32.replay";
  for (const file of [replay, "skins/night.toml", "sounds/quiet/shift.wav", "languages/de.ftl", "positions/puyo.json"]) {
    assert.deepEqual(readFileSync(join(scratch, "second", file)), readFileSync(join(RELEASED, file)), file);
  }
  assert.match(readFileSync(join(scratch, "second/records.toml"), "utf8"), /set_at = 1798208143/);
});

test("a dropped folder becomes a pack, and a stray file gets a sentence", chromiumOnly, async (context) => {
  const { open, scratch } = await visit(context);
  const tab = await (await open("", MEDIUM)).started();
  await tab.drop(join(RELEASED, "sounds/quiet"));
  await until("the pack", async () => (await tab.files()).has("sounds/quiet/shift.wav"));
  writeFileSync(join(scratch, "holiday.jpg"), "not a game");
  await tab.drop(join(scratch, "holiday.jpg"));
  await tab.shows(/holiday\.jpg/);
});
