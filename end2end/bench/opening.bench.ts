// How long a stage is empty on a slow line, and when its fire begins to move.
import { FIRES } from "../support/pages";
import { stage } from "../support/stage";
import { test } from "../support/test";
import { median, report, rounded } from "./report";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const ROUNDS = 5;

/** Notes the first frame with the whole poster in it, and the first with a live picture. */
function watchStage(): void {
  const look = (): void => {
    const element = document.querySelector("[data-stage]");
    const poster = element?.querySelector("img");
    const isLive = element?.hasAttribute("data-ready");
    if (isLive || (poster?.complete && poster.naturalWidth > 1)) performance.mark("filled");
    if (isLive) performance.mark("live");
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

for (const path of ["/", ...FIRES.flatMap((fire) => [fire, `${fire}?seed=SEED`])]) {
  test(`opening ${path}`, async ({ visitor }) => {
    const rounds: number[][] = [];
    for (let round = 1; round <= ROUNDS; round++) {
      await using context = await visitor();
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", SLOW_LINE);
      await page.addInitScript(watchStage);
      // A new seed is a picture that the server has yet to draw.
      await page.goto(path.replace("SEED", String(round)));
      await stage(page).waitFor();
      await page.waitForFunction(() => performance.getEntriesByName("live").length > 0);
      rounds.push(
        await page.evaluate(() =>
          ["filled", "live"].map((name) => performance.getEntriesByName(name)[0].startTime),
        ),
      );
    }
    const [filled, live] = [0, 1].map((nth) => rounded(median(rounds.map((times) => times[nth])) / 1000));
    report(
      `Opening ${path} at 1.6 Mbit/s, 150 ms`,
      `empty for ${filled} s (target 1), live after ${live} s (target 2.5)`,
    );
  });
}
