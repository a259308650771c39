// Completes the binding's declarations with the types that cross the border, which the program itself knows.

import { appendFileSync, readFileSync } from "node:fs";
import { declarations, initSync } from "#wasm";

initSync({ module: readFileSync("dist/wasm/goose_bg.wasm") });
appendFileSync("dist/wasm/goose.d.ts", `\n${declarations()}`);
