// Timing runs that live in a page.
import type { JSHandle, Page } from "@playwright/test";
import type { Run } from "./baseline";
import { median } from "./report";

export async function baseline(page: Page, source: string, warmUp: number): Promise<JSHandle<Run>> {
  const run = await page.evaluateHandle<Run>(source);
  await run.evaluate((plain, steps) => {
    for (let step = 0; step < steps; step++) plain.step();
  }, warmUp);
  return run;
}

/** A link's run in the shipped kernels. The page must be `/doom`. */
export const shipped = (page: Page, link: string, hasTimeline = false): Promise<JSHandle<Run>> =>
  page.evaluateHandle<Run, [string, boolean]>(
    async ([run, keepsPast]) => {
      const script = document.querySelector<HTMLElement>("[data-script]")?.dataset.script ?? "";
      const probe = await import(script.replace("doom.js", "probe.js"));
      await probe.default();
      return probe.Probe.open(...run.slice(1).split("?"), keepsPast);
    },
    [link, hasTimeline],
  );

/** The median milliseconds that each run takes for a step. */
export async function race(runs: JSHandle<Run>[], paint: boolean, rounds = 9): Promise<number[]> {
  const times: number[][] = runs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [nth, handle] of runs.entries()) {
      const time = await handle.evaluate((run, painting) => {
        const began = performance.now();
        let steps = 0;
        for (; performance.now() - began < 300; steps += 4) {
          for (let repeat = 0; repeat < 4; repeat++) {
            run.step();
            if (painting) run.paint();
          }
        }
        return (performance.now() - began) / steps;
      }, paint);
      times[nth].push(time);
    }
  }
  return times.map(median);
}
