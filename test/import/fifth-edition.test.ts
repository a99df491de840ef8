// Hull is a tenth of the hit points, Armour Rating is 20 less the AC, and tons are hull unless they are given.
import { expect, test } from "vitest";
import { readShips } from "../../src/import/import.ts";
import { readWeapons } from "../../tools/packs/weapons.ts";
import { ROOT } from "../support/build.ts";

const CATALOGUE = [...readWeapons(ROOT).values()].map(({ weapon }) => weapon);

const IN_COLUMNS = `Lantern Moth
Armor Class: 15 (wood)\tCargo: 12 tons
Hit Points: 250\tCrew: 9
Damage Threshold: 15\tKeel/Beam: 110 ft./25 ft.
Speed: fly 40 ft. (4 mph)\tCost: 25,000 gp
A slow trader with two long wings.

2 Ballistae (Crew: 3 Each)
Armor Class: 15
Hit Points: 50 each
Cost: 500 gp
Bolt. Ranged Weapon Attack: +6 to hit, range 120/480 ft., one target.

Trebuchet (Crew: 5)
Armor Class: 15
Hit Points: 150

Piercing Ram
Armor Class: 20
Hit Points: 100
Damage Threshold: 10`;

const BY_COMPONENT = `## Brine Runner
*Gargantuan vehicle (90 ft. by 20 ft.)*
**Creature Capacity** 24 crew, 10 passengers
**Cargo Capacity** 60 tons
### Hull
**Armor Class** 17
**Hit Points** 405 (damage threshold 20)
### Control: Helm
**Armor Class** 18
**Hit Points** 50
### Movement: Sails
**Armor Class** 12
**Hit Points** 100; -5 ft. speed per 25 damage taken
### Weapons: Mangonels (2)
**Armor Class** 15
**Hit Points** 100 each
### Weapon: Cannon
**Armor Class** 19
**Hit Points** 75
### Weapon: Storm Lance
**Armor Class** 19
**Hit Points** 75`;

const read = (text: string) =>
  readShips(text, CATALOGUE).map(({ figures, design, weapons, notes, warnings }) => ({
    ...design,
    name: figures.name,
    hull: figures.hull,
    weapons: weapons.map(({ name }) => name),
    notes,
    unknown: warnings.filter(({ key }) => key !== "assumed").map(({ values }) => values.text),
  }));

const MOTH = {
  name: "Lantern Moth",
  tons: 25,
  hull: 25,
  armourRating: 5,
  material: "thick-wood",
  keel: 110,
  beam: 25,
  ram: "piercing",
  crew: { min: 9 },
  weapons: ["Medium Ballista", "Medium Ballista", "Heavy Catapult"],
  notes: expect.stringContaining("damage threshold: 15"),
  unknown: [],
};
const RUNNER = {
  name: "Brine Runner",
  tons: 40,
  hull: 40,
  armourRating: 3,
  keel: 90,
  beam: 20,
  crew: { min: 24 },
  weapons: ["Medium Catapult", "Medium Catapult", "Bombard"],
  notes: expect.stringContaining("damage threshold 20"),
  unknown: ["1 Storm Lance"],
};

test("both printed layouts are read, alone or together", () => {
  expect([read(IN_COLUMNS), read(BY_COMPONENT), read(`${IN_COLUMNS}\n\n${BY_COMPONENT}`)]).toMatchObject([
    [MOTH],
    [RUNNER],
    [MOTH, RUNNER],
  ]);
});

test.each([
  ["Windows line ends and empty lines", IN_COLUMNS.replaceAll("\n", "\r\n\r\n")],
  ["one figure to a line", IN_COLUMNS.replaceAll("\t", "\n")],
  ["a title above it", `Ships of the Reach\n\n${IN_COLUMNS}`],
  ["British spelling, in capitals", IN_COLUMNS.replaceAll("Armor Class", "ARMOUR CLASS")],
])("it reads the same with %s", (_, text) => {
  expect(read(text)).toMatchObject([MOTH]);
});

test("a tonnage that is given stands", () => {
  expect(read("Skiff\nArmor Class: 12\nHit Points: 80\nTonnage: 5")).toMatchObject([{ tons: 5, hull: 8 }]);
});
