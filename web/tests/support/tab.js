// One tab, used as a player would use it.

import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only so that a broken build fails rather than hangs. */
const PATIENCE_MS = 90_000;

export async function until(what, find) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

const matches = (wanted, text) => (wanted instanceof RegExp ? wanted.test(text) : wanted === text);

export class Tab {
  printed = [];
  errors = [];
  requests = [];

  constructor(page, scratch) {
    Object.assign(this, { page, scratch });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (line) => ({ log: this.printed, error: this.errors })[line.type()]?.push(line.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  /** The result lines that have been printed. */
  get results() {
    return this.printed.filter((line) => line.startsWith('{"seed"')).map((line) => JSON.parse(line));
  }

  /** What the title card says once the visit has ended. */
  async ending() {
    await this.page.waitForSelector("#again:not([hidden])");
    return this.page.$eval("#card", (card) => card.innerText);
  }

  async warning() {
    await this.page.waitForSelector("#banner:not([hidden])");
    return this.page.$eval("#warning", (warning) => warning.textContent);
  }

  /** The game is running, and past the welcome of a first visit unless that is wanted. */
  async started({ welcome = false } = {}) {
    await this.page.waitForSelector("#card[hidden], #again:not([hidden])");
    if (await this.page.$("#card:not([hidden])")) throw new Error(await this.ending());
    if (!welcome && (await this.screen(4)).name === "journey-welcome") {
      await (this.page.viewport().hasTouch ? this.choose("I know how to play") : this.press("Escape"));
      await this.reaches("title");
    }
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  /** The top screen and its texts, after the game has had `frames` more. */
  async screen(frames = 2) {
    const screen = await this.page.evaluate(async (frames) => {
      const ended = new Promise((resolve) => setTimeout(resolve, 60_000));
      while (--frames) await Promise.race([chainfall.readScreen(), ended]);
      return Promise.race([chainfall.readScreen(), ended]);
    }, frames);
    if (!screen) throw new Error(`the game draws no frames: ${this.errors}`);
    return screen;
  }

  reaches(name) {
    return until(`the screen ${name}`, async () => (await this.screen()).name === name);
  }

  shows(wanted) {
    return until(`the text ${wanted}`, async () => (await this.screen()).texts.find(({ text }) => matches(wanted, text)));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.screen();
    }
  }

  /** A finger goes through `points`, with a frame at each unless `atOnce`. */
  async stroke(points, { atOnce = false } = {}) {
    const finger = await this.page.touchscreen.touchStart(...points[0]);
    for (const point of points.slice(1)) {
      if (!atOnce) await this.screen(1);
      await finger.move(...point);
    }
    await finger.end();
    await this.screen();
  }

  /** Taps or clicks the menus' texts in turn. */
  async choose(...labels) {
    for (const label of labels) {
      const { x, y } = await this.#bringIntoView(label);
      await (this.page.viewport().hasTouch ? this.stroke([[x, y]]) : this.page.mouse.click(x, y));
      await this.screen(3);
    }
  }

  async #bringIntoView(label) {
    const { width, height, hasTouch } = this.page.viewport();
    let last;
    return until(`${label} to be in view`, async () => {
      const place = await this.shows(label);
      if (place.y !== last?.y) return void (last = place);
      if (place.y < height) return place;
      if (hasTouch) await this.stroke([0.6, 0.5, 0.4, 0.4].map((share) => [width / 4, height * share]));
      else await this.press("ArrowDown");
    });
  }

  /** The player's folder as IndexedDB has it: bytes by the path inside it. */
  async files() {
    const files = await this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("chainfall"));
      const store = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      database.close();
      return paths.map((path, index) => [path, [...files[index].bytes]]);
    });
    return new Map(files.map(([path, bytes]) => [path.replace(/^[^/]*\//, ""), Buffer.from(bytes)]));
  }

  /** The path of what `act` downloads. */
  async download(act) {
    const downloadPath = join(this.scratch, `download-${Date.now()}`);
    mkdirSync(downloadPath);
    const session = await this.page.createCDPSession();
    await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
    await act();
    const name = await until("a download", () => readdirSync(downloadPath).find((name) => !/^\.|\.crdownload$/.test(name)));
    return join(downloadPath, name);
  }

  /** Gives `paths` to the picker that `act` opens. */
  async pick(paths, act) {
    const [picker] = await Promise.all([this.page.waitForFileChooser(), act()]);
    await picker.accept(paths);
  }

  async drop(...files) {
    const session = await this.page.createCDPSession();
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /** Keeps a picture, if CHAINFALL_SHOTS names a folder. */
  async shoot(name) {
    const folder = process.env.CHAINFALL_SHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
