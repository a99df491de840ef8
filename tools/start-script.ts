import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { sumBy } from "es-toolkit";

/** The code of the system's entry, and of all that it imports before it runs. */
export function startScripts(folder: string): string[] {
  const files = new Set([join(folder, "wildspace.js")]);
  const scripts = [];
  for (const file of files) {
    const code = readFileSync(file, "utf8");
    scripts.push(code);
    for (const [, path = ""] of code.matchAll(/(?:from|import)\s*"(\.[^"]+)"/g))
      files.add(join(dirname(file), path));
  }
  return scripts;
}

/** Their size when gzipped. */
export function startScriptBytes(folder: string): number {
  return sumBy(startScripts(folder), (code) => gzipSync(code).length);
}
