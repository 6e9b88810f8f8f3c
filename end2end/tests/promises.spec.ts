// The public surface in a browser. Whatever is here must keep working in every later release.
// The command line's is in server/tests/server/promises.rs, and what browsers have stored is in
// stored.spec.ts.
import { PINNED_PICTURES } from "../support/runs";
import { open, pictureHash } from "../support/stage";
import { expect, test } from "../support/test";

test("released links give their pinned cells @static", async ({ page }) => {
  for (const [link, pinned] of Object.entries(PINNED_PICTURES)) {
    await open(page, link);
    expect.soft(await pictureHash(page), link).toBe(pinned);
  }
});

test("the element's attributes @static", async ({ page, server }) => {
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
