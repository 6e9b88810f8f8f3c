import { defineConfig } from "@playwright/test";
import { chromiumWith, headlessShell } from "./support/chromium";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: headlessShell,
  },
  projects: [
    { name: "tests", testDir: "tests", testIgnore: "static.spec.ts" },
    // The exported site, under a sub-path of a plain file server. A test is tagged @static, and runs here
    // too, if it meets what differs there: links read in the browser, addresses, workers, files or storage.
    { name: "static", testDir: "tests", grep: /@static|static\.spec\.ts/ },
    {
      name: "bench",
      testDir: "bench",
      testMatch: "*.bench.ts",
      workers: 1,
      timeout: 900_000,
      use: { launchOptions: chromiumWith() },
    },
  ],
});
