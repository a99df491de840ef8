// Hull is a tenth of the hit points, Armour Rating is 20 less the AC, and tons are hull unless they are given.
import { expect, test } from "vitest";
import { buildImported, readShips } from "../../src/import/import.ts";
import { readWeapons } from "../../tools/packs/weapons.ts";
import { ROOT } from "../support/build.ts";
import { ship } from "./helpers.ts";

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
    unknown: warnings
      .filter(({ key }) => key !== "assumed" && !key.startsWith("unarmed"))
      .map(({ values }) => values.text),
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
  // Its hull, without two ballistae and a heavy catapult.
  price: 25_000 - 2 * 600 - 1000,
  cargo: 12,
  crew: { min: 9 },
  weapons: ["Medium Ballista", "Medium Ballista", "Heavy Catapult"],
  notes: expect.stringMatching(/damage threshold: 15/i),
  unknown: [],
};
const RUNNER = {
  name: "Brine Runner",
  tons: 40,
  hull: 40,
  armourRating: 3,
  keel: 90,
  beam: 20,
  price: null,
  cargo: 60,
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
  ["a tab after each label", IN_COLUMNS.replaceAll(/(?<=[a-z]): /g, ":\t")],
  ["each value under its label", IN_COLUMNS.replaceAll("\t", "\n").replaceAll(/^([\w /]+:) /gm, "$1\n")],
  [
    "the cells of a Markdown table",
    IN_COLUMNS.replaceAll("\t", "\n").replaceAll(/^([\w /]+:) (.*)/gm, "| **$1** | $2 |"),
  ],
  [
    "Homebrewery's lists",
    IN_COLUMNS.replaceAll("\t", "\n")
      .replaceAll(/^([\w /]+): /gm, "- **$1** ")
      .replaceAll(/^/gm, "> "),
  ],
  ["Homebrewery's pairs", IN_COLUMNS.replaceAll("\t", "\n").replaceAll(/^([\w /]+): /gm, "**$1** :: ")],
  ["AC and HP", IN_COLUMNS.replaceAll("Armor Class:", "AC").replaceAll("Hit Points:", "HP")],
  [
    "prose under its name",
    IN_COLUMNS.replace("\n", "\nBuilt for trade, it is a slow and roomy\nship of the larger ports.\n"),
  ],
  ["a summary's heading", IN_COLUMNS.replace("\n", "\nA slow trader.\nLantern Moth Summary\n")],
])("it reads the same with %s", (_, text) => {
  expect(read(text)).toMatchObject([MOTH]);
});

test("a tonnage that is given stands", () => {
  expect(read("Skiff\nArmor Class: 12\nHit Points: 80\nTonnage: 5")).toMatchObject([{ tons: 5, hull: 8 }]);
});

const SKIFF = "Skiff\nArmor Class: 12\nHit Points: 80";
const times = (count: number, name: string) => Array<string>(count).fill(name);

test.each([
  [
    "Weapons: 2 ballistae, 1 mangonel, 4 cannons",
    [...times(2, "Medium Ballista"), "Medium Catapult", ...times(4, "Bombard")],
  ],
  ["Weapons: two ballistae and a trebuchet", [...times(2, "Medium Ballista"), "Heavy Catapult"]],
  ["Weapons:\n- 2 cannons\n- Mangonel", [...times(2, "Bombard"), "Medium Catapult"]],
  ["Weapon: 12-pounder Cannon (2)", times(2, "Bombard")],
  ["Weapon: 12 pounder Cannon", ["Bombard"]],
  ["Weapon: Ballistas (2) (3)", times(6, "Medium Ballista")],
  ["4 Ballistae (Crew: 3 Each)\nIt takes 1 action to load a ballista.", times(4, "Medium Ballista")],
  ["Ballista\nArmor Class: 15\nHit Points: 50\nCrew: 3", ["Medium Ballista"]],
  ["Weapons: pirates are said to add 3 cannons when they can.", []],
  ["Weapons: 1 cannon\n\nOther Configurations\nWeapons: 4 ballistae", ["Bombard"]],
  ["Weapons: none\n2 of its decks once held cannons.", []],
])("%j gives its weapons", (text, weapons) => {
  expect(read(`${SKIFF}\n${text}`)).toMatchObject([{ name: "Skiff", weapons, unknown: [] }]);
});

test("figures that follow a list of weapons are the ship's", () => {
  expect(read(`${SKIFF}\nWeapons: 1 ballista\nCrew: 4`)).toMatchObject([{ crew: { min: 4 } }]);
});

test.each([
  `${SKIFF}\n\nBarge\nArmor Class: 13\nHit Points: 200`,
  "| Name | Armor Class | Hit Points |\n|---|---|---|\n| Skiff | 12 | 80 |\n| Barge | 13 | 200 |",
])("%j is two ships", (text) => {
  expect(read(text)).toMatchObject([
    { name: "Skiff", hull: 8, armourRating: 8, weapons: [] },
    { name: "Barge", hull: 20, armourRating: 7 },
  ]);
});

test("an unknown part that attacks is a weapon, and is warned of", () => {
  const lance = "Storm Lance\nArmor Class: 19\nHit Points: 75\nRanged Weapon Attack: +6 to hit.";
  expect(read(`${SKIFF}\n${lance}`)).toMatchObject([{ unknown: ["1 Storm Lance"] }]);
});

test("present damage is kept, a bare capacity is the most aboard, and a note is only a note", () => {
  const notes = "Note: Crew: 3\nNote: 2 cannons\nNote: Hull Points 9";
  const [ship] = readShips(
    `Cog\nArmor Class: 15\nHit Points: 115/300\nCreature Capacity: 40\n${notes}`,
    CATALOGUE,
  );
  expect([buildImported(ship, () => "id", "").hull, ship.figures, ship.weapons, ship.notes]).toMatchObject([
    { value: 12, max: 30 },
    { minCrew: null, maxCrew: 40 },
    [],
    "Crew: 3\n2 cannons\nHull Points 9",
  ]);
});

test("speeds above 70 feet gain 1 SR for each 50 feet or part of them", () => {
  const rating = (feet) => ship(`Ruff\nHit Points: 200\nSpeed: fly ${feet} ft.`).design.helm.rating;
  expect([70, 80, 120, 150, 200, 250].map(rating)).toEqual([7, 8, 8, 9, 10, 11]);
});

const BLOCKS = `Black Shrike\nArmor Class: 15 (wood)\nHit Points: 250\nSpeed: fly 70 ft.\nCost: 20,000 gp

3 Ballistae (Crew: 3 Each)\nArmor Class: 15\nHit Points: 50

Aft Mangonel (Crew: 5)\nArmor Class: 15\nHit Points: 100`;

test("a converted ship's cost includes its weapons, and its tons need no warning", () => {
  const priced = CATALOGUE.map((weapon) => ({ ...weapon, price: 600 }));
  const { design, warnings } = ship(BLOCKS, priced);
  expect([design.price, design.tons]).toEqual([20_000 - 4 * 600, 25]);
  expect(warnings.map(({ values }) => values.figure)).not.toContain("tons");
  expect(ship(BLOCKS.replace("20,000", "1,000"), priced).design.price).toBe(0);
});

test("the notes say which weapon each block of figures is for", () => {
  expect(ship(BLOCKS).notes.split("\n")).toEqual([
    "Armor Class: 15 (wood)",
    "Speed: fly 70 ft.",
    "3 Ballistae (Crew: 3 Each)",
    "Armor Class: 15",
    "Hit Points: 50",
    "Aft Mangonel (Crew: 5)",
    "Armor Class: 15",
    "Hit Points: 100",
  ]);
});
