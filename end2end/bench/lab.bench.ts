// The lab: a sweep on its page beside a plain flood fill, two workers beside one, and the command line.
import type { Page } from "@playwright/test";
import { kindling } from "../support/server";
import { test } from "../support/test";
import { plainSweep } from "./baseline";
import { median, megabytes, report, rounded, wasmMemory } from "./report";

/** From the click until the last trial is on the page. */
const timeNewSeed = (page: Page, trials: number): Promise<number> =>
  page.getByRole("button", { name: "New seed" }).evaluate(async (button: HTMLElement, count) => {
    const began = performance.now();
    button.click();
    // The last run's count stays up until the new one has a result, so that alone would end this at once.
    await new Promise((done) => {
      const watch = () => document.querySelector(".run-bar [title=Run]") && done(null);
      new MutationObserver(watch).observe(button.parentElement ?? button, {
        attributes: true,
        subtree: true,
      });
    });
    if (!document.querySelector(".readout")?.textContent?.startsWith(`${count} of`))
      throw new Error("It stopped short.");
    return performance.now() - began;
  }, trials);

async function finish(page: Page, link: string, trials: number): Promise<void> {
  await page.goto(link);
  await page.locator(".readout", { hasText: `${trials} of ${trials} ` }).waitFor({ timeout: 120_000 });
}

test("sweep", async ({ page }) => {
  const [ours, plain]: number[][] = [[], []];
  await finish(page, "/lab/percolation?size=256&from=0.5&to=0.7&points=21&trials=100", 2100);
  for (let round = 0; round < 7; round++) {
    ours.push(await timeNewSeed(page, 2100));
    plain.push(await page.evaluate(plainSweep));
  }
  const [fast, slow] = [median(ours), median(plain)];
  report(
    "21 densities × 100 trials at size 256",
    `${rounded(slow / fast)} × (target 10): ${rounded(fast)} ms against ${rounded(slow)} ms`,
  );
});

for (const [link, trials] of [
  ["/lab/burn-chance?land-seed=1", 1000],
  ["/lab/percolation?size=256&from=0.5&to=0.7&points=21&trials=1000", 21_000],
] as const) {
  test(`workers on ${link}`, async ({ visitor }) => {
    const pages: Page[] = [];
    for (const value of [1, 2]) {
      const page = await (await visitor()).newPage();
      await page.addInitScript(
        `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${value} })`,
      );
      await finish(page, link, trials);
      pages.push(page);
    }
    const times: number[][] = [[], []];
    for (let round = 0; round < 9; round++)
      for (const [nth, page] of pages.entries()) times[nth].push(await timeNewSeed(page, trials));
    const [one, two] = times.map(median);
    const gain = median(times[0].map((time, round) => time / times[1][round]));
    report(
      link,
      `two workers ${rounded(gain)} × one (target 1.7): ${rounded(two)} ms against ${rounded(one)} ms`,
    );
  });
}

test("the memory of a map", async ({ page }) => {
  for (const fires of [1000, 10_000]) {
    await finish(page, `/lab/burn-chance?seed=1&trials=${fires}`, fires);
    const worker = await page.workers()[0].evaluate(async () => {
      const bindings = await import(location.href);
      return (await bindings.default()).memory.buffer.byteLength;
    });
    report(
      `${fires} fires`,
      `${megabytes(await wasmMemory(page))} in the page, and ${megabytes(worker)} in a worker`,
    );
  }
});

test("strikes", () => {
  const link = "/lab/fire-sizes?seed=1&size=1024&theta=125&warmup=200000&strikes=600000";
  const times = [1, 2, 3].map(() => {
    const began = performance.now();
    kindling(["run", link]);
    return performance.now() - began;
  });
  report("800,000 strikes at size 1024, with the CSV", `${rounded(median(times))} ms (target 3000)`);
});
