// Puts the script, the styles, the drawings and the compressed WebAssembly into one file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { initSync, label, languages } from "#wasm";

const LICENCES = ["node_modules/@fontsource-variable/fredoka/LICENSE", "../src/grid/four/book.license"];

function bundled(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

const read = (path: string) => readFileSync(path, "utf8");
const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const script = bundled("src/main.ts", {
  define: { WORKER_SCRIPT: JSON.stringify(bundled("src/worker.ts")) },
});
const style = bundled("src/styles/index.css");
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "img-src data: blob:",
  "font-src data:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
];
const drawings = read("../src/print/drawings.svg");
const goose = /<symbol id="goose"(.*?)<\/symbol>/s.exec(drawings)?.[1];
const program = readFileSync("dist/wasm/goose_bg.wasm");
initSync({ module: program });
// Without its script the page cannot tell the reader's language.
const notes = languages().map(({ code }) => `<p lang="${code}">${label(code, "needs-script", {})}</p>`);
const parts: Record<string, string> = {
  policy: policy.join("; "),
  icon: encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg"${goose}</svg>`),
  style,
  drawings,
  notes: notes.join(""),
  licences: LICENCES.map(read).join("\n"),
  program: gzipSync(program, { level: 9 }).toString("base64"),
  script,
};
const page = read("src/page.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");
writeFileSync("dist/goose.html", page);
console.log(`web/dist/goose.html: ${Buffer.byteLength(page).toLocaleString("en")} bytes`);
