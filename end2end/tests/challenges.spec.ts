// The wildfire as a game: the lessons and today's fire. And the forest's one goal.
import { readFileSync } from "node:fs";
import { bulletin, card, result, runToTheEnd, supplies } from "../support/challenge";
import {
  button,
  cellPoint,
  colourAt,
  copied,
  count,
  drag,
  expectInLink,
  open,
  picture,
  pictureHash,
  ready,
  set,
  settled,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const UPHILL = "/wildfire?challenge=uphill&paused=1&speed=max&view=fuel";
const DAILY = "/wildfire?challenge=daily&seed=20270228&view=fuel";
const WINNING = readFileSync("../crates/sim/tests/sim/winning-replays.txt", "utf8").split("\n")[0];

test("a lesson briefs, is lost by doing nothing, and is won by a replay", async ({ page }) => {
  await open(page, "/wildfire");
  await page.getByRole("link", { name: "Challenge: uphill" }).click();
  await expect(bulletin(page)).toContainText("line enough to save only one hamlet");
  await expect(page.locator(".clock")).toHaveText("45 min");
  await expect(supplies(page)).toHaveText(["600 m", "2", "30"]);
  await set(page, "speed", "max");
  await button(page, "Play").click();
  await expect(bulletin(page)).toHaveText("You saved 21 of 30 houses.", { timeout: 20_000 });
  await expect(page.locator(".clock")).toHaveText("2 h 30 min");
  await expect(card(page)).toContainText("Fire runs uphill");
  await expect(result(page, "You")).toHaveText(["21 of 30", "600 m", "2"]);
  await button(page, "Try again").click();
  await expect(page.locator(".clock")).toHaveText("45 min");
  await expect(button(page, "Play")).toBeVisible();
  await open(page, `/wildfire?${WINNING}&speed=max`);
  await expect(bulletin(page)).toHaveText("This replay saved every house.", { timeout: 20_000 });
  await expect(result(page, "Your best").first()).toHaveText("21 of 30");
});

test("a house that catches is announced", async ({ page }) => {
  await open(page, "/wildfire?challenge=uphill&speed=40&view=fuel");
  await expect(bulletin(page)).toContainText("caught fire!", { timeout: 30_000 });
});

test("a drag spends one drop, a second press beside it another, and running out is said", async ({
  page,
}) => {
  await open(page, UPHILL);
  await button(page, "Water").click();
  await drag(page, [5, 100], [50, 100]);
  await expect(supplies(page).nth(1)).toHaveText("1");
  await page.mouse.click(...(await cellPoint(page, 5, 100)));
  await expect(bulletin(page)).toContainText("no water was used");
  await page.mouse.click(...(await cellPoint(page, 7, 100)));
  await expect(supplies(page).nth(1)).toHaveText("0");
  await expect(bulletin(page)).toHaveText("You have no water left.");
  await button(page, "Firebreak").click();
  await drag(page, [1, 92], [50, 92], [50, 108], [1, 108]);
  await expect(bulletin(page)).toHaveText("You have no firebreak left.");
});

test("a reload keeps an attempt, and Try again takes back its firebreak @static", async ({ page }) => {
  await open(page, UPHILL);
  await drag(page, [5, 100], [14, 100]);
  await expect(page).toHaveURL(/edits=/);
  const early = page.url();
  await drag(page, [15, 100], [24, 100]);
  await button(page, "Step").click();
  await drag(page, [5, 104], [14, 104]);
  await expect(supplies(page).first()).toHaveText("300 m");
  await expect(button(page, "Clear set-up")).toBeHidden();
  // The address is as it was part of the way through the first stroke.
  await page.evaluate((address) => history.replaceState(null, "", address), early);
  await page.reload();
  await expect(supplies(page).first()).toHaveText("300 m");
  await runToTheEnd(page);
  await expect(result(page, "You").nth(1)).toHaveText("300 m");
  await button(page, "Try again").press("Enter");
  await expect(button(page, "Play")).toBeFocused();
  await expect(supplies(page)).toHaveText(["600 m", "2", "30"]);
});

test("today's fire is that of the visitor's date", async ({ visitor }) => {
  const pictures = [];
  for (const [timezoneId, seed] of [
    ["Pacific/Auckland", "20270301"],
    ["America/Los_Angeles", "20270228"],
  ]) {
    const page = await (await visitor({ timezoneId })).newPage();
    await page.clock.setSystemTime("2027-02-28T20:00Z");
    await page.goto("/");
    await page.getByRole("link", { name: "Game" }).click();
    await expectInLink(page, "seed", seed);
    await expect(bulletin(page)).toContainText("Save every house");
    pictures.push(await pictureHash(page));
    await page.close();
  }
  expect(pictures[0]).not.toBe(pictures[1]);
});

test("a day's solution saves every house, at par", async ({ page }) => {
  await open(page, DAILY);
  await runToTheEnd(page);
  await expect(bulletin(page)).toContainText(/You saved \d+ of/);
  await button(page, "See a solution").click();
  await expect(bulletin(page)).toHaveText("One way to save every house.");
  await runToTheEnd(page);
  await expect(bulletin(page)).toHaveText("This solution saved every house.");
  await expect(result(page, "Solution")).toHaveText(await result(page, "Par").allInnerTexts());
  await expect(result(page, "Your best")).not.toHaveText(await result(page, "Par").allInnerTexts());
});

test("a shared result spoils nothing, and its link has the result to beat and then the replay @static", async ({
  page,
  visitor,
}) => {
  await open(page, DAILY);
  const untouched = await pictureHash(page);
  await drag(page, [10, 70], [30, 70]);
  await runToTheEnd(page);
  await expect(page.locator(".readout")).toContainText("the fire is out");
  const [mine, ending] = [await result(page, "You").allInnerTexts(), await pictureHash(page)];
  const lines = (await copied(page, "Share result")).split("\n");
  expect(lines[0]).toBe("Kindling · The fire of 28 February 2027");
  expect(lines[1]).toContain(`${mine[0].replace(" of ", "/")} saved · 🪓 ${mine[1]} left`);

  const friend = await (await visitor()).newPage();
  await open(friend, lines.at(-1));
  await expect(result(friend, "To beat")).toHaveText(mine);
  expect(await pictureHash(friend)).toBe(untouched);
  await expect(button(friend, "Their replay")).toBeHidden();
  await runToTheEnd(friend);
  await button(friend, "Their replay").click();
  await expect(bulletin(friend)).toHaveText("Replay");
  await runToTheEnd(friend);
  await expect(result(friend, "Replay")).toHaveText(mine);
  await expect.poll(() => pictureHash(friend)).toBe(ending);
  await button(friend, "Another puzzle").click();
  await expect(card(friend).getByRole("heading")).toHaveText(/^Puzzle \d+$/);
  await expect(result(friend, "To beat")).toHaveCount(0);
  await friend.goBack();
  await expect(result(friend, "To beat")).toHaveText(mine);
});

test("a result that took no stroke is still there after a detour", async ({ page }) => {
  await open(page, `${DAILY}&speed=max`);
  await runToTheEnd(page);
  await expect(page.locator(".readout")).toContainText("the fire is out");
  const mine = await result(page, "You").allInnerTexts();
  await button(page, "Another puzzle").click();
  await expect(card(page).getByRole("heading")).toHaveText(/^Puzzle \d+$/);
  await page.goBack();
  await expect(result(page, "You")).toHaveText(mine);
});

/** Opens a date's puzzle on that date, and cuts the line that its solution has. */
async function win(page, date) {
  await page.clock.setSystemTime(`${date}T12:00`);
  const link = `/wildfire?challenge=daily&seed=${date.replaceAll("-", "")}&view=fuel&paused=1&speed=max`;
  const cells = async () => {
    await expect(supplies(page).first()).toBeVisible();
    return (await picture(page)).data.toString("hex").match(/.{8}/g);
  };
  await open(page, `${link}&solution=1`);
  const solved = await cells();
  await open(page, link);
  for (const [at, colour] of (await cells()).entries())
    if (colour !== solved[at])
      await page.mouse.click(...(await cellPoint(page, at % 80, Math.floor(at / 80))));
  await runToTheEnd(page);
  await expect(bulletin(page)).toHaveText("You saved every house.");
}

test("wins on days that follow each other make a streak, which a missed day ends", async ({ page }) => {
  test.slow();
  await win(page, "2027-02-28");
  await expect(card(page)).toContainText("Streak: 1 day");
  const first = await result(page, "You").allInnerTexts();
  await win(page, "2027-03-01");
  await expect(card(page)).toContainText("Streak: 2 days");
  await page.clock.setSystemTime("2027-03-03T12:00");
  await open(page, "/wildfire?challenge=daily&seed=20270228");
  await expect(result(page, "Your best")).toHaveText(first);
  await expect(card(page)).not.toContainText("Streak");
});

test.describe("on a phone", () => {
  test.use(phone);

  for (const path of ["/", "/wildfire"]) {
    test(`today's fire is in the first screen of ${path} @static`, async ({ page }) => {
      await open(page, path);
      const link = page.getByRole("link", { name: "Today’s fire" });
      await expect(link).toBeInViewport({ ratio: 1 });
      await link.tap();
      await page.waitForURL(/challenge=daily/);
      await ready(page);
      for (const part of [bulletin(page), stage(page), button(page, "Water"), button(page, "Run ahead")])
        await expect(part).toBeInViewport({ ratio: 1 });
    });
  }

  test("a lesson brings its briefing into view, and keeps the units", async ({ page }) => {
    await open(page, "/wildfire?units=us&wind-speed=16&paused=1");
    await expect(page.getByRole("textbox", { name: "Wind speed, mph" })).toHaveValue("9.9");
    await page.getByRole("link", { name: "Challenge: uphill" }).click();
    await expect(bulletin(page)).toBeInViewport({ ratio: 1 });
    await expect(supplies(page).first()).toHaveText("1969 ft");
  });

  test("a result leaves most of the map in sight", async ({ page }) => {
    await open(page, "/wildfire?challenge=shift&speed=max");
    await expect(bulletin(page)).toContainText("You saved", { timeout: 20_000 });
    const [verdict, map] = [await bulletin(page).boundingBox(), await stage(page).boundingBox()];
    expect(verdict.height).toBeLessThan(map.height / 8);
    await expect(page.getByText("When the wind turns")).toBeInViewport({ ratio: 1 });
  });

  test("a second tap on Try again lands on nothing else", async ({ page }) => {
    await open(page, UPHILL);
    await button(page, "Water").tap();
    await button(page, "Play").tap();
    await button(page, "Try again").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button(page, "Try again").boundingBox();
    // Each tap says when it was made, so that a busy machine cannot stretch the gap.
    const [screen, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const seconds of [0, 0.2]) {
      const [timestamp, touchPoints] = [start + seconds, [{ x: x + width / 2, y: y + height / 2 }]];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await expect(page.locator(".clock")).toHaveText("45 min");
      await expect(page.locator(".warm-up")).toBeHidden();
      await settled(page);
    }
    await expect(bulletin(page)).toContainText("line enough to save only one hamlet");
    await expect(supplies(page)).toHaveText(["600 m", "2", "30"]);
    await expectInLink(page, "challenge", "uphill");
  });
});

test("Hold the line states its goal, is lost by doing nothing, and is won by a firebreak", async ({
  page,
}) => {
  await open(page, "/forest");
  await page.getByRole("link", { name: "Hold the line" }).click();
  const goal = page.locator(".aside", { hasText: "% of the trees" });
  await expect(goal).toContainText("save 70% of the trees");
  await set(page, "speed", "max");
  await expect(goal).toContainText("The goal was 70%", { timeout: 20_000 });
  await set(page, "speed", "1");
  await button(page, "Try again").click();
  await button(page, "Pause").click();
  const [width, height] = ["width", "height"].map((side) =>
    Number(new URL(page.url()).searchParams.get(side)),
  );
  await drag(page, [Math.floor(width / 5), 0], [Math.floor(width / 5), height - 1]);
  await set(page, "speed", "max");
  await button(page, "Play").click();
  await expect(goal).toContainText("You held the line", { timeout: 20_000 });
});

test("a firebreak on the bare forest page stays bare", async ({ page }) => {
  await open(page, "/forest");
  await button(page, "Pause").click();
  await button(page, "Firebreak").click();
  await drag(page, [10, 30], [60, 30]);
  const line = async () => {
    const cells = await picture(page);
    return new Set(Array.from({ length: 50 }, (_, x) => colourAt(cells, 10 + x, 30)));
  };
  const cutAt = await count(page);
  await set(page, "speed", "max");
  await button(page, "Play").click();
  await expect.poll(() => count(page)).toBeGreaterThan(cutAt + 2000);
  expect([...(await line())]).toEqual(["13150eff"]);
});
