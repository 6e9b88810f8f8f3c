// The shipped kernels and the baseline, taking turns in one page.
import type { JSHandle } from "@playwright/test";
import { open } from "../support/stage";
import { test } from "../support/test";
import { plainDoom, plainForest, plainSwirl, type Run } from "./baseline";
import { baseline, race, shipped } from "./race";
import { megabytes, report, rounded, wasmMemory } from "./report";

const FOREST = "/forest?seed=1&growth=0.01&ignition=0.00001&humidity=0&start=1000";

function compare(work: string, cells: number, [ours, plain]: number[], target: number): void {
  const perCell = (time: number): string => `${rounded((time * 1e6) / cells)} ns a cell`;
  report(work, `${rounded(plain / ours)} × (target ${target}): ${perCell(ours)} against ${perCell(plain)}`);
}

test.beforeEach(({ page }) => open(page, "/doom?paused=1&width=8&height=8"));

for (const [width, height, flame, target] of [
  [320, 168, 1, 20],
  [1920, 1080, 14, 15],
]) {
  test(`Doom ${width}`, async ({ page }) => {
    const ours = await shipped(page, `/doom?seed=1&width=${width}&height=${height}&flame=${flame}`);
    const plain = await baseline(page, `(${plainDoom})(${width}, ${height}, ${flame})`, height + 60);
    const canvas = await page.evaluateHandle(
      (size): Run => {
        const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
        const image = new ImageData(size.width, size.height);
        return { step: () => context?.putImageData(image, 0, 0), paint: () => {} };
      },
      { width, height },
    );
    const times = await race([ours, plain, canvas], true);
    compare(`Doom ${width} × ${height}, step and paint`, width * height, times, target);
    report("  putImageData alone", `${rounded(times[2])} ms, beside our ${rounded(times[0])} ms`);
    report("  the step alone", `${rounded((await race([ours], false))[0])} ms`);
  });
}

for (const [width, height, flame] of [
  [320, 168, 1],
  [1920, 1080, 7.5],
]) {
  test(`swirl ${width}`, async ({ page }) => {
    const ours = await shipped(
      page,
      `/doom?seed=1&width=${width}&height=${height}&flame=${flame}&swirl=1&wind=0`,
    );
    const plain = await baseline(page, `(${plainSwirl})(${width}, ${height}, ${flame})`, 100);
    compare(`Swirl ${width} × ${height}, step`, width * height, await race([ours, plain], false), 8);
  });
}

for (const [name, spread, embers, target] of [
  ["calm", 1, 0, 80],
  ["spread and embers 0.5", 0.5, 0.5, 40],
] as const) {
  test(`forest, ${name}`, async ({ page }) => {
    const rule = `spread=${spread}&embers=${embers}&wind=${embers ? "right" : "none"}`;
    const ours = await shipped(page, `${FOREST}&width=1024&height=1024&${rule}`);
    const plain = await baseline(page, `(${plainForest})(1024, ${spread}, ${embers})`, 1000);
    compare(`Forest 1024 × 1024 step, ${name}`, 1024 * 1024, await race([ours, plain], false), target);
  });
}

for (const [name, link] of [
  ["Doom", "/doom?seed=1&flame=14"],
  ["Forest", FOREST],
]) {
  test(`${name}, ten times the cells`, async ({ page }) => {
    const [runs, sizes] = [[] as JSHandle<Run>[], [await wasmMemory(page, "probe.js")]];
    for (const side of [1000, 3162]) {
      runs.push(await shipped(page, `${link}&width=${side}&height=${side}`));
      sizes.push(await wasmMemory(page, "probe.js"));
    }
    const [small, large] = await race(runs, false);
    const [less, more] = [sizes[1] - sizes[0], sizes[2] - sizes[1]];
    const memory = `${rounded(more / less)} × the memory (${megabytes(less)} to ${megabytes(more)})`;
    report(`${name}, ten times the cells`, `${rounded(large / small)} × the time, ${memory} (target 12)`);
  });
}
