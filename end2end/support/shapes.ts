// Seeing which cells of a Doom fire belong to its shape.
import { expect, type Locator, type Page } from "@playwright/test";
import { colourAt, picture } from "./stage";

// At step 0 nothing has risen, so what is green is the shape itself.
export const BARE =
  "/doom?seed=1&paused=1&start=0&source=none&width=100&height=100&palette=000-000-000-0f0&blend=0";
export const GREEN = "00ff00ff";

export const shapeOf = (page: Page): string | null => new URL(page.url()).searchParams.get("shape");
export const notice = (page: Page): Locator => page.locator("[data-notice]");

export async function expectBurning(page: Page, burning: number[][], cold: number[][]): Promise<void> {
  const read = async (): Promise<boolean[]> => {
    const shown = await picture(page);
    return [...burning, ...cold].map(([x, y]) => colourAt(shown, x, y) === GREEN);
  };
  await expect.poll(read).toEqual([...burning.map(() => true), ...cold.map(() => false)]);
}
