// <doom-fire> among a page's own text and pointer.
import { readPng } from "../support/files";
import { script, test } from "../support/host";
import { button, ready, stage } from "../support/stage";
import { expect } from "../support/test";

const STYLE = "<style>body{background:#00f;color:#0f0}h1{font:bold 80px serif;margin:200px 40px}</style>";

/** The box round everything on screen that has some red, which only the flames do. A spark is too thin to count. */
async function flames(page) {
  const { width, data } = readPng(await page.screenshot());
  const box = { left: Infinity, right: -1, top: Infinity, bottom: -1 };
  for (let at = 0; at < data.length / 4; at++) {
    if ([0, 1, 2, 3].some((beside) => data[4 * (at + beside)] < 128)) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x),
      top: Math.min(box.top, y),
      bottom: y,
    });
  }
  return box;
}

async function expectFlamesOn(page, selector) {
  const misfits = async () => {
    const fire = await flames(page);
    const text = await page.locator(selector).evaluate((element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return range.getBoundingClientRect().toJSON();
    });
    const fits = {
      left: Math.abs(fire.left - text.left) < 30,
      right: Math.abs(fire.right - text.right) < 30,
      top: fire.top < text.top + 10 && fire.top > text.top - 160,
      bottom: fire.bottom < text.bottom && fire.bottom > text.bottom - 45,
    };
    return Object.keys(fits).filter((side) => !fits[side]);
  };
  await expect.poll(misfits).toEqual([]);
}

test.use({ viewport: { width: 900, height: 700 } });

test("a heading burns where it stands, as it changes, wraps, scrolls and gets its font", async ({
  page,
  host,
  server,
}) => {
  await host(
    `${script(server)}${STYLE}<h1>Hot <em>news</em></h1><p style="height:2000px"></p><doom-fire burn="h1"></doom-fire>`,
  );
  await expectFlamesOn(page, "h1");
  for (const change of [
    () => page.locator("h1").evaluate((it) => it.append(" of the day")),
    () => page.setViewportSize({ width: 500, height: 700 }),
    () => page.evaluate(() => scrollTo(0, 110)),
    () => page.setViewportSize({ width: 1400, height: 700 }),
    () => page.addStyleTag({ content: "h1{font-family:late,serif;text-transform:uppercase}" }),
    () =>
      page.evaluate(async () => {
        const face = new FontFace(
          "late",
          "local('DejaVu Sans Mono'), local('Liberation Mono'), local('Menlo')",
        );
        document.fonts.add(await face.load());
      }),
  ]) {
    await change();
    await expectFlamesOn(page, "h1");
  }
  await page.locator("em").dblclick();
  expect(await page.evaluate(() => String(getSelection()).trim())).toMatch(/^news$/i);
  await page.evaluate(() => scrollTo(0, 1200));
  const isAsleep = async () => {
    const step = await stage(page).getAttribute("data-step");
    await page.waitForTimeout(300);
    return step === (await stage(page).getAttribute("data-step"));
  };
  await expect.poll(isAsleep).toBe(true);
});

for (const view of ["cells", "scenery"]) {
  test(`as ${view} the real letters show through, and burn for reduced motion too`, async ({
    page,
    host,
    server,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await host(
      `${script(server)}${STYLE}<h1>HOT</h1><doom-fire burn="h1" seed="5" view="${view}"></doom-fire>`,
    );
    await expectFlamesOn(page, "h1");
    await expect(stage(page)).toHaveAttribute("data-paused");
    const lettered = async (style) => {
      const { data } = readPng(await page.screenshot({ style }));
      return data.filter((red, at) => at % 4 === 0 && red < 40 && data[at + 1] > 215).length;
    };
    expect((await lettered()) / (await lettered("doom-fire{opacity:0}"))).toBeGreaterThan(0.98);
    await page.locator("h1").evaluate((it) => it.append("HHH"));
    await expectFlamesOn(page, "h1");
  });
}

test("text that is folded away burns only once it is shown", async ({ page, host, server }) => {
  await host(
    `${script(server)}${STYLE}<details><summary>More</summary><h1>Hidden</h1></details><doom-fire burn="h1"></doom-fire>`,
  );
  await page.getByText("More").click();
  await expectFlamesOn(page, "h1");
  await page.getByText("More").click();
  await expect.poll(async () => (await flames(page)).right).toBe(-1);
});

test("a selector that is bad or matches nothing gets one message, and later text burns", async ({
  page,
  host,
  server,
}) => {
  const messages = [];
  page.on("console", (message) => messages.push(message.text()));
  await host(`${script(server)}${STYLE}<doom-fire burn="h1["></doom-fire><doom-fire burn="h1"></doom-fire>`);
  await expect(page.locator("[data-ready]")).toHaveCount(2);
  await page.setViewportSize({ width: 700, height: 700 });
  await page.waitForTimeout(1000);
  expect(messages.sort()).toEqual([
    expect.stringContaining('burn="h1" matches nothing'),
    expect.stringContaining('burn="h1[" is not a CSS selector'),
  ]);
  await page.evaluate(() => document.body.insertAdjacentHTML("afterbegin", "<h1>Late</h1>"));
  await expectFlamesOn(page, "h1");
});

test("ignite and an interactive pointer throw flames, and the page still gets its clicks", async ({
  page,
  host,
  server,
}) => {
  const fire = '<doom-fire source="none" wind="0" speed="1" transparent style="position:fixed;inset:50px">';
  await host(
    `${script(server)}${STYLE}<a href="#hit" style="position:fixed;left:190px;top:290px">Link</a>${fire}</doom-fire>`,
  );
  await ready(page);
  await page.mouse.move(700, 600, { steps: 3 });
  expect((await flames(page)).right).toBe(-1);
  await page.locator("doom-fire").evaluate((it) => it.ignite(600, 400));
  const thrown = await flames(page);
  expect(
    [(thrown.left + thrown.right) / 2 - 600, thrown.bottom - 410].map((it) => Math.abs(it) < 20),
  ).toEqual([true, true]);
  await page.locator("doom-fire").evaluate((it) => it.toggleAttribute("interactive"));
  await page.getByText("Link").click();
  expect([page.url().endsWith("#hit"), Math.abs((await flames(page)).left - 190) < 25]).toEqual([true, true]);
});

test("the examples are live, and each is made by the very lines beside it @static", async ({ page }) => {
  await page.goto("/doom/examples");
  await expect(page.locator("[data-ready]")).toHaveCount(3);
  for (const example of await page.locator(".example").all()) {
    const [live, shown] = await example.evaluate((section) => {
      const lines = document.createElement("template");
      lines.innerHTML = section.querySelector("code").textContent.replace(/<(style|script)>.*?<\/\1>/gs, "");
      return [
        section.querySelector(".live").innerHTML.replace(/<(style|script)>.*?<\/\1>/gs, ""),
        lines.innerHTML,
      ];
    });
    expect(live).toBe(shown);
  }
  const overlay = page.locator("#sparks [data-stage]");
  const step = Number(await overlay.getAttribute("data-step"));
  await button(page, "Launch").dispatchEvent("click");
  await expect.poll(async () => Number(await overlay.getAttribute("data-step"))).toBeGreaterThan(step);
});
