import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Fault } from "./fault.ts";

interface TestBrowser {
  name: string;
  /** The variable that may name its program. */
  variable: string;
  /** The best first. */
  programs: string[];
  /** The first that apt has is installed. */
  packages: string[];
}

/** The headless shell draws no window around each tab, so the tests run faster on it. Ubuntu does not package it. */
export const CHROMIUM: TestBrowser = {
  name: "Chromium",
  variable: "CHROMIUM",
  programs: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  packages: ["chromium-headless-shell", "chromium"],
};

export const FIREFOX: TestBrowser = {
  name: "Firefox",
  variable: "FIREFOX",
  programs: ["firefox-esr", "firefox"],
  packages: ["firefox-esr"],
};

function onPath(names: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The program that the browser's variable names, or else one on the PATH. */
export function findBrowser({ variable, programs }: TestBrowser): string | undefined {
  const named = process.env[variable];
  if (!named) return onPath(programs);
  if (!existsSync(named)) throw new Fault(`${variable} is set to ${named}, which does not exist.`);
  return named;
}

/** Never asks for a password: without root or a sudo that needs none, it installs nothing. */
function install({ name, packages }: TestBrowser): void {
  if (!onPath(["apt-get"])) return;
  console.log(`Installing ${name} with apt-get, for the browser tests.`);
  const sudo = process.getuid?.() === 0 ? "" : "sudo --non-interactive ";
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const attempts = packages.map((one) => `${apt} install --yes --no-install-recommends ${one}`);
  spawnSync(`${apt} update && (${attempts.join(" || ")})`, { shell: true, stdio: "inherit" });
}

export function ensureBrowser(browser: TestBrowser): string {
  if (!findBrowser(browser)) install(browser);
  const path = findBrowser(browser);
  if (path) return path;
  throw new Fault(
    `The browser tests need ${browser.name}, and it could not be installed. Install it, or set ${browser.variable} to the path of its program.`,
  );
}
