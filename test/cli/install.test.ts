import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { replaceFolder } from "../../src/cli/replace-folder.ts";
import { built, scratchFolder } from "../support/build.ts";
import { refusedWith, wildspace } from "./command.ts";

const INSTALLED = "Data/systems/wildspace";
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

function folderWith(...files) {
  const dir = scratchFolder();
  for (const file of files) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), "old");
  }
  return dir;
}

describe("wildspace install", () => {
  it.each([
    ["the user data folder", "Data/worlds/notes", ".", INSTALLED],
    ["the Data folder", "Data/worlds/notes", "Data/", INSTALLED],
    ["a Data folder under another name", "share/systems/notes", "share", "share/systems/wildspace"],
    ["a user data folder that is itself named Data", "Data/Data/notes", "Data", `Data/${INSTALLED}`],
  ])("copies the whole system when given %s", (_, file, given, expected) => {
    const cwd = folderWith(file);
    const { status, stdout } = wildspace(["install", given], { cwd });
    expect(status).toBe(0);
    expect(stdout).toContain(join(cwd, expected));
    expect(stdout).not.toContain("held no Foundry data");
    expect(listing(join(cwd, expected))).toEqual(listing(built("system")));
  });

  it("with --module copies the module beside the system, and again in place of its own copy", () => {
    const cwd = folderWith("Data/modules/wildspace-ships/module.json", "Data/systems/wildspace/system.json");
    expect(wildspace(["install", ".", "--module"], { cwd }).stdout).toContain("Manage Modules");
    expect([listing(join(cwd, "Data/modules/wildspace-ships")), listing(join(cwd, INSTALLED))]).toEqual([
      listing(built("module")),
      ["system.json"],
    ]);
  });

  it("says so when the folder held no Foundry data, in case it was mistyped", () => {
    const dir = scratchFolder();
    expect(wildspace(["install", dir]).stdout).toContain(`${dir} held no Foundry data`);
    expect(existsSync(join(dir, INSTALLED, "system.json"))).toBe(true);
  });

  it("replaces an older copy whole, and touches no other system", () => {
    const dir = folderWith(
      `${INSTALLED}/system.json`,
      `${INSTALLED}/packs/ships/000099.ldb`,
      "Data/systems/other/system.json",
    );
    expect(wildspace(["install", dir]).status).toBe(0);
    expect(listing(join(dir, INSTALLED))).toEqual(listing(built("system")));
    expect(readdirSync(join(dir, "Data/systems"))).toEqual(["other", "wildspace"]);
  });

  it("replaces a link to a copy, and leaves what it pointed to", () => {
    const dir = folderWith("elsewhere/system.json", "Data/systems/notes");
    symlinkSync(join(dir, "elsewhere"), join(dir, INSTALLED));
    expect(wildspace(["install", dir]).status).toBe(0);
    expect(listing(join(dir, "elsewhere"))).toEqual(["system.json"]);
  });

  it.each([[["maps.png"]], [["system.json", "package.json"]]])(
    "leaves alone a folder that holds %j",
    (files) => {
      const dir = folderWith(...files.map((file) => `${INSTALLED}/${file}`));
      const before = listing(dir);
      expect(wildspace(["install", dir])).toEqual(refusedWith(/was left alone/));
      expect(listing(dir)).toEqual(before);
    },
  );

  it("refuses a file", () => {
    expect(wildspace(["install", join(folderWith("notes"), "notes")])).toEqual(
      refusedWith(/notes is a file/),
    );
  });

  it("names the cause when it cannot write", () => {
    expect(wildspace(["install", folderWith("Data/systems")])).toEqual(
      refusedWith(/Could not install.*EEXIST/),
    );
  });

  it("keeps the older copy when copying fails partway", async () => {
    const dir = folderWith("wildspace/system.json");
    const replacing = replaceFolder(join(dir, "wildspace"), async (folder) => {
      writeFileSync(join(folder, "system.json"), "new");
      throw new Error("disk full");
    });
    await expect(replacing).rejects.toThrow("disk full");
    expect(readdirSync(dir)).toEqual(["wildspace"]);
    expect(readFileSync(join(dir, "wildspace/system.json"), "utf8")).toBe("old");
  });
});
