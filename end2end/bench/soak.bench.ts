// Memory of both fires over ten minutes.
import type { Page } from "@playwright/test";
import { open } from "../support/stage";
import { test } from "../support/test";
import { megabytes, report, wasmMemory } from "./report";

async function memory(page: Page): Promise<string> {
  await page.requestGC();
  const { usedSize } = await (await page.context().newCDPSession(page)).send("Runtime.getHeapUsage");
  return `WASM ${megabytes(await wasmMemory(page))}, JavaScript ${megabytes(usedSize)}`;
}

test("ten minutes", async ({ visitor }) => {
  const soak = async (link: string): Promise<void> => {
    const page = await (await visitor()).newPage();
    await open(page, link);
    await page.waitForTimeout(30_000);
    const before = await memory(page);
    await page.waitForTimeout(600_000);
    report(`${link}, ten minutes apart`, `${before}; then ${await memory(page)}`);
  };
  await Promise.all(["/doom", "/forest"].map(soak));
});
