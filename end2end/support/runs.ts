import { readFileSync } from "node:fs";

const lines = readFileSync(
  new URL("../../crates/sim/tests/sim/pinned-pictures.txt", import.meta.url),
  "utf8",
);

/**
 * Links, and the hash of each one's first picture. A release has promised these: a change to one
 * breaks links that people have kept.
 */
export const PINNED_PICTURES: Record<string, string> = Object.fromEntries(
  lines
    .trim()
    .split("\n")
    .map((line) => line.split(" ").reverse()),
);
