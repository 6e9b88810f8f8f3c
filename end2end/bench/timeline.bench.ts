// What rewinding costs: a jump in the page, and the snapshots behind a running fire.
import { button, count, open, set, stage } from "../support/stage";
import { expect, test } from "../support/test";
import { shipped } from "./race";
import { median, megabytes, report, rounded, wasmMemory } from "./report";

for (const link of ["/doom", "/forest", "/forest?seed=1"]) {
  test(`a jump on ${link}`, async ({ page }) => {
    await open(page, link);
    await set(page, "speed", "max");
    await expect.poll(() => count(page), { timeout: 120_000 }).toBeGreaterThan(100_000);
    await button(page, "Pause").click();
    const times = await stage(page).evaluate(async (element) => {
      const slider = document.querySelector("[name=timeline]") as HTMLInputElement;
      const times: number[] = [];
      for (let jump = 1; jump <= 40; jump++) {
        const began = performance.now();
        slider.value = String(Number(slider.max) - ((jump * 6181) % 10_000));
        slider.dispatchEvent(new Event("input"));
        while (element.dataset.step !== slider.value) await new Promise(requestAnimationFrame);
        times.push(performance.now() - began);
      }
      return times;
    });
    const figures = `median ${rounded(median(times))} ms, longest ${rounded(Math.max(...times))} (target 200)`;
    report(`A jump on ${link}`, `${figures}, ${megabytes(await wasmMemory(page))} of WASM memory`);
  });
}

for (const link of [
  "/doom?seed=1",
  "/doom?seed=1&width=1920&height=1080&flame=14",
  "/forest?seed=1",
  "/forest?seed=1&width=512&height=512",
  "/forest?seed=1&width=4096&height=4096&start=100",
]) {
  test(`snapshots of ${link}`, async ({ page }) => {
    await open(page, "/doom?paused=1&width=8&height=8");
    const [plain, recorded] = [await shipped(page, link), await shipped(page, link, true)];
    // Both take the same steps, in turns that are too short for the machine's load to change.
    const times = await page.evaluate(
      (runs) => {
        const times = [0, 0];
        for (let turn = 0; times[0] < 6000 || turn % 2; turn++) {
          const began = performance.now();
          for (let step = 0; step < 32; step++) runs[turn % 2].step();
          times[turn % 2] += performance.now() - began;
        }
        return times;
      },
      [recorded, plain],
    );
    report(`Snapshots of ${link}`, `${rounded(times[0] / times[1])} × the steps' time (target 1.05)`);
  });
}
