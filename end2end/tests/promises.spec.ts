// The public surface in a browser. Whatever is here must keep working in every later release.
// The command line's is in server/tests/server/promises.rs.
import { readFileSync } from "node:fs";
import { PINNED_PICTURES } from "../support/runs";
import { button, download, open, pictureHash, stage } from "../support/stage";
import { expect, test } from "../support/test";

for (const [link, pinned] of Object.entries(PINNED_PICTURES)) {
  test(`${link} gives its pinned cells`, async ({ page }) => {
    await open(page, link);
    expect(await pictureHash(page)).toBe(pinned);
  });
}

test("the element's attributes", async ({ page, server }) => {
  const names =
    "seed width height start wind flame lit text text-mode speed paused scale palette blend transparent soft source fit shape edits".split(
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

test("the shelves of runs, games and rooms open whole @server", async ({ page, context, server }) => {
  await page.goto("/room");
  // What a browser held after some use, in base 64.
  await page.evaluate(
    (stored) => {
      for (const [storage, items] of Object.entries(stored))
        for (const [key, value] of Object.entries(items)) window[storage][key] = atob(value);
    },
    JSON.parse(readFileSync("tests/stored.json", "utf8")),
  );
  await open(page, "/wildfire?paused=1");
  await expect(page.locator("tbody tr")).toHaveText(/Run 1\s*6 ha\s*0 of 0\s*10 min\s*1.4 m/);
  expect(String((await download(page, button(page, "Runs CSV"))).bytes)).toMatch(
    /^run,minutes,burned_ha,houses_lost,houses,tallest_flame_m,edited,seed,/,
  );
  await page.evaluate(() => localStorage.removeItem("kindling/wildfire/1?runs"));
  await page.reload();
  await button(page, "Put back removed runs").click();
  await expect(page.locator("tbody tr")).toHaveText(/Run 1\s*6 ha\s*0 of 0\s*10 min\s*1.4 m/);
  await open(page, "/flashlight");
  await expect(page.locator(".gauges")).toContainText(/Flares\s*2/);

  // Without its worker, the lab can show only what was kept.
  await context.route("**/*-worker.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto("/lab/percolation?seed=1&size=8&from=0.4&to=0.8&points=2&trials=3");
  await expect(
    page.getByRole("link", { name: "Trial 2: crossed, 50 trees burned in 12 steps" }),
  ).toBeVisible();
  await expect(page.locator(".plot").first()).toContainText("L = 9");

  await context.addCookies([
    { name: "kindling-host", value: "6d7aa4bc32e1b2b5c0deff501f4526b5", url: server.url },
  ]);
  await page.goto("/room/2SCU6TUHX");
  await expect(page.locator("[name=growth]")).toHaveValue("0.25");
  await expect(button(page, "Lock the guests’ tools")).toHaveAttribute("aria-pressed", "true");
});
