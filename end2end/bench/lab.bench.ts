// The lab: a sweep on its page beside a plain flood fill, and the command line.
import { kindling } from "../support/server";
import { test } from "../support/test";
import { plainSweep } from "./baseline";
import { median, report, rounded } from "./report";

test("sweep", async ({ page }) => {
  const [ours, plain]: number[][] = [[], []];
  await page.goto("/lab/percolation?size=256&from=0.5&to=0.7&points=21&trials=100");
  await page.getByText("2100 of 2100 trials").waitFor();
  for (let round = 0; round < 5; round++) {
    // From the click until the last trial is on the page, so starting the worker is included.
    const time = await page
      .getByRole("button", { name: "New seed" })
      .evaluate(async (button: HTMLElement) => {
        const began = performance.now();
        button.click();
        // The last run's count stays up until the new one has a result, so that alone would end this at once.
        do await new Promise((done) => setTimeout(done, 4));
        while (document.querySelector(".run-bar [title=Stop]"));
        if (!document.querySelector(".readout")?.textContent?.startsWith("2100 of"))
          throw new Error("It stopped short.");
        return performance.now() - began;
      });
    ours.push(time);
    plain.push(await page.evaluate(plainSweep));
  }
  const [fast, slow] = [median(ours), median(plain)];
  report(
    "21 densities × 100 trials at size 256",
    `${rounded(slow / fast)} × (target 10): ${rounded(fast)} ms against ${rounded(slow)} ms`,
  );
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
