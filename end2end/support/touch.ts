// Real touches, which Playwright alone cannot drag.
import type { Page } from "@playwright/test";

type Point = [number, number];

/** Moves each finger from its first point to its second. */
export async function swipe(page: Page, fingers: [Point, Point][]): Promise<void> {
  const moves = 8;
  const devtools = await page.context().newCDPSession(page);
  for (let move = 0; move <= moves; move++) {
    const along = (from: number, to: number): number => from + ((to - from) * move) / moves;
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: along(from[0], to[0]),
      y: along(from[1], to[1]),
    }));
    await devtools.send("Input.dispatchTouchEvent", { type: move ? "touchMove" : "touchStart", touchPoints });
  }
  // Resting first leaves no fling, which would swallow the next tap.
  await page.waitForTimeout(200);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
