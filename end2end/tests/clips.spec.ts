import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { readPng, written } from "../support/files";
import { button, colourAt, colours, download, open, unfold } from "../support/stage";
import { expect, test } from "../support/test";

const TORCH =
  "/doom?seed=1&source=torch&width=32&height=48&flame=0.4&wind=0&transparent=1&frames=24&speed=12&gutter=2";

async function save(page, label) {
  await unfold(page);
  return download(page, button(page, label));
}

for (const link of [
  `${TORCH}&soft=1&enlarge=2&paused=1`,
  "/forest?seed=1&paused=1&width=20&height=12&view=scenery&enlarge=4&frames=24&speed=12",
]) {
  test(`both clips of ${link.split("?")[0]} hold the same frames, at the run's speed`, async ({ page }) => {
    await open(page, link);
    const [apng, zip] = [(await save(page, "Animated PNG")).bytes, (await save(page, "PNG frames")).bytes];
    expect([written(link, "a.apng").equals(apng), written(link, "a.zip").equals(zip)]).toEqual([true, true]);
    const files = unzipSync(zip);
    expect(Object.keys(files)).toEqual(
      Array.from({ length: 24 }, (_, nth) => `fire-${`${nth}`.padStart(4, "0")}.png`),
    );
    const frames = Object.values(files).map((file) => readPng(Buffer.from(file)));
    const alphas = new Set([...colours(frames[0])].map((colour) => colour.slice(6)));
    expect(alphas.size > 5).toBe(link.includes("soft"));

    const decoded = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ type: "image/png", data: new Uint8Array(bytes) });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const all = [];
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const canvas = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
          canvas.drawImage(image, 0, 0);
          all.push({
            duration: image.duration,
            data: [...canvas.getImageData(0, 0, image.displayWidth, image.displayHeight).data],
          });
          image.close();
        }
        return all;
      },
      [...apng],
    );
    // A canvas keeps only the alpha of a pixel that is not opaque.
    const exact = (data) =>
      Buffer.from(data).map((byte, at) => (at % 4 === 3 || data[at | 3] === 255 ? byte : 0));
    expect(decoded.map(({ data }, nth) => exact(data).equals(exact(frames[nth].data)))).toEqual(
      Array(24).fill(true),
    );
    // Scenery has a frame between each two steps.
    const seconds = decoded.reduce((sum, { duration }) => sum + duration / 1e6, 0);
    expect(seconds).toBeCloseTo(link.includes("scenery") ? 1 : 2, 1);
  });
}

test("columns and gutter lay a sheet out, with clear pixels between its frames", async () => {
  const link = `${TORCH.replace("source=torch", "source=floor").replace("transparent=1", "columns=5")}&enlarge=2`;
  const [sheet, { frames }] = [
    readPng(written(link, "a.png", "--sheet")),
    JSON.parse(written(link, "a.json")),
  ];
  expect([sheet.width, sheet.height]).toEqual([5 * 64 + 4 * 2, 5 * 96 + 4 * 2]);
  expect(frames["fire-0007"].frame).toEqual({ x: 132, y: 98, w: 64, h: 96 });
  expect([95, 96, 97, 98].map((y) => colourAt(sheet, 140, y))).toEqual([
    "ffffffff",
    "00000000",
    "00000000",
    "070707ff",
  ]);
});

/** Runs the manual's own lines for an engine, on a page that has the torch's files. */
async function play(page, engine, script) {
  const files = {
    "/torch.png": written(TORCH, "torch.png", "--sheet"),
    "/torch.json": written(TORCH, "torch.json"),
    "/torch-phaser.json": written(TORCH, "torch-phaser.json", "--phaser"),
  };
  await page.route("http://game.test/**", (route) => {
    const body = files[new URL(route.request().url()).pathname];
    return route.fulfill(body ? { body } : { body: "<!DOCTYPE html><body>", contentType: "text/html" });
  });
  await page.goto("http://game.test/");
  await page.addScriptTag({ path: `node_modules/${script}` });
  return readFileSync("../docs/stream.md", "utf8").match(new RegExp(`// ${engine}\\n([^\`]+)`))[1];
}

const TWO_ROUNDS = Array.from({ length: 48 }, (_, nth) => nth % 24);

test("the torch plays in Phaser at its own speed", async ({ page }) => {
  const lines = await play(page, "Phaser", "phaser/dist/phaser.min.js");
  const shown = await page.evaluate(async (source) => {
    const scene = new Function(`return { ${source} }`)();
    const game = new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene });
    while (!game.scene.scenes[0]?.children?.length) await new Promise(requestAnimationFrame);
    const [torch] = game.scene.scenes[0].children.list;
    torch.anims.restart();
    torch.anims.update(0, 40);
    return Array.from({ length: 48 }, () => {
      const frame = Number(torch.frame.name);
      torch.anims.update(0, 1000 / 12);
      return frame;
    });
  }, lines);
  expect(shown).toEqual(TWO_ROUNDS);
});

test("the torch plays in PixiJS at its own speed", async ({ page }) => {
  const lines = await play(page, "PixiJS", "pixi.js/dist/pixi.min.js");
  const shown = await page.evaluate(async (source) => {
    const torch = await new Function(`return (async () => { ${source}; return torch })()`)();
    const pass = (milliseconds) => torch.update({ deltaTime: milliseconds * PIXI.Ticker.targetFPMS });
    torch.gotoAndPlay(0);
    pass(40);
    return Array.from({ length: 48 }, () => {
      const frame = Number(torch.texture.label.slice(-4));
      pass(1000 / 12);
      return frame;
    });
  }, lines);
  expect(shown).toEqual(TWO_ROUNDS);
});
