// The desktop game, to compare with.

import { execFileSync } from "node:child_process";

/** What it prints, with `home` as the player's folder. */
export function native(home, ...words) {
  const env = { ...process.env, CHAINFALL_HOME: home };
  return execFileSync(process.env.CHAINFALL_NATIVE, words, { env, encoding: "utf8" }).trim();
}

/** A result line without what depends on the machine. */
export function portable({ replay, players, ...rest }) {
  return { ...rest, players: players.map(({ think_ms, ...player }) => player) };
}
