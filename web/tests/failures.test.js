import assert from "node:assert/strict";
import { test } from "node:test";

import { chromiumOnly, visit } from "./support/browser.js";
import { until } from "./support/tab.js";

const screen = { width: 800, height: 450 };
const before = (script) => ({ screen, prepare: (page) => page.evaluateOnNewDocument(script) });

test("no WebGL2 gets a sentence, with or without a command", chromiumOnly, async (context) => {
  const { open } = await visit(context, { flags: ["--disable-webgl2"] });
  for (const fragment of ["", "play --p1 puyo"]) assert.match(await (await open(fragment)).ending(), /needs WebGL2/);
});

test("a lost context gets a sentence, and the button brings the game back", async (context) => {
  const tab = await (await (await visit(context)).open("", { screen })).started();
  await tab.page.$eval("#game", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await tab.ending(), /taken the graphics away/);
  await tab.shoot("lost-context");
  await Promise.all([tab.page.waitForNavigation(), tab.page.click("#again")]);
  await (await tab.started()).shows("Versus");
});

test("a download that is missing, cut short or not the game gets a sentence", async (context) => {
  const { site, open } = await visit(context);
  for (const damage of [() => undefined, (bytes) => bytes.subarray(0, 100_000), () => Buffer.from("<h1>Sign in</h1>")]) {
    site.alter = (name, bytes) => (name.endsWith("game.bin") ? damage(bytes) : bytes);
    assert.match(await (await open()).ending(), /could not be downloaded/);
  }
  site.alter = (name, bytes) => (name.endsWith("host.js") ? undefined : bytes);
  await (await open()).page.waitForSelector("#stalled", { visible: true });
});

test("the page speaks Japanese to a Japanese browser", async (context) => {
  const { site, open } = await visit(context);
  site.alter = (name, bytes) => (name.endsWith("game.bin") ? undefined : bytes);
  const tab = await open("", before(() => Object.defineProperty(navigator, "language", { value: "ja-JP" })));
  assert.match(await tab.ending(), /ダウンロードできませんでした/);
});

test("with storage blocked it says so, and plays", async (context) => {
  const blocked = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  };
  const tab = await (await (await visit(context)).open("", before(blocked))).started();
  assert.match(await tab.warning(), /does not let the game store/);
  await tab.shoot("storage-blocked");
  await tab.choose("Settings", "Language");
  await tab.reaches("settings");
});

test("with storage full it says so, and saves once there is room", chromiumOnly, async (context) => {
  const { site, open } = await visit(context);
  let limit;
  const prepare = async (page) => {
    const session = await page.createCDPSession();
    const { origin } = new URL(site.address);
    limit = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    await limit(1);
  };
  const tab = await (await open("", { screen, prepare })).started();
  await tab.choose("Settings", "Language");
  assert.match(await tab.warning(), /storage is full/);
  await limit(undefined);
  await until("the save", async () => /choice = "en"/.test((await tab.files()).get("settings.toml")));
  await tab.page.waitForSelector("#banner[hidden]");
});

test("a panic gets a sentence, and its message", async (context) => {
  // winit panics when it cannot find the canvas.
  const noCanvas = () => (Document.prototype.querySelector = new Proxy(Document.prototype.querySelector, {
    apply: (find, self, [selector]) => (selector === "#game" ? null : find.call(self, selector)),
  }));
  const tab = await (await visit(context)).open("", before(noCanvas));
  assert.match(await tab.ending(), /stopped on a fault[^]*panicked at/);
  await tab.shoot("panic");
});
