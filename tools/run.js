// Runs a task of this folder: `node tools/run.js build system` runs build.ts.
// Plain JavaScript with no imports from packages, since on a fresh clone there are none yet.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  return Object.keys(packages[""].devDependencies)
    .map((name) => `node_modules/${name}`)
    .every((path) => readJson(`${path}/package.json`).version === packages[path].version);
}

if (!isInstalled()) {
  // `npm ci` would empty the folder that the link points to, and then install somewhere else.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error("node_modules links to packages that are out of date. Run npm install where they are.");
    process.exit(1);
  }
  // The flags outrank what an outer `npm install --global` or NODE_ENV=production leaves in the environment.
  const install = "npm ci --include=dev --global=false --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(install, { shell: true, stdio: ["ignore", process.stderr, "inherit"] });
  if (status !== 0) process.exit(1);
}

// Node 20 cannot run TypeScript, but Vite can.
const { runnerImport } = await import("vite");
const [task, ...args] = process.argv.slice(2);
const { module } = await runnerImport(`./tools/${task}.ts`);
try {
  await module.default(args);
} catch (error) {
  console.error(error.name === "Fault" ? error.message : error);
  process.exitCode = 1;
}
