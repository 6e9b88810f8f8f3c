// Independent readers of what Kindling writes.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { kindling } from "./server";
import type { Picture } from "./stage";

export const rows = (csv: Buffer | string): Record<string, string>[] => parse(csv, { columns: true });

export const readPng = (bytes: Buffer): Picture => PNG.sync.read(bytes);

/** Each frame as a viewer shows it: over the one before, unless that asked to be cleared. */
export function readGif(bytes: Buffer): (Picture & { delay: number; disposal: number })[] {
  const gif = new GifReader(bytes);
  let data = Buffer.alloc(4 * gif.width * gif.height);
  return Array.from({ length: gif.numFrames() }, (_, nth) => {
    data = nth > 0 && gif.frameInfo(nth - 1).disposal === 2 ? Buffer.alloc(data.length) : Buffer.from(data);
    gif.decodeAndBlitFrameRGBA(nth, data);
    return { ...gif.frameInfo(nth), data };
  });
}

/** The file that `kindling run` writes under this name. */
export function written(link: string, name: string, ...flags: string[]): Buffer {
  const path = test.info().outputPath(name);
  expect(kindling(["run", link, "-o", path, ...flags])).toMatchObject({ status: 0, stderr: "" });
  return readFileSync(path);
}
