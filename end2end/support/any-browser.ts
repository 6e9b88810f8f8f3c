// Visits that any browser's driver can make, given a way to run a script.
import { expect } from "@playwright/test";
import { SMALL_RUNS } from "./pages";

interface Visitor {
  goto(url: string): Promise<unknown>;
  evaluate<T>(script: () => T): Promise<T>;
}

const waiterFor =
  (visitor: Visitor) =>
  (script: () => unknown, message?: string): Promise<void> =>
    expect.poll(() => visitor.evaluate(script).catch(() => false), { message, timeout: 40_000 }).toBeTruthy();

/** Runs the experiments to their ends, wakes the marks, and sees an example burn. */
export async function visitLabMarksAndExamples(visitor: Visitor, site: string): Promise<void> {
  const holds = waiterFor(visitor);
  for (const [path, query] of Object.entries(SMALL_RUNS)) {
    await visitor.goto(site + path + query);
    await holds(() => /^([1-9]\d*) of \1 /.test(document.querySelector(".readout")?.textContent ?? ""), path);
  }
  await visitor.goto(`${site}/wildfire/marks`);
  await holds(() => document.documentElement.hasAttribute("data-awake"), "the marks");
  await visitor.goto(`${site}/doom/examples`);
  await holds(() => {
    const fire = document.querySelector("doom-fire");
    fire?.scrollIntoView();
    return Number(fire?.shadowRoot?.querySelector("[data-ready]")?.getAttribute("data-step")) > 0;
  }, "the examples");
}

/** Drops a land, finds it again after a reload, and opens the painter on it. */
export async function visitRealLand(visitor: Visitor, site: string): Promise<void> {
  const holds = waiterFor(visitor);
  const isBurning = (): boolean =>
    Number(document.querySelector("[data-ready]")?.getAttribute("data-burned_ha")) > 0 &&
    /land=(montana|dem-)/.test(location.search);
  await visitor.goto(`${site}/wildfire?land=montana&fire-at=278x246&view=fuel&paused=1`);
  await holds(isBurning);
  await visitor.evaluate(() => {
    const grid = `ncols 20 nrows 9 xllcorner 0 yllcorner 0 cellsize 30 ${"250 ".repeat(180)}`;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([grid], "dem.asc"));
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  });
  await holds(() => location.search.includes("land=dem-"));
  await visitor.goto(await visitor.evaluate(() => location.href));
  await holds(isBurning);
  await visitor.evaluate(() => document.querySelector<HTMLElement>("[title='Paint a place']")?.click());
  await holds(() => (document.querySelector("dialog[open] .cell-sheet")?.clientWidth ?? 0) > 200);
}
