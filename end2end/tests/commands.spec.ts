import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rows } from "../support/files";
import { binary, kindling } from "../support/server";
import { expect, test } from "../support/test";

test("a full address runs 1000 steps from its start, quietly", () => {
  const { stdout, stderr } = kindling(["run", "https://example.org/Forest/?seed=1&start=5&utm_source=x"]);
  expect([rows(stdout).length, rows(stdout)[0].step, stderr]).toEqual([1001, "5", ""]);
});

for (const [args, message] of [
  [["/forest?growth=2&colour=1"], /growth cannot be “2”[\s\S]*no setting called “colour”/],
  [["/nowhere"], /nothing to run/],
  [["/doom"], /no CSV/],
  [["/lab/percolation?size=5000"], /size cannot be.* 8 to 4096/],
  [["/lab/percolation?size=4096&trials=1000000"], /trials is \d+, and the limit/],
  [["/lab/fire-sizes?theta=1e6&strikes=1e9"], /theta × \(warmup \+ strikes\)/],
  [["/forest?width=4096&height=4096", "--steps", "1000000"], /--steps takes at most/],
  [["/forest", "-o", "fire.bmp"], /must end in/],
  [["/forest", "--binned"], /--binned is for/],
]) {
  test(`run ${args.join(" ")} exits 2`, () => {
    expect(kindling(["run", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
}

test("rows stream, and a closed pipe is no error", async () => {
  const child = spawn(binary, ["run", "/lab/fire-sizes?strikes=1e9"]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([once(child, "exit"), child.stderr.toArray()])).toEqual([[0, null], []]);
});

test("an interrupted or refused run leaves the good file in place, and nothing beside it", async () => {
  const [folder, table, gif] = ["", "good.csv", "good.gif"].map((name) => test.info().outputPath(name));
  for (const file of [table, gif]) writeFileSync(file, "good");
  expect(kindling(["run", "/doom?width=4000&enlarge=16", "-o", gif]).status).toBe(2);
  const child = spawn(binary, ["run", "/lab/fire-sizes?strikes=1e9", "-o", table]);
  await expect.poll(() => readdirSync(folder).length).toBe(3);
  child.kill("SIGINT");
  await once(child, "exit");
  expect(readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8").slice(0, 9))).toEqual([
    "good",
    "good",
  ]);
});

test("palette prints a file's colours, or its fault", () => {
  const file = test.info().outputPath("colours.gpl");
  writeFileSync(file, "GIMP Palette\n255 0 0\n0 0 1\n");
  expect(kindling(["palette", file])).toMatchObject({ status: 0, stdout: "ff0000-000001\n" });
  writeFileSync(file, "GIMP Palette\n255 0 0\n0 0\n");
  expect(kindling(["palette", file])).toMatchObject({ status: 2, stderr: expect.stringContaining("Line 3") });
});
