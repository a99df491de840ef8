import { execSync } from "node:child_process";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { built, ROOT, scratchFolder } from "../support/build.ts";
import { serve, wildspace } from "./command.ts";

/** Packs a copy that has no scripts, since `prepare` would build again under the other tests' feet. */
function pack() {
  const copy = scratchFolder();
  for (const path of ["build", "dist", ".gitignore"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(execSync("npm pack --json", { cwd: copy, encoding: "utf8" }));
  return join(copy, filename);
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test("every command works from the packed tarball, installed with no network and no other package", async () => {
  const cwd = scratchFolder();
  execSync(`npm install --offline --no-audit --prefix . "${pack()}"`, { cwd });
  const program = join(cwd, "node_modules", manifest.name, manifest.bin.wildspace);
  const run = (...args) => wildspace(args, { program, cwd }).stdout;

  expect(execSync("npm exec --offline --prefix . -- wildspace --version", { cwd }).toString()).toBe(
    `${manifest.version}\n`,
  );
  run("install", "foundry");
  expect(run("install", "foundry", "--module")).toContain("wildspace-ships");
  expect(filesIn(join(cwd, "foundry/Data/systems/wildspace"))).toEqual(filesIn(built("system")));
  expect(run("replay", "classic")).toContain("Initiative");
  expect(JSON.parse(run("forecast", "mirror", "--runs", "2", "--json")).runs).toBe(2);
  writeFileSync(
    join(cwd, "gull.txt"),
    "Gull\nTonnage: 20 tons\nCrew: 4/20\nStandard Armament: 1 medium ballista",
  );
  expect(run("import", "gull.txt")).toMatch(/^Gull\n {2}20 tons.*Medium Ballista/s);
  const url = await serve("0", program);
  const [, script] = /<script.* src="(.+?)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);
});
