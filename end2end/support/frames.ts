// Animation frames under the test's control, so that no test of the clock depends on the machine's.
import type { Page } from "@playwright/test";

declare global {
  interface Window {
    runFrames(count: number, gap: number): void;
    pendingFrames(): number;
  }
}

export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const pending = new Map<number, FrameRequestCallback>();
    let [now, lastId] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      pending.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => void pending.delete(id);
    // A step then takes no time, however busy the machine is.
    performance.now = () => now;
    window.pendingFrames = () => pending.size;
    window.runFrames = (count, gap) => {
      for (let frame = 0; frame < count; frame++) {
        const due = [...pending.values()];
        pending.clear();
        now += gap;
        for (const callback of due) callback(now);
      }
    };
  });
}

export const runFrames = (page: Page, count: number, gap = 1000 / 60): Promise<void> =>
  page.evaluate((frames) => window.runFrames(frames.count, frames.gap), { count, gap });

export const pendingFrames = (page: Page): Promise<number> => page.evaluate(() => window.pendingFrames());

export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
