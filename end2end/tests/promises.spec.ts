// The public surface. Whatever is here must keep working in every later release.
import { readPng, written } from "../support/files";
import { PINNED_PICTURES } from "../support/runs";
import { kindling } from "../support/server";
import { button, hash, open, pictureHash, stage } from "../support/stage";
import { expect, test } from "../support/test";

for (const [link, pinned] of Object.entries(PINNED_PICTURES)) {
  test(`${link} gives its pinned cells, in the browser and natively`, async ({ page }) => {
    await open(page, link);
    // A canvas forgets the colour of a clear pixel.
    const native = readPng(written(link, "run.png")).data.map((byte, at, all) => (all[at | 3] ? byte : 0));
    expect([await pictureHash(page), hash(native)]).toEqual([pinned, pinned]);
  });
}

for (const [args, columns, pinned] of [
  [
    ["/forest?seed=1"],
    "step,empty,trees,burning,ash,edited,seed,width,height,start,density,fires,growth,ignition,humidity,spread,embers,wind,neighbours,wrap",
    "a6ce6ea99d23c983",
  ],
  [
    ["/lab/percolation?seed=1&trials=5"],
    "trial,trial_seed,crossed,burned_share,steps,seed,size,neighbours,density,spread,vary,from,to,points,trials",
    "c349aaa51ab36b1a",
  ],
  [
    ["/lab/fire-sizes?seed=1&strikes=500"],
    "strike,burned,tree_share,seed,size,neighbours,theta,warmup,strikes",
    "3a640838b9cd3e20",
  ],
  [
    ["/lab/fire-sizes?seed=1&strikes=500", "--binned"],
    "bin_from,bin_to,fires,frequency,seed,size,neighbours,theta,warmup,strikes",
    "aedf7335bf575282",
  ],
]) {
  test(`${args.join(" ")} gives its pinned columns and rows`, () => {
    const { stdout } = kindling(["run", ...args]);
    expect([stdout.split("\n")[0], hash(stdout)]).toEqual([columns, pinned]);
  });
}

test("the flags", () => {
  const flags = (command) => kindling([command, "--help"]).stdout.match(/--[a-z-]+/g);
  const serve =
    "addr public-url log max-rooms max-viewers max-room-viewers max-room-cells max-total-cells max-room-start max-message-rate room-empty-timeout room-idle-timeout";
  for (const [command, names] of [
    ["serve", serve],
    ["run", "steps output semicolons binned sheet"],
  ]) {
    expect(flags(command)).toEqual(expect.arrayContaining(names.split(" ").map((name) => `--${name}`)));
  }
});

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
