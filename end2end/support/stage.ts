// Looking at a stage, and working its controls, as the public page hooks allow.
import { createHash } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";

export const stage = (page: Page): Locator => page.locator("[data-stage]").first();

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

export async function ready(page: Page): Promise<void> {
  await expect(stage(page)).toHaveAttribute("data-ready");
}

export async function open(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await ready(page);
}

/** Keeps the page's WebAssembly from arriving, and gives the function that lets it through. */
export async function holdBackCode(page: Page): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

export async function count(page: Page, name = "step"): Promise<number> {
  return Number(await stage(page).getAttribute(`data-${name}`));
}

/** Waits until whatever has been asked of the stage is in its picture. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: Buffer;
}

export async function pictureOf(canvas: Locator): Promise<Picture> {
  const { width, height, bytes } = await canvas.evaluate((element: HTMLCanvasElement) => {
    const { width, height } = element;
    // Reading a copy leaves the stage's own canvas as a visitor has it.
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy?.drawImage(element, 0, 0);
    const data = copy?.getImageData(0, 0, width, height).data ?? [];
    let text = "";
    // Scenery has millions of bytes, which are slow to take one at a time.
    for (let at = 0; at < data.length; at += 8192)
      text += Reflect.apply(String.fromCharCode, null, data.slice(at, at + 8192));
    return { width, height, bytes: btoa(text) };
  });
  return { width, height, data: Buffer.from(bytes, "base64") };
}

export async function picture(page: Page, layer = 0): Promise<Picture> {
  await settled(page);
  return pictureOf(stage(page).locator("canvas").nth(layer));
}

export const hash = (bytes: Uint8Array | string): string =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 16);

export const pictureHash = async (page: Page, layer = 0): Promise<string> =>
  hash((await picture(page, layer)).data);

/** The canvas that a visitor sees on a stage with scenery, where that of the cells is transparent. */
export const SCENERY = 1;

/** The hashes of both canvases of a stage with scenery, to compare moments or pages of the same size. */
export async function cellsAndScenery(page: Page): Promise<{ cells: string; scenery: string }> {
  await expect(stage(page)).toHaveAttribute("data-scenery");
  const cells = await pictureHash(page);
  // Scenery has millions of bytes, so only what is said of them leaves the page.
  const { isPlain, digest } = await stage(page)
    .locator("canvas")
    .nth(SCENERY)
    .evaluate(async (canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      if (!copy) throw new Error("There is no 2D canvas");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      return {
        isPlain: pixels.every((pixel) => pixel === pixels[0]),
        digest: [...new Uint8Array(await crypto.subtle.digest("SHA-256", pixels))],
      };
    });
  // Two blank pictures would be equal too.
  expect(isPlain, "the scenery is all one colour").toBe(false);
  return { cells, scenery: Buffer.from(digest).toString("hex", 0, 8) };
}

/** Holds a stage to having changed both in its cells and in what a visitor sees. */
export async function expectChanged(page: Page, before: { cells: string; scenery: string }): Promise<void> {
  const { cells, scenery } = await cellsAndScenery(page);
  expect(cells, "the cells").not.toBe(before.cells);
  expect(scenery, "the scenery").not.toBe(before.scenery);
}

/** `rrggbbaa` */
export const colourAt = ({ width, data }: Picture, x: number, y: number): string =>
  data.toString("hex", 4 * (y * width + x), 4 * (y * width + x + 1));

export const colours = ({ data }: Picture): Set<string> => new Set(data.toString("hex").match(/.{8}/g));

export const control = (page: Page, name: string): Locator => page.locator(`[name="${name}"]`);

/** Opens every fold, and on a small screen the rest of the tools. */
export async function unfold(scope: Page | Locator): Promise<void> {
  // In one step, since a style sheet that is still on its way can hide More after it was found.
  await scope.locator(".more-tools[aria-pressed=false]:visible").evaluateAll((buttons: HTMLElement[]) => {
    for (const more of buttons) more.click();
  });
  await scope.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.toggleAttribute("open", true);
  });
}

/** Opens the Share sheet, and all of its folds. */
export async function share(page: Page): Promise<void> {
  if (await page.locator(".sheet").isHidden()) await button(page, "Share").click();
  await unfold(page.locator(".sheet"));
}

/** Uses `target`. If that is out of sight in the Share sheet, the sheet is open meanwhile. */
async function reach<T>(page: Page, target: Locator, act: () => Promise<T>): Promise<T> {
  if ((await target.first().isVisible()) || (await button(page, "Share").isHidden())) return act();
  const sheet = page.locator(".sheet");
  if (await sheet.isHidden()) {
    // Open folds start a preview and a worker, which the links at the top do not need.
    await sheet.locator("details").evaluateAll((folds) => {
      for (const fold of folds) fold.removeAttribute("open");
    });
    await button(page, "Share").click();
    await expect(sheet).toBeVisible();
  }
  if (await target.first().isHidden()) await unfold(sheet);
  const result = await act();
  await button(page, "Close").click();
  return result;
}

/** Sets a setting through whichever kind of control it has. */
export async function set(page: Page, name: string, value: string): Promise<void> {
  await unfold(page);
  const input = control(page, name);
  const type = await input.first().evaluate((element: HTMLInputElement) => element.type);
  if (type === "select-one") return void (await input.selectOption(value));
  if (type === "radio") return page.locator(`[name="${name}"][value="${value}"]`).check();
  if (type === "checkbox") return input.setChecked(value === "1");
  await input.fill(value);
  await input.blur();
}

export async function expectInLink(page: Page, name: string, value: string | null): Promise<void> {
  await expect.poll(() => new URL(page.url()).searchParams.get(name)).toBe(value);
}

/** The address once it has caught up with the page, which writes it at most every 400 ms. */
export function settledAddress(page: Page): Promise<string> {
  return page.evaluate(() => new Promise<string>((done) => setTimeout(() => done(location.href), 450)));
}

/** The middle of a cell, in page coordinates. */
export async function cellPoint(page: Page, x: number, y: number): Promise<[number, number]> {
  return stage(page)
    .locator("canvas")
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, cell): [number, number] => {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        return [
          left + ((cell.x + 0.5) * width) / canvas.width,
          top + ((cell.y + 0.5) * height) / canvas.height,
        ];
      },
      { x, y },
    );
}

/** Clicks a button that downloads, and gives the file's name and bytes. */
export async function download(page: Page, link: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await reach(page, link, () => Promise.all([page.waitForEvent("download"), link.click()]));
  return {
    name: file.suggestedFilename(),
    bytes: Buffer.concat(await (await file.createReadStream()).toArray()),
  };
}

/** Drags the mouse through these cells. */
export async function drag(page: Page, first: [number, number], ...rest: [number, number][]): Promise<void> {
  await page.mouse.move(...(await cellPoint(page, ...first)));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...(await cellPoint(page, ...cell)), { steps: 4 });
  await page.mouse.up();
}

/** What a button copies. The page needs permission for the clipboard. */
export async function copied(page: Page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await reach(page, button(page, name), () => button(page, name).click());
  const read = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}
