// Whole pages, as their own readout reports them.
import { stage } from "../support/stage";
import { test } from "../support/test";
import { median, megabytes, report, wasmMemory } from "./report";

for (const [name, link] of [
  ["Doom 1920 × 1080", "/doom?seed=1&width=1920&height=1080&flame=14&speed=60"],
  ["Forest 4096 × 4096, clouds and chart", "/forest?seed=1&width=4096&height=4096&speed=30&start=300"],
]) {
  test(name, async ({ page }) => {
    await page.goto(link);
    await stage(page).and(page.locator("[data-ready]")).waitFor();
    const readings: number[][] = [];
    for (let second = 0; second < 11; second++) {
      await page.waitForTimeout(1000);
      readings.push((await page.locator(".readout").innerText()).match(/\d+/g)?.map(Number) ?? []);
    }
    const [steps, frames] = [1, 2].map((nth) => median(readings.slice(2).map((reading) => reading[nth])));
    report(
      name,
      `${frames} fps, ${steps} steps a second, ${megabytes(await wasmMemory(page))} of WASM memory`,
    );
  });
}
