// A plain web server on loopback, with the build in a folder that is not its root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const BUILD = process.env.CHAINFALL_WEB ?? fileURLToPath(new URL("../../../dist/web", import.meta.url));
const FOLDER = "/games/chainfall/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

export class Site {
  /** The paths that were asked for. */
  requests = [];
  /** Changes a file on its way out: (name, bytes) to other bytes, or to nothing for a 404. */
  alter = (_name, bytes) => bytes;
  /** Changes which file a name leads to. */
  rename = (name) => name;
  /** Shared by all downloads, as a real line is. */
  bitsPerSecond = Infinity;
  #lineFreeAt = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const site = new Site();
    await new Promise((listening) => site.#server.listen(0, "127.0.0.1", listening));
    site.address = `http://127.0.0.1:${site.#server.address().port}${FOLDER}`;
    return site;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.address);
    this.requests.push(pathname);
    const name = pathname.slice(FOLDER.length) || "index.html";
    const file = pathname.startsWith(FOLDER) && (await readFile(join(BUILD, this.rename(name))).catch(() => false));
    const bytes = file && this.alter(name, file);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    const part = 64 * 1024;
    for (let start = 0; start < bytes.length; start += part) {
      const piece = bytes.subarray(start, start + part);
      // A timer that fires late costs the line nothing, as a router's buffer would have filled meanwhile.
      this.#lineFreeAt = Math.max(this.#lineFreeAt, performance.now() - 20) + (8000 * piece.length) / this.bitsPerSecond;
      if (this.bitsPerSecond < Infinity) await sleep(this.#lineFreeAt - performance.now());
      response.write(piece);
    }
    response.end();
  }
}
