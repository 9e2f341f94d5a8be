#!/usr/bin/env node
// Runs a test or a benchmark that was built for wasm32-unknown-unknown, and says how long it took.
// Such a program can print nothing. A failed assertion traps, which fails this.

import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const main = /** @type {(count: number, args: number) => number} */ (instance.exports.main);
const began = performance.now();
process.exitCode = main(0, 0);
console.log(`ran in ${(performance.now() - began).toFixed(0)} ms`);
