import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Fault } from "./fault.ts";

/** The headless shell draws no window around each tab, so the tests run faster on it. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function onPath(names: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that `CHROMIUM` names, or else one on the PATH. */
export function findChromium(): string | undefined {
  const named = process.env.CHROMIUM;
  if (!named) return onPath(NAMES);
  if (!existsSync(named)) throw new Fault(`CHROMIUM is set to ${named}, which does not exist.`);
  return named;
}

/** Never asks for a password: without root or a sudo that needs none, it installs nothing. */
function installChromium(): void {
  if (!onPath(["apt-get"])) return;
  console.log("Installing Chromium with apt-get, for the browser tests.");
  const sudo = process.getuid?.() === 0 ? "" : "sudo --non-interactive ";
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const install = `${apt} install --yes --no-install-recommends`;
  // Debian packages the headless shell, and Ubuntu does not.
  spawnSync(`${apt} update && (${install} chromium-headless-shell || ${install} chromium)`, {
    shell: true,
    stdio: "inherit",
  });
}

export function ensureChromium(): string {
  if (!findChromium()) installChromium();
  const path = findChromium();
  if (path) return path;
  throw new Fault(
    "The browser tests need Chromium or Chrome, and none could be installed. Install one, or set CHROMIUM to the path of its program.",
  );
}
