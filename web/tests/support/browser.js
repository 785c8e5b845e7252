// A browser with a new profile, and a site for it to visit.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import puppeteer from "puppeteer-core";

import { Site } from "./site.js";
import { Tab } from "./tab.js";

const PROGRAM = process.env.CHAINFALL_BROWSER ?? "chromium";
const isFirefox = /firefox/i.test(PROGRAM);
/** For tests that need the DevTools protocol. */
export const chromiumOnly = { skip: isFirefox && "it needs Chromium" };

export const LAPTOP = { width: 1280, height: 720 };
/** A real phone has more pixels than software can draw in time. */
export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };

/** What Puppeteer passes to keep hidden tabs at full speed. */
const NO_THROTTLING = ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding"];

function launch(flags, throttles) {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', PROGRAM], { encoding: "utf8" }).trim();
  if (isFirefox) {
    // Its headless mode has no WebGL, so it needs a screen, such as xvfb-run's.
    const extraPrefsFirefox = { "webgl.force-enabled": true };
    return puppeteer.launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox });
  }
  const args = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"];
  args.push("--disable-quic", "--lang=en-US", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []));
  const ignoreDefaultArgs = throttles ? NO_THROTTLING : [];
  return puppeteer.launch({ executablePath, args: [...args, ...flags], ignoreDefaultArgs, protocolTimeout: 600_000 });
}

/** Everything is closed by `context.after`. */
export async function visit(context, { flags = [], serve = Site.start, throttles = false } = {}) {
  const [site, browser] = await Promise.all([serve(), launch(flags, throttles)]);
  const scratch = mkdtempSync(join(tmpdir(), "chainfall-"));
  context.after(async () => {
    await browser.close();
    site.stop();
    rmSync(scratch, { recursive: true });
  });
  /** `prepare` is given the page before it loads. A page that is `apart` has its own window and storage. */
  async function open(fragment = "", { screen = LAPTOP, prepare, address = site.address, apart = false } = {}) {
    const tab = new Tab(await (apart ? await browser.createBrowserContext() : browser).newPage(), scratch);
    await tab.page.setViewport(screen);
    await prepare?.(tab.page);
    await tab.page.goto(address + (fragment && `#${encodeURI(fragment)}`));
    return tab;
  }
  return { site, browser, scratch, open };
}
