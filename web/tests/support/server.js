// The real server on loopback, serving the build.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { launchNative } from "./native.js";
import { BUILD } from "./site.js";

export async function startServer() {
  const data = mkdtempSync(join(tmpdir(), "chainfall-server-"));
  const words = ["--listen", "127.0.0.1:0", "--web", BUILD, "--data", data, "--rated-first-to", "1"];
  const server = launchNative(process.env.CHAINFALL_SERVER, words);
  const stop = () => {
    server.stop();
    rmSync(data, { recursive: true, force: true });
  };
  const [address] = await server.says(/127\.0\.0\.1:\d+/);
  return { address: `http://${address}/`, stop };
}
