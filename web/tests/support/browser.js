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

function launch(flags) {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', PROGRAM], { encoding: "utf8" }).trim();
  if (isFirefox) {
    // Its headless mode has no WebGL, so it needs a screen, such as xvfb-run's.
    const extraPrefsFirefox = { "webgl.force-enabled": true };
    return puppeteer.launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox });
  }
  const args = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"];
  args.push("--disable-quic", "--lang=en-US", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []));
  return puppeteer.launch({ executablePath, args: [...args, ...flags], protocolTimeout: 600_000 });
}

/** Everything is closed by `context.after`. */
export async function visit(context, { flags = [] } = {}) {
  const [site, browser] = await Promise.all([Site.start(), launch(flags)]);
  const scratch = mkdtempSync(join(tmpdir(), "chainfall-"));
  context.after(async () => {
    await browser.close();
    site.stop();
    rmSync(scratch, { recursive: true });
  });
  /** `prepare` is given the page before it loads. */
  async function open(fragment = "", { screen = LAPTOP, prepare } = {}) {
    const tab = new Tab(await browser.newPage(), scratch);
    await tab.page.setViewport(screen);
    await prepare?.(tab.page);
    await tab.page.goto(site.address + (fragment && `#${encodeURI(fragment)}`));
    return tab;
  }
  return { site, browser, scratch, open };
}
