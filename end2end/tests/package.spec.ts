// The tarball for npm, installed into projects that have never heard of Kindling.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import vue from "@vitejs/plugin-vue";
import { build, createServer, preview } from "vite";
import { build as buildWithVite7 } from "vite7";
import { binary } from "../support/server";
import { button, colourAt, picture, ready } from "../support/stage";
import { expect, test } from "../support/test";

/** The project's other packages are found above it, in this folder's own node_modules. */
function install(project) {
  const root = test.info().outputPath();
  cpSync(`projects/${project}`, root, { recursive: true });
  writeFileSync(`${root}/package.json`, '{ "type": "module" }');
  const tarball = execFileSync("../scripts/package", [binary, root], { encoding: "utf8" }).trim();
  execFileSync("npm", ["install", "--offline", "--no-audit", tarball], { cwd: root });
  return root;
}

async function expectFire(page, { resolvedUrls }) {
  await page.goto(resolvedUrls.local[0]);
  await ready(page);
  await expect.poll(async () => colourAt(await picture(page), 0, 9)).toBe("0000ffff");
  await button(page, "Put out").click();
  await expect.poll(async () => colourAt(await picture(page), 0, 9)).toBe("000000ff");
}

/** A plugin serves one server or one build. Vite leaves its mode in NODE_ENV, for the next to trip on. */
function optionsFor(root, project) {
  delete process.env.NODE_ENV;
  const local = { host: "127.0.0.1", port: 0 };
  return {
    root,
    plugins: project === "vue" ? [vue()] : [],
    logLevel: "error",
    server: local,
    preview: local,
  };
}

async function expectBuiltFire(page, root, project, bundle) {
  await bundle(optionsFor(root, project));
  const built = await preview(optionsFor(root, project));
  await expectFire(page, built).finally(() => built.close());
}

for (const project of ["react", "vue"]) {
  test(`it burns in ${project} with Vite, in development and built, and renders on a server`, async ({
    page,
  }) => {
    const root = install(project);
    const development = await (await createServer(optionsFor(root, project))).listen();
    try {
      await expectFire(page, development);
      const { html } = await development.ssrLoadModule("/server.ts");
      expect(html).toMatch(/<doom-fire class="footer" palette="000-00f"/);
      await page.goto("about:blank");
    } finally {
      await development.close();
    }
    await expectBuiltFire(page, root, project, build);
  });
}

test("Vite 7, which hoists a block's functions, builds it into a Vue app too", async ({ page }) => {
  await expectBuiltFire(page, install("vue"), "vue", buildWithVite7);
});

test("its types pass a strict check in JSX, and name every attribute", async ({ page }) => {
  const root = install("react");
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", ["--project", root], { encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);

  const installed = `${root}/node_modules/kindling-doom-fire/doom-fire`;
  await page.addScriptTag({ path: `${installed}.js`, type: "module" });
  const typed = [...readFileSync(`${installed}.d.ts`, "utf8").matchAll(/^ {2}"?([\w-]+)"?\?:/gm)];
  const observed = async () => (await customElements.whenDefined("doom-fire")).observedAttributes;
  expect(await page.evaluate(observed)).toEqual(typed.map(([, name]) => name));
});
