import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];

function chromiumOnPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/** Starts the browser named by `CHROMIUM`, or else the one on `PATH`. */
export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? chromiumOnPath();
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its location.");
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}
