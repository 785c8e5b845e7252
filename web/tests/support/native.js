// The desktop game, to compare with.

import { execFileSync, spawn } from "node:child_process";

import { until } from "./tab.js";

/** What it prints, with `home` as the player's folder. */
export function native(home, ...words) {
  const env = { ...process.env, CHAINFALL_HOME: home };
  return execFileSync(process.env.CHAINFALL_NATIVE, words, { env, encoding: "utf8" }).trim();
}

export function launchNative(program, words, env = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (part) => (output[stream] += part));
  let hasEnded = false;
  child.on("close", () => (hasEnded = true));
  const find = (what, found) => until(what, () => found() || (hasEnded && Promise.reject(new Error(`${program}: ${output.stderr}`))));
  return {
    says: (pattern) => find(pattern, () => output.stderr.match(pattern)),
    printed: () => find("a result", () => hasEnded && output.stdout),
    stop: () => child.kill("SIGKILL"),
  };
}

/** It is ended by `context.after`. */
export function nativeInBackground(context, home, command) {
  const game = launchNative(process.env.CHAINFALL_NATIVE, command.split(" "), { CHAINFALL_HOME: home });
  context.after(game.stop);
  return game;
}

/** A result line without what depends on the machine. */
export function portable({ replay, players, ...rest }) {
  return { ...rest, players: players.map(({ think_ms, ...player }) => player) };
}
