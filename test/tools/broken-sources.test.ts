import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compilePacks } from "../../tools/packs/compile.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { SYSTEM } from "../../tools/targets/packages.ts";
import { ROOT, scratchFolder } from "../support/build.ts";

function copyOfSources() {
  const root = scratchFolder();
  for (const folder of ["packs", "assets", "lang"])
    cpSync(join(ROOT, folder), join(root, folder), { recursive: true });
  return root;
}

function edited(file, from, to) {
  const root = copyOfSources();
  const path = join(root, "packs", `${file}.yaml`);
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  return root;
}

// The file, the text to replace and its replacement, and what the message says after the file's path.
const MISTAKES = [
  ["weapons/bombard", "hull: 1d6", "hull: 1x6", 'profiles.classic.hull: "1x6" is not a dice formula'],
  ["weapons/bombard", "range: 2", "range: 0", "profiles.classic.range: Invalid value: Expected >=1"],
  ["weapons/bombard", "family: bombard", "family: cannon", "family: Invalid type"],
  ["weapons/bombard", "weapons/bombard", "weapons/gun", "img: assets/weapons/gun.svg does not exist"],
  ["weapons/bombard", "Bombard", "Accelerator", 'name: "Accelerator" is also the name in accelerator.yaml'],
  ["weapons/bombard", "family:", "name: Gun\nfamily:", "Map keys must be unique at line 3"],
  ["ships/wasp", "keel:", "length:", "length: there is no such field"],
  ["ships/wasp", "tons: 18\n", "", "tons: is missing"],
  ["ships/wasp", "heavy-ballista", "sting", 'weapons.0.weapon: "sting" is not one of accelerator, '],
  ["ships/hammership", "Midships", "Bow", 'weapons: "Bow heavy catapult" is used twice'],
  ["ships/flitter", "keel:", "relief: true\nkeel:", "relief: no hand is left on deck"],
  ["feats/focus", "kind: focus", "kind: loader", 'kind: "loader" belongs in loader.yaml'],
  ["crew/lookout", "feat: proficiency", "feat: sight", 'feats.0.feat: "sight" is not one of focus, '],
  ["crew/lookout", ", family: ballista", "", "feats.0.family: weapon feats have a family"],
  ["crew/marine", "family: sweeper", "family: jettison", 'feats: "proficiency jettison" is used twice'],
  ["crew/loader", "dexterity: 15", "dexterity: 12", "feats.1: its prerequisites are not met"],
  ["battles/classic", "ship: wasp", "ship: hornet", 'ships.2.ship: "hornet" is not one of angelship, '],
  ["battles/classic", "id: wasp", "id: squidship", 'ships.*.id: "squidship" is used twice'],
  ["battles/classic", "[mage]", "[helmsman]", 'ships.*.crew: "helmsman" is used twice'],
  ["battles/classic", "[mage]", "[cook]", 'ships.*.crew: "cook" is not one of '],
  [
    "battles/classic",
    "Dorsal heavy",
    "Tail heavy",
    'ships.2.crew: "Tail heavy ballista" is not one of helm, ',
  ],
  ["battles/classic", "{ type: start }", "{ type: leave, ship: ghost }", "commands.0: "],
];

describe("the pack build", () => {
  it.each(MISTAKES)("rejects %s with %j changed to %j", (file, from, to, message) => {
    expect(() => readLibrary(edited(file, from, to))).toThrow(`packs/${file}.yaml: ${message}`);
  });

  it("rejects a ship with no picture", () => {
    const root = copyOfSources();
    rmSync(join(root, "assets/ships/eel.svg"));
    expect(() => readLibrary(root)).toThrow(
      "packs/ships/eel.yaml: picture: assets/ships/eel.svg does not exist",
    );
  });

  it("rejects a second file for the same id, rather than pass over it", () => {
    const root = copyOfSources();
    cpSync(join(root, "packs/ships/eel.yaml"), join(root, "packs/ships/eel.yml"));
    expect(() => readLibrary(root)).toThrow("packs/ships/eel.yml: name it like");
  });

  it("rejects a pack that the manifest declares and nothing fills", async () => {
    await expect(compilePacks({ packs: {} }, SYSTEM, scratchFolder())).rejects.toThrow(
      'The pack "ships" must be in both system.json and',
    );
  });

  it("keeps markup in a description as text", () => {
    const { packs } = readLibrary(edited("ships/wasp", "A hunched", "A <b>hunched"));
    expect(packs.ships.get("wasp").system.description).toMatch(/^<p>A &lt;b&gt;hunched.*<\/p>$/);
  });
});
