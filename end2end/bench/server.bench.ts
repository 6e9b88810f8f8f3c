// wrk against /doom on loopback.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { startServer } from "../support/server";
import { test } from "../support/test";
import { megabytes, report, residentMemory } from "./report";

const NEW_LINKS = 'n = 0; request = function() n = n + 1; return wrk.format(nil, "/doom?seed=" .. n) end';

test("requests a second", async () => {
  await using server = await startServer();
  const script = test.info().outputPath("new-links.lua");
  writeFileSync(script, NEW_LINKS);
  for (const isAlwaysNew of [false, false, true, true]) {
    const flags = [
      "-t1",
      "-c64",
      "-d8s",
      "-H",
      "Accept-Encoding: gzip, br",
      ...(isAlwaysNew ? ["-s", script] : []),
    ];
    const output = execFileSync("wrk", [...flags, `${server.url}/doom`], { encoding: "utf8" });
    const rate = output.match(/Requests\/sec:\s*(\d+)/)?.[1];
    const errors = output.match(/(Socket errors|Non-2xx).*/g)?.join("; ") ?? "no errors";
    const figures = `${rate} requests a second, ${errors}, ${megabytes(residentMemory(server))}`;
    report(isAlwaysNew ? "/doom, every link new" : "/doom", figures);
  }
});
