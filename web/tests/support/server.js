// The real server on loopback, serving the build.

import { launchNative } from "./native.js";
import { BUILD } from "./site.js";

export async function startServer() {
  const server = launchNative(process.env.CHAINFALL_SERVER, ["--listen", "127.0.0.1:0", "--web", BUILD]);
  const [address] = await server.says(/127\.0\.0\.1:\d+/);
  return { address: `http://${address}/`, stop: server.stop };
}
