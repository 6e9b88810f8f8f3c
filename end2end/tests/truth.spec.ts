// A control shows what is in force, or says why not.
import { button, control, count, open, pictureHash, set, unfold } from "../support/stage";
import { expect, phone, test } from "../support/test";

test("an error goes when its value is put right by a key, a button or a preset", async ({ page }) => {
  const notices = page.locator("[data-notice]");
  await open(page, "/doom?seed=1&wind=9");
  await expect(notices).toContainText("wind cannot be");
  await page.keyboard.press("ArrowRight");
  await expect(notices).toHaveCount(0);
  await set(page, "flame", "tall");
  await expect(notices).toContainText("Flame height cannot be");
  await page.getByRole("link", { name: "Gas jet" }).click();
  await expect(notices).toHaveCount(0);
  await page.getByLabel("Paste a palette").fill("#000 #ggg");
  await expect(notices).toContainText("Line 1");
  await set(page, "palette", "sunset");
  await expect(notices).toHaveCount(0);
});

test("on a phone, a palette's error is not behind the picture", async ({ visitor }) => {
  const page = await (await visitor(phone)).newPage();
  await open(page, "/doom?paused=1");
  await unfold(page);
  await page.getByLabel("Colours in hex").fill("none");
  await page
    .getByLabel("Colours in hex")
    .evaluate((box) => scrollBy(0, box.getBoundingClientRect().top - 420));
  await page.keyboard.press("Enter");
  const isOnTop = (notice) => {
    const { x, y } = notice.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 5) === notice;
  };
  await expect.poll(() => page.locator("[data-notice]").evaluate(isOnTop)).toBe(true);
});

test("a translated page goes on counting", async ({ page }) => {
  await open(page, "/forest?seed=1&paused=1");
  await page.evaluate(() => {
    const [walker, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await button(page, "Play").click();
  await expect.poll(() => count(page)).toBeGreaterThan(3);
  await button(page, "Pause").click();
  await expect(page.locator(".readout")).toContainText("paused");
  await expect(page.locator(".readout")).toHaveText(`step ${await count(page)} · paused`);
  await expect(page.locator(".legend b").first()).toHaveText(String(await count(page, "trees")));
});

test("the lab shows its warm-up, holds back an empty CSV, and objects to a backwards window", async ({
  visitor,
}) => {
  const page = await (await visitor(phone)).newPage();
  await page.goto("/lab/fire-sizes?seed=1&theta=10000&warmup=1000000&strikes=10");
  await expect(page.getByText(/Warming up: strike [1-9]\d* of 1000000/)).toBeVisible();
  await expect(button(page, "Download CSV")).toBeDisabled();
  await set(page, "fit-from", "2000");
  await expect(page.locator("[data-notice]")).toContainText("must be below “Fit to”");
  const [plot, slider] = [page.locator(".plot").first(), control(page, "fit-to")].map((it) =>
    it.boundingBox(),
  );
  expect((await slider).y - (await plot).y).toBeLessThan(560);
});

test("movement keys go by their places", async ({ page }) => {
  await open(page, "/flashlight?seed=1");
  await page.keyboard.type("fffaw");
  const moved = await pictureHash(page);
  page.once("dialog", (question) => question.accept());
  await button(page, "Try again").click();
  for (const [key, code] of [...Array(3).fill(["а", "KeyF"]), ["q", "KeyA"], ["z", "KeyW"]])
    await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
  expect(await pictureHash(page)).toBe(moved);
});
