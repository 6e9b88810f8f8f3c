// Seeded random use. STRESS_ACTIONS makes it longer, and STRESS_SEEDS different.
import { EXPERIMENTS, FIRES, PAGES } from "../support/pages";
import { button, count, open, unfold } from "../support/stage";
import { expect, test } from "../support/test";

/** A plot, a map, or the request for a land that the link names. */
const AWAKE_LAB = ".plot [role=img] svg, .cell-sheet, .notice a";
const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 80);
const SEEDS = (process.env.STRESS_SEEDS ?? "1,2").split(",").map(Number);
const VALUES = [
  "",
  "0",
  "1",
  "-1",
  "0,5",
  "8",
  "37",
  "300",
  "1e9",
  "max",
  "left",
  "fit",
  "#f00-#00f",
  "火",
  "<b>",
  "%",
  "1e-9",
];
const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  " ",
  "Enter",
  "Escape",
  "+",
  "-",
  "f",
  "e",
  "w",
  "d",
  "Control+z",
  "Control+y",
];

function picker(seed) {
  let state = seed * 7919;
  const share = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { share, pick: (list) => list[Math.floor(share() * list.length)] };
}

function workControl([which, share, value]) {
  const all = [
    ...document.querySelectorAll("main :is(button[type=button], input:not([type=file]), summary)"),
    // That button is a link in all but name, and the drive must stay on its page.
  ].filter((control) => control.title !== "Another puzzle");
  const control = all[Math.floor(which * all.length)];
  if (!control?.matches("[type=range], [type=text]"))
    return control?.matches("[type=color]") || control?.click();
  control.value =
    control.type === "range" ? Number(control.min) + share * 0.8 * (control.max - control.min) : value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

const DRIVEN = [...PAGES.filter((path) => path !== "/room"), "/room/CODE"];

for (const [path, seed] of DRIVEN.flatMap((path) => SEEDS.map((seed) => [path, seed]))) {
  test(`${path} survives random use with seed ${seed}`, async ({ page }) => {
    // A dropped line is either closed, or silent until the page gives up on it.
    const lines = [];
    await page.routeWebSocket(/socket/, (socket) => {
      const line = { socket, isSilent: false };
      lines.push(line);
      socket.connectToServer().onMessage((message) => line.isSilent || socket.send(message));
    });
    test.setTimeout(60_000 + 400 * ACTIONS);
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    // A page that is still scrolling can bring a link under the pointer, and the drive must stay here.
    await page.addInitScript(() =>
      addEventListener(
        "click",
        (event) => event.target.closest("a:not([download])") && event.preventDefault(),
      ),
    );
    await page.goto(path.replace("/room/CODE", "/forest"));
    if (path === "/room/CODE")
      await button(page, "Open a room")
        .click()
        .then(() => page.waitForURL(/room/));
    const { share, pick } = picker(seed);
    const point = () => [share() * 360, 100 + share() * 260];
    const drag = async () => {
      const [from, to] = [point(), point()];
      if (
        await page.evaluate((at) => document.elementFromPoint(...at)?.closest("a, form, .card, label"), from)
      )
        return;
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
    };
    // A double press, or a second action before the page has followed the first.
    const twice = Function("pair", `pair.forEach(${workControl})`);
    const actions = [
      ...Array(14).fill(() => page.evaluate(workControl, [share(), share(), pick(VALUES)])),
      ...Array(3).fill(() => page.evaluate(twice, Array(2).fill([share(), share(), pick(VALUES)]))),
      ...Array(3).fill(() =>
        page.evaluate(
          twice,
          [0, 1].map(() => [share(), share(), pick(VALUES)]),
        ),
      ),
      () => lines.at(-1)?.socket.close(),
      () => share() < 0.3 && Object.assign(lines.at(-1) ?? {}, { isSilent: true }),
      () => share() < 0.3 && page.reload(),
      ...Array(6).fill(() => page.keyboard.press(pick(KEYS))),
      ...Array(3).fill(drag),
      () => page.mouse.wheel(0, 600 * (share() - 0.6)),
      () =>
        page.setViewportSize({
          width: 360 + Math.floor(share() * 1100),
          height: 360 + Math.floor(share() * 600),
        }),
      () => share() < 0.3 && page.goto("/healthz").then(() => page.goBack()),
    ];
    for (let action = 0; action < ACTIONS; action++) await pick(actions)();
    await expect(page.locator("html")).not.toHaveAttribute("data-failed");
    if (path === "/room/CODE") await expect(page.locator(".badge.live")).toBeAttached({ timeout: 30_000 });
    if (!FIRES.includes(path)) return;
    // Nothing is stuck: Step still takes a step.
    await page.keyboard.press("Escape");
    await expect(page.locator(".warm-up")).toBeHidden({ timeout: 40_000 });
    const step = await count(page);
    await page.getByTitle("Step", { exact: true }).dispatchEvent("click");
    await expect.poll(() => count(page)).not.toBe(step);
  });
}

for (const path of [...FIRES, ...FIRES.map((path) => `/embed${path}`), ...EXPERIMENTS, "/flashlight"]) {
  test(`${path} survives random links`, async ({ page }) => {
    test.setTimeout(60_000 + 100 * ACTIONS);
    await page.goto(path.replace("/embed", ""));
    await unfold(page);
    const names = [
      "seed",
      "x",
      ...(await page.locator("main [name]").evaluateAll((all) => all.map((one) => one.name))),
    ];
    const { pick } = picker(SEEDS[0]);
    for (let link = 0; link < ACTIONS / 20; link++) {
      const query = new URLSearchParams(Array.from({ length: 8 }, () => [pick(names), pick(VALUES)]));
      if (!path.startsWith("/lab")) await open(page, `${path}?${query}`);
      else
        await page.goto(`${path}?${query}`).then(() => expect(page.locator(AWAKE_LAB).first()).toBeVisible());
      await expect(page.locator("html")).not.toHaveAttribute("data-failed");
    }
  });
}
