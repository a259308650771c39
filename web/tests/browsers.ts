// Where the browsers and the programs under test are.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The tests and the tools are run in `web/`. */
export const PROJECT = resolve("..");
export const PAGE_FILE = join(PROJECT, "web/dist/goose.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

/** The browser that the variable `setting` names, or else the first of `names` on the path. */
export function browserPath(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`install ${names[0]}, or set ${setting} to its path`);
  return found;
}

export const CHROMIUM = {
  executablePath: browserPath("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
};

/** Runs the program as `cargo build` has made it, and returns its standard output. */
export function program(args: string[], input = ""): string {
  const path = resolve(PROJECT, process.env.CARGO_TARGET_DIR ?? "target", "debug/goose_game");
  const { stdout, error } = spawnSync(path, args, { cwd: PROJECT, env: {}, input, encoding: "utf8" });
  if (error) throw error;
  return stdout;
}
