// What only a real process shows. The other tests of commands are in server/tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { binary } from "../support/server";
import { expect, test } from "../support/test";

test("rows stream, and a closed pipe is no error", async () => {
  const child = spawn(binary, ["run", "/lab/fire-sizes?strikes=1e9"]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([once(child, "exit"), child.stderr.toArray()])).toEqual([[0, null], []]);
});

test("an interrupted run leaves the good file in place, and nothing beside it", async () => {
  const folder = test.info().outputPath();
  const table = test.info().outputPath("good.csv");
  writeFileSync(table, "good");
  const child = spawn(binary, ["run", "/lab/fire-sizes?strikes=1e9", "-o", table]);
  await expect.poll(() => readdirSync(folder).length).toBe(2);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8").slice(0, 9))).toEqual([
    "good",
  ]);
});
