import { expect, test } from "vitest";
import { buildImported } from "../../src/import/import.ts";
import { weaponChanges } from "../../src/import/refit.ts";
import { laidOver, updateCommand, updatedDesign } from "../../src/import/update.ts";
import { constructionOf, takeConstruction } from "../../src/rulesets/3e/campaign/shipyard.ts";
import { ship } from "./helpers.ts";

let next = 0;
const newId = () => `id${next++}`;
const built = (text: string) => buildImported(ship(`Knot\n${text}`), newId, "");
const knot = () =>
  built(`Tons: 30\nHull: 28\nCrew: 6/30\nMC: B\nAR: 4\nSaves As: metal\nKeel: 90\nBeam: 18\nHelm: major
Cost: 9,000 gp\nCargo: 11 tons\nAir: 2,000\nWeapons: 1 bombard, 1 light ballista, piercing ram`);

function updated(text: string, old = knot()) {
  const design = updatedDesign(ship(`Knot\n${text}`), old, newId);
  const { goneIds } = weaponChanges(old, design);
  takeConstruction(old, constructionOf(design));
  return { ...old, gone: goneIds.map((id) => old.weapons[id].name) };
}

test("a block of one figure changes only that, and assumes nothing", () => {
  const old = knot();
  expect(laidOver(ship("Knot\nAR: 2"), old).warnings).toEqual([]);
  expect(updated("AR: 2", structuredClone(old))).toEqual({ ...old, armourRating: 2, gone: [] });
});

test.each([
  ["AR: 4\nWeapons: none", { gone: ["bombard", "light ballista"], ram: "none", nonCombatant: true }],
  ["Weapons: 2 light ballistas, blunt ram", { gone: ["bombard"], ram: "blunt" }],
  ["AR: 4\nRam: none", { gone: [], ram: "none" }],
  ["AR: 4\nHelm: major or minor helm", { helm: { kind: "major" } }],
  ["AR: 4\nHelm: minor helm", { helm: { kind: "minor" } }],
  ["AR: 4\nCost: 500 gp\nAir: 70", { price: 500, airCapacity: 70 }],
  ["Min crew: 40", { crew: { min: 40, max: 40 } }],
])("%j updates what it gives", (text, changes) => {
  expect(updated(text)).toMatchObject(changes);
});

test.each([
  [18, 40, 30],
  [18, 20, 10],
  [18, 5, 1],
  [0, 20, 0],
])("a hull at %i of 28, rebuilt to %i, is left with %i", (value, max, left) => {
  expect(updated(`Hull: ${max}`, { ...knot(), hull: { value, max: 28 } }).hull).toEqual({ value: left, max });
});

test("a weapon of the ship's own stays if the block names it", () => {
  const old = knot();
  Object.values(old.weapons)[0].name = "Moon Cannon";
  expect(updated("AR: 4\nWeapons: 1 moon cannon", old).gone).toEqual(["light ballista"]);
});

test("a ship that outgrows the helm that it keeps is warned of", () => {
  expect(laidOver(ship("Knot\nTons: 120"), knot()).warnings).toMatchObject([{ key: "helmTooSmall" }]);
});

test("a refit alters the figures that a block gives, and no others a second time", () => {
  const plated = () => ({ ...knot(), refits: ["plating"], armourRating: 3, maneuverClass: "C" });
  expect(updated("AR: 6\nMC: D", plated())).toMatchObject({ armourRating: 5, maneuverClass: "E" });
  expect(updated("Tons: 31", plated())).toMatchObject({ armourRating: 3, maneuverClass: "C" });
});

test("a stowed spare stays in the hold, whether or not the block lists weapons", () => {
  const old = knot();
  Object.values(old.weapons)[0].stowed = true;
  const commandFor = (text: string) => updateCommand(ship(`Knot\nAR: 4\n${text}`), old, newId);
  const rearmed = commandFor("Weapons: 1 bombard, 1 light ballista");
  expect([rearmed.add, rearmed.remove]).toMatchObject([[{ name: "bombard", stowed: false }], []]);
  expect(commandFor("")).toMatchObject({ add: [], remove: [] });
});

test("a block that says how many hit points are left sets the hull", () => {
  const block = ship("Knot\nGargantuan vehicle\nArmor Class: 15\nHit Points: 120/250\nDamage Threshold: 15");
  expect(updateCommand(block, knot(), newId)).toMatchObject({ hullLeft: 12, construction: { hull: 25 } });
});

test("an imported ship has a relief helmsman", () => {
  expect(knot().posts.relief.hands).toBe(1);
});
