#!/usr/bin/env node
// Cargo's runner for wasm32: runs a test binary in V8, so that the tests exercise the SIMD code.
// The target has no standard output. A failed assertion traps, and the stack names the test.
import { readFile } from "node:fs/promises";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(process.exitCode === 0 ? "ok in WebAssembly" : "FAILED in WebAssembly");
