// A teacher sets a challenge, pupils hand it in, and the teacher marks it.
import { parse } from "csv-parse/sync";
import { bulletin, result, runToTheEnd, supplies } from "../support/challenge";
import { button, control, copied, download, drag, open, pictureHash, ready, set } from "../support/stage";
import { expect, phone, test } from "../support/test";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });

const LAND =
  "/wildfire?seed=1&land=plane&towns=1&fuel=2&fires=centre&wind-speed=10&width=80&height=80&cell=20&start=6&paused=1&view=fuel";
const QUESTION = "Can <b>you</b> save it & how? 100%";

async function setChallenge(page) {
  await open(page, LAND);
  await button(page, "Make this a challenge").press("Enter");
  await expect(control(page, "brief")).toBeFocused();
  for (const [name, value] of Object.entries({ brief: QUESTION, line: "2000", drops: "1", rain: "120" }))
    await set(page, name, value);
  return copied(page, "Copy the challenge");
}

async function handIn(page, name) {
  await set(page, "name", name);
  return copied(page, "Hand in");
}

async function mark(page, text) {
  await page.getByLabel("Links that were handed in").fill(text);
  await button(page, "Mark").click();
}

const table = (page) => page.locator("tbody tr");

test("a class's links are marked as they were played, in the page and in its CSV", async ({
  page,
  visitor,
}) => {
  test.slow();
  await open(page, LAND);
  const land = await pictureHash(page);
  const task = await setChallenge(page);

  const pupil = await (await visitor({ permissions })).newPage();
  await open(pupil, task);
  expect(await pictureHash(pupil)).toBe(land);
  await expect(bulletin(pupil)).toHaveText(QUESTION);
  await runToTheEnd(pupil);
  const [houses] = await result(pupil, "You").allInnerTexts();
  await button(pupil, "Hand in").click();
  await expect(pupil.getByText("Type your name first.")).toBeVisible();
  const idle = await handIn(pupil, '=1+1, "Zoë" <i>');
  await button(pupil, "Try again").click();
  await drag(pupil, [46, 0], [46, 79]);
  // Eighty cells of 20 m.
  await expect(supplies(pupil).first()).toHaveText("400 m");
  await runToTheEnd(pupil);
  const [won] = await result(pupil, "You").allInnerTexts();
  expect(won).not.toBe(houses);
  const winner = await handIn(pupil, "李 Ming");

  await page.getByRole("link", { name: "mark their links" }).click();
  const pasted = [
    `Here is mine: ${idle}.`,
    `x\t"${winner}"\ty`,
    winner.slice(0, -6),
    winner.replace("drops=1", "drops=9"),
    idle,
  ];
  await mark(page, pasted.join("\r\n"));
  await expect(page.getByText("Found 5 links. One is a repeat")).toBeVisible();
  await page.reload();
  await expect(page.getByText("2 marked, and 2 that cannot be.")).toBeVisible();
  await expect(page.locator("caption")).toContainText(QUESTION);
  await expect(table(page)).toContainText([
    `=1+1, "Zoë" <i>${houses}0 m0`,
    `李 Ming${won}1600 m0`,
    "cut off",
    "another challenge: “Drops of water” differs",
  ]);

  const csv = parse((await download(page, button(page, "Marks CSV"))).bytes, { columns: true, bom: true });
  expect(
    csv.map((row) => [
      row.name,
      row.houses && `${row.houses_saved} of ${row.houses}`,
      row.line_used_m,
      row.challenge,
    ]),
  ).toEqual([
    [`'=1+1, "Zoë" <i>`, houses, "0", QUESTION],
    ["李 Ming", won, "1600", QUESTION],
    ["李 Ming", "", "", ""],
    ["李 Ming", "", "", ""],
  ]);
  await mark(page, winner.replace(/name=[^&]*/, "name=Copy"));
  await expect(table(page).last()).toContainText("Same strokes as 李 Ming");
  await expect(table(page).nth(1)).toContainText("Same strokes as Copy");
  await mark(page, task);
  await expect(table(page).last()).toContainText("Your link");
  await expect(page.getByText("3 marked, and 2 that cannot be.")).toBeVisible();
  const { bytes } = await download(page, button(page, "Marks CSV"));
  const twins = parse(bytes, { columns: true, bom: true }).map((row) => row.same_strokes_as);
  expect(twins).toEqual(["", "Copy", "", "", "李 Ming", ""]);
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.locator(".rows").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await button(page, "Empty the table").click();
  await button(page, "Put back removed links").click();
  await table(page).nth(1).getByRole("link").click();
  await page.waitForURL(/edits=/);
  await ready(page);
  await runToTheEnd(page);
  await expect(result(page, "李 Ming")).toHaveText([won, "400 m", "1"]);
  await expect(button(page, "Hand in")).toBeHidden();
  await button(page, "Try again").click();
  await runToTheEnd(page);
  await expect(control(page, "name")).toHaveValue("");
});

test("on a phone, a new challenge's question is in sight", async ({ visitor }) => {
  const page = await (await visitor({ ...phone, viewport: { width: 390, height: 844 } })).newPage();
  await open(page, LAND);
  await button(page, "Make this a challenge").tap();
  const isOnTop = (field) => {
    const { left, top } = field.getBoundingClientRect();
    return document.elementFromPoint(left + 9, top + 9) === field;
  };
  await expect.poll(() => control(page, "brief").evaluate(isOnTop)).toBe(true);
});

test("200 links are marked, and the page answers meanwhile", async ({ page }) => {
  test.slow();
  await open(page, await setChallenge(page));
  await runToTheEnd(page);
  const link = await handIn(page, "NAME");
  await page.goto("/wildfire/marks");
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  await mark(page, Array.from({ length: 200 }, (_, nth) => link.replace("NAME", `Pupil+${nth}`)).join("\n"));
  await expect(button(page, "Marks CSV")).toBeDisabled();
  await button(page, "Remove").last().click();
  await expect(page.locator(".progress")).toHaveText(/^Marking: \d+ of 199$/);
  await expect(page.locator(".progress")).toHaveText("199 marked.", { timeout: 120_000 });
  await expect(table(page).last()).toContainText("Pupil 198");
});

test("text with no link is refused, and stays in the box", async ({ page }) => {
  await page.goto("/wildfire/marks");
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  await mark(page, "I forgot mine");
  await expect(page.getByText("There is no wildfire’s link in that.")).toBeVisible();
  await expect(page.getByLabel("Links that were handed in")).toHaveValue("I forgot mine");
});
