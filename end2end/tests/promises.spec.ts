// The public surface in a browser. Whatever is here must keep working in every later release.
// The command line's is in server/tests/server/promises.rs.
import { PINNED_PICTURES } from "../support/runs";
import { button, open, pictureHash, stage } from "../support/stage";
import { expect, test } from "../support/test";

for (const [link, pinned] of Object.entries(PINNED_PICTURES)) {
  test(`${link} gives its pinned cells`, async ({ page }) => {
    await open(page, link);
    expect(await pictureHash(page)).toBe(pinned);
  });
}

test("the element's attributes", async ({ page, server }) => {
  const names =
    "seed width height start wind flame lit text text-mode speed paused scale palette blend transparent soft".split(
      " ",
    );
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  await page.goto("/room");
  await page.addScriptTag({ url: `${server.url}/embed.js`, type: "module" });
  await page.evaluate((all) => {
    for (const name of all)
      document.body.appendChild(document.createElement("doom-fire")).setAttribute(name, "?".repeat(50));
  }, names);
  await expect.poll(() => warnings.map((warning) => warning.split(" ")[1]).sort()).toEqual(names.sort());
});

test("results and a game stored by format version 1 open whole", async ({ page }) => {
  const link = "seed=1&size=8&from=0.4&to=0.8&points=2&trials=9";
  await page.goto("/room");
  await page.evaluate((query) => {
    const outcomes = [2, 0, 20, 3, 2, 1, 50, 50, 11];
    sessionStorage["kindling/lab/percolation/1"] =
      String.fromCharCode(query.length) + query + String.fromCharCode(...outcomes, 0, 0, 0);
    sessionStorage["kindling/flashlight/1"] = String.fromCharCode(1, 4, 5, 5, 5, 6);
  }, link);
  await page.goto(`/lab/percolation?${link}`);
  await expect(
    page.getByRole("link", { name: "Trial 2: crossed, 50 trees burned in 11 steps" }),
  ).toBeVisible();
  await expect(button(page, "Run")).toBeVisible();
  await open(page, "/flashlight?seed=1");
  await expect(page.locator(".gauges")).toContainText(/Flares\s*2/);
  await expect(stage(page)).toBeVisible();
});

test("earlier curves and a room's settings stored by format version 1 open whole @server", async ({
  page,
}) => {
  await page.goto("/room");
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/\w{9}$/);
  const room = new URL(page.url()).pathname;
  await page.goto("/room");
  await page.evaluate((path) => {
    localStorage.clear();
    const text = (value) => String.fromCharCode(value.length) + value;
    const tally = String.fromCharCode(...new Uint8Array(new Float64Array([0.6, 10, 4, 5, 90]).buffer));
    sessionStorage[`kindling${path}/1`] = text("seed=5&growth=0.25");
    sessionStorage["kindling/lab/percolation/earlier/1"] =
      `\x01${text("size=77")}${text("L = 77")}\0\x01${tally}`;
  }, room);
  await page.routeWebSocket(/socket/, (socket) => socket.close({ code: 4000, reason: "Gone." }));
  await page.goto(room);
  await expect(page.locator("[name=growth]")).toHaveValue("0.25");
  await page.goto("/lab/percolation?seed=1&size=8&trials=1");
  await expect(page.locator(".plot").first()).toContainText("L = 77");
});
