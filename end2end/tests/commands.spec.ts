// What only a real process shows. The other tests of commands are in server/tests.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { binary, kindling } from "../support/server";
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

test("under nohup a hang-up leaves the run alone, and otherwise it leaves no file", async () => {
  for (const [command, code, files] of [
    [["nohup", binary], 0, 1],
    [[binary], 130, 0],
  ]) {
    const folder = test.info().outputPath(String(code));
    execFileSync("mkdir", ["-p", folder]);
    const link = "/lab/fire-sizes?seed=1&theta=2000&strikes=200000";
    const child = spawn(command[0], [...command.slice(1), "run", link, "--binned", "-o", `${folder}/a.csv`]);
    await expect.poll(() => readdirSync(folder).length, { intervals: [5] }).toBe(1);
    child.kill("SIGHUP");
    expect([(await once(child, "exit"))[0], readdirSync(folder).length]).toEqual([code, files]);
  }
});

test("-o refuses a read-only file, writes into a pipe, and follows a dangling link", async () => {
  const [locked, pipe, link, target] = ["locked", "pipe", "link", "target"].map((name) =>
    test.info().outputPath(`${name}.csv`),
  );
  const run = ["run", "/forest?seed=1", "--steps", "2"];
  const table = kindling(run).stdout;
  writeFileSync(locked, "good", { mode: 0o444 });
  expect(kindling([...run, "-o", locked])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("read-only"),
  });
  symlinkSync("target.csv", link);
  kindling([...run, "-o", link]);
  expect([locked, target].map((file) => readFileSync(file, "utf8"))).toEqual(["good", table]);
  execFileSync("mkfifo", [pipe]);
  spawn(binary, [...run, "-o", pipe]);
  expect((await createReadStream(pipe, "utf8").toArray()).join("")).toBe(table);
  expect([lstatSync(link).isSymbolicLink(), lstatSync(pipe).isFIFO()]).toEqual([true, true]);
});

test("on a terminal, each phase of long work has its own bar", () => {
  const shown = (link, ...flags) =>
    execFileSync("script", ["-qec", `${binary} run '${link}' ${flags.join(" ")}`, "/dev/null"], {
      encoding: "utf8",
      env: { ...process.env, TERM: "xterm" },
      maxBuffer: 2 ** 26,
    });
  const [gif, png] = ["a.gif", "a.png"].map((name) => `-o '${test.info().outputPath(name)}'`);
  expect(shown("/doom?width=1280&height=720&flame=9&frames=9", gif)).toMatch(
    /Warming up.*Closing the loop.*Drawing/s,
  );
  expect(shown("/doom", png, "--steps 20000")).toMatch(/Running .* [1-9]\d?%/);
  expect(shown("/lab/fire-sizes?warmup=200000&strikes=5")).toMatch(/Warming up .* [1-9]\d?%.*strike,burned/s);
});
