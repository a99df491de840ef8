import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** The gzipped size of the system's entry and all that it imports before it runs. */
export function startScriptBytes(folder: string): number {
  const files = new Set([join(folder, "wildspace.js")]);
  let bytes = 0;
  for (const file of files) {
    const code = readFileSync(file, "utf8");
    bytes += gzipSync(code).length;
    for (const [, path = ""] of code.matchAll(/(?:from|import)\s*"(\.[^"]+)"/g))
      files.add(join(dirname(file), path));
  }
  return bytes;
}
