#!/usr/bin/env node
// Runs tests that were built for wasm32-unknown-unknown.
// Such a program can print nothing. A failed assertion traps, which fails this.

import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const main = /** @type {(count: number, args: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
