// Whatever a release has stored in a browser must open in every later one.
// The samples are what browsers held after some use, in base 64. Add to them, and never change one.
import { readFileSync } from "node:fs";
import { card, result } from "../support/challenge";
import { rows } from "../support/files";
import { button, count, download, hash, open, pictureHash, ready, stage } from "../support/stage";
import { expect, test } from "../support/test";

const SHELVES = JSON.parse(readFileSync("tests/stored.json", "utf8"));
const CASES = JSON.parse(readFileSync("tests/stored-cases.json", "utf8"));

/** Puts a sample into the tab's storage, from a page that stores nothing itself. */
async function restore(page, sample) {
  await page.goto("/room");
  await page.evaluate((stored) => {
    for (const [storage, items] of Object.entries(stored))
      for (const [key, value] of Object.entries(items)) window[storage][key] = atob(value);
  }, sample);
}

/** Without its worker, the lab can show only what was kept. */
const silenceWorkers = (context) =>
  context.route("**/*-worker.js", (route) => route.fulfill({ contentType: "text/javascript" }));

/** What a plot says of its second point. */
async function expectSecondPoint(plot, reading) {
  for (let press = 0; press < 2; press++) await plot.getByRole("img").first().press("ArrowRight");
  await expect(plot.getByRole("status")).toHaveText(reading);
}

test("results and a game stored by format version 1 open whole @static", async ({ page }) => {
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

test("earlier curves and a room's settings stored by format version 1 open whole", async ({ page }) => {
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

test("the shelves of runs, games and rooms open whole", async ({ page, context, server }) => {
  await restore(page, SHELVES);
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

  await silenceWorkers(context);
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

/** Format version 1 had a run's query and then the same readings, in the tab. */
function inVersion1({ localStorage }) {
  const [key, readings] = Object.entries(localStorage).find(([key]) => key.includes("?"));
  const query = key.split("?").at(-1);
  const bytes = String.fromCharCode(query.length) + query + atob(readings);
  return { sessionStorage: { "kindling/lab/fire-sizes/1": btoa(bytes) } };
}

for (const [place, sample] of [
  ["on the lab's shelf", CASES.fireSizes],
  ["stored by format version 1", inVersion1(CASES.fireSizes)],
]) {
  test(`a run of fire sizes ${place} opens with its strikes, census and forest`, async ({
    page,
    context,
  }) => {
    await restore(page, sample);
    await silenceWorkers(context);
    await page.goto("/lab/fire-sizes");
    await expect(page.getByText("200 of 200 strikes, 84 fires")).toBeVisible();
    await expect(page.locator("[data-slope]")).toHaveText("−1.579 ± 0.251");
    await expectSecondPoint(page.locator(".plot").last(), "At 2: 0.1484");
    await ready(page);
    expect(await pictureHash(page)).toBe("8b503085fa76acd4");
    // A worker writes the file.
    await context.unrouteAll();
    expect(hash((await download(page, button(page, "Download CSV"))).bytes)).toBe("35e3257cdffcf178");
  });
}

// The first had a firebreak cut and its wind raised as it burned, and the second won a challenge.
const WILDFIRES = [
  ["Run 1, edited", "64 ha", "0 of 0", "2 h 25 min", "2 m"],
  ["Run 2, edited", "21.6 ha", "0 of 30", "2 h 30 min", "1.9 m"],
  ["Run 3", "9.6 ha", "0 of 0", "56 min", "1.4 m"],
  ["Run 4", "9.6 ha", "0 of 0", "49 min", "2.7 m"],
];

test("kept wildfires open with their figures, settings and curves @static", async ({ page }) => {
  await restore(page, CASES.wildfires);
  await open(page, "/wildfire?paused=1");
  await expect(page.locator("tbody :is(th, td):not(.differs, :last-child)")).toHaveText(WILDFIRES.flat());
  // Runs of different lengths are a fair test only if both are known to have gone out.
  await expect(page.locator("caption")).toHaveText("Runs 3 and 4. One setting differs: a fair test.");
  await expectSecondPoint(page.locator(".comparison .plot"), "Run 1. At 2.413: 0.4");
  const csv = String((await download(page, button(page, "Runs CSV"))).bytes);
  expect(rows(csv)).toMatchObject(
    rows(
      [
        "run,minutes,burned_ha,houses_lost,houses,tallest_flame_m,edited,seed,width,height,start,land,slope,fuel,cell,fires,towns,challenge,moisture,live-moisture,wind-speed,wind-to,spotting",
        "1,144.7731,64,0,0,2.0248,1,1,60,40,10,plane,0,1,20,centre,0,none,6,90,12,90,0",
        "2,149.9427,21.59,0,30,1.9314,1,1,110,110,270,valley,0,2,10,1,0,uphill,4,90,0,90,0",
        "3,55.7012,9.6,0,0,1.3925,0,1,20,12,10,plane,0,1,20,centre,0,none,6,90,8,90,0",
        "4,48.997,9.6,0,0,2.6522,0,1,20,12,10,plane,0,1,20,centre,0,none,6,90,16,90,0",
      ].join("\n"),
    ),
  );
});

test("the link of a kept wildfire gives the kept figures, after edits and in a challenge", async ({
  page,
}) => {
  await restore(page, CASES.wildfires);
  await open(page, "/wildfire?paused=1");
  // The second was kept by a release whose fires ran too fast on hills, and too tall on their flanks.
  const corrected = ["Run 2, edited", "18.8 ha", "0 of 30", "2 h 30 min", "1.5 m"];
  for (const [name, ...figures] of [WILDFIRES[0], corrected, WILDFIRES[2]]) {
    await open(page, await page.getByRole("link", { name, exact: true }).evaluate((link) => link.href));
    // An edited run is performed again, and any other opens on the moment that was kept.
    const end = name.endsWith("edited") ? "the fire is out" : "step 389 · paused";
    await expect(page.locator(".readout"), name).toContainText(end, { timeout: 20_000 });
    await expect(page.locator(".summary dd"), name).toHaveText(figures);
  }
});

test("a forest on its way to a room arrives with its cells, and goes on as it would have", async ({
  page,
}) => {
  // It was kept at step 6, with a firebreak that these settings know nothing of.
  const settings =
    "seed=7&width=24&height=16&start=2&density=0.7&fires=2&growth=0.02&ignition=0.001&humidity=0.3&spread=0.8&embers=0.7&wind=none&neighbours=8&wrap=0&speed=20&paused=1&view=scenery&glow=0";
  await restore(page, CASES.handover);
  const issued = await page.request.post(`/room?${settings}`, { maxRedirects: 0 });
  await open(page, issued.headers().location);
  const forest = async () => [await count(page), await count(page, "trees"), await pictureHash(page)];
  await expect.poll(forest).toEqual([6, 143, "fd3244ec39bfcc83"]);
  for (let step = 7; step <= 11; step++) {
    await button(page, "Step").click();
    await expect(stage(page)).toHaveAttribute("data-step", String(step));
  }
  expect(await forest()).toEqual([11, 133, "513306e67667fac2"]);
});

test("a stored seat gives a guest their name, their tool and their helicopter", async ({ page, visitor }) => {
  await open(page, "/forest?seed=1&width=24&height=16&paused=1");
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/\w{9}$/);
  // The sample's own room is long gone, so its seat is put under this one's code.
  const [seat] = Object.values(CASES.seat.sessionStorage);
  const sample = { sessionStorage: { [`kindling${new URL(page.url()).pathname}/seat/1`]: seat } };
  // Only the seat's token lets a second tab share a helicopter that is in the air.
  const guest = await visitor();
  for (const tab of [await guest.newPage(), await guest.newPage()]) {
    await restore(tab, sample);
    await open(tab, page.url());
    await expect(tab.locator(".roster li")).toHaveText([/^Yellow 1/, "Pink 3 (you)"]);
    await expect(button(tab, "Plant")).toHaveAttribute("aria-pressed", "true");
  }
});

test("a kept sweep and a kept map open with their figures", async ({ page, context }) => {
  await restore(page, CASES.experiments);
  await silenceWorkers(context);
  await page.goto("/lab/forest");
  await expect(page.locator(".trial-links a")).toHaveText(["26.04", "30.21"]);
  await page.goto("/lab/burn-chance");
  await expect(page.locator("[data-totals]")).toHaveText("0.61 ± 0.23 ha");
  await expect(page.locator(".readout")).toHaveText("20 of 20 fires");
});

test("a best attempt, a streak and a table of marks open whole", async ({ page }) => {
  await restore(page, CASES.challenge);
  await page.clock.setSystemTime("2027-03-01T12:00");
  await open(page, "/wildfire?challenge=daily&seed=20270228&view=fuel");
  await expect(result(page, "Your best")).toHaveText(["42 of 42", "260 m", "1"]);
  await expect(card(page)).toContainText("Streak: 1 day");
  await open(page, "/wildfire?paused=1&view=fuel");
  await expect(page.locator(".instruction")).toBeHidden();
  await page.goto("/wildfire/marks");
  await button(page, "Put back removed links").click();
  await expect(page.locator("tbody tr")).toContainText([
    /^Zoë\s*Same strokes as Removed42 of 42800 m0/,
    /^Removed.*42 of 42/,
  ]);
});

test("a hosted wildfire reopens, and its guest has their name", async ({
  page,
  context,
  server,
  visitor,
}) => {
  await restore(page, CASES.hosted);
  await context.addCookies([
    { name: "kindling-host", value: "18295e8f321cb7af396f4bf922bf8b5a", url: server.url },
  ]);
  await page.goto("/room/UHC6KX9UH");
  await button(page, "Reopen the room").click();
  await expect(page.locator(".bulletin")).toContainText("line enough to save only one hamlet");
  await expect(button(page, "Lock the guests’ tools")).toHaveAttribute("aria-pressed", "true");
  const guest = await (await visitor()).newPage();
  await restore(guest, CASES.guest);
  await open(guest, page.url());
  await expect(page.locator(".roster")).toContainText("Zoë");
});
