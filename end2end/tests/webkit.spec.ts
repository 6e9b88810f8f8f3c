// Playwright's own WebKit is a download of its own, so this drives the system's.
import { visitLabMarksAndExamples, visitRealLand } from "../support/any-browser";
import { FIRES } from "../support/pages";
import { PINNED_PICTURES } from "../support/runs";
import { hash } from "../support/stage";
import { expect, test } from "../support/test";
import { startWebKit } from "../support/webkit";

test.setTimeout(240_000);

const stepOf = (webkit) =>
  webkit.evaluate(() => Number(document.querySelector("[data-ready]")?.dataset.step ?? -1));

async function open(webkit, url) {
  await webkit.goto(url);
  await expect.poll(() => stepOf(webkit), { message: url, timeout: 40_000 }).toBeGreaterThanOrEqual(0);
}

test("WebKit gives the same cells", async ({ server }) => {
  await using webkit = await startWebKit();
  for (const [link, pinned] of Object.entries(PINNED_PICTURES)) {
    await open(webkit, server.url + link);
    const bytes = await webkit.evaluate(() => {
      const cells = document.querySelector("[data-ready] canvas");
      return cells.getContext("2d").getImageData(0, 0, cells.width, cells.height).data.join();
    });
    expect(hash(Uint8Array.from(bytes.split(","))), link).toBe(pinned);
  }
});

test("WebKit runs and pauses each fire's page, and runs real land, the lab and a room", async ({
  server,
}) => {
  await using webkit = await startWebKit();
  const text = () => webkit.evaluate(() => document.body.textContent);
  for (const path of FIRES) {
    await open(webkit, server.url + path);
    // WebDriver has no log of the console. A failure to start shows as a notice instead.
    await webkit.evaluate(() => {
      window.errors = [];
      console.error = (message) => errors.push(String(message));
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    });
    const first = await stepOf(webkit);
    await expect.poll(() => stepOf(webkit), path).toBeGreaterThan(first + 3);
    await webkit.click("[name=paused]");
    await expect.poll(() => webkit.evaluate(() => location.search), path).toContain("paused=1");
    const trouble = () => [
      ...errors,
      ...[...document.querySelectorAll("[data-notice]")].map((it) => it.textContent),
    ];
    expect(await webkit.evaluate(trouble), path).toEqual([]);
  }
  await visitRealLand(webkit, server.url);
  await visitLabMarksAndExamples(webkit, server.url);
  await webkit.goto(`${server.url}/room`);
  await webkit.click("[method=post] button");
  await expect.poll(() => text().catch(() => "")).toContain("1 here");
});
