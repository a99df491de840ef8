import { expect, test } from "vitest";
import { buildImported, readShips } from "../../src/import/import.ts";
import { readWeapons } from "../../tools/packs/weapons.ts";
import { ROOT } from "../support/build.ts";

const CATALOGUE = [...readWeapons(ROOT).values()].map(({ weapon }) => weapon);

const ship = (name: string) => `## ${name}
**Armor Class** 15
**Hit Points** 250
**Damage Threshold** 15
**Speed** fly 40 ft.
**Crew** 9
`;
const attack = (name: string) =>
  `\n***${name}.*** *Ranged Weapon Attack:* +6 to hit, range 120/480 ft., one target. *Hit:* 16 (3d10) damage.\n`;

function read(text: string) {
  let id = 0;
  return readShips(text, CATALOGUE).map((one) => ({
    name: one.figures.name,
    weapons: Object.values(buildImported(one, () => `id${id++}`, "").weapons).map(({ name }) => name),
    notes: one.notes,
  }));
}

const TWO_AND_ONE = ["Medium Ballista 1", "Medium Ballista 2", "Medium Catapult"];

test.each([
  ["under a heading", `### Actions\n${attack("Ballista (2)")}${attack("Mangonel")}`],
  ["with no heading", attack("2 Ballistae") + attack("Mangonel (Crew 5)")],
  ["as plain text", `ACTIONS${attack("Ballista x2")}${attack("Mangonel")}`.replace(/\*|\n(?=\n)/g, "")],
  [
    "of the 2024 rules",
    `### Actions\n${attack("Ballista (2)")}${attack("Mangonel")}`.replaceAll("Weapon Attack", "Attack Roll"),
  ],
  [
    "after a Multiattack",
    `### Actions\n***Multiattack.*** The ship makes two ballista attacks and one mangonel attack.\n${attack("Ballista")}${attack("Mangonel")}`,
  ],
  [
    "beside a list of the same",
    `**Weapons** 2 ballistae, 1 mangonel\n\n### Actions\n${attack("Ballista")}${attack("Mangonel")}`,
  ],
])("attack lines %s are the ship's weapons, and stay in its notes", (_, actions) => {
  expect(read(`${ship("Tern")}${actions}\n${ship("Skua")}${attack("Cannon")}`)).toMatchObject([
    { name: "Tern", weapons: TWO_AND_ONE, notes: expect.stringContaining("range 120/480") },
    { name: "Skua", weapons: ["Bombard"] },
  ]);
});

test("a weapon that the catalogue lacks takes the figures of its line, and with none is named in a warning", () => {
  const lines = `***Multiattack.*** It makes two harpoon gun attacks.\n${attack("Harpoon Gun")}\n***Net.*** *Ranged Weapon Attack:* +2 to hit, one target.`;
  const [{ weapons, warnings }] = readShips(`${ship("Tern")}\n${lines}`, CATALOGUE);
  // 3d10 is 16½ hit points on average, and 120 feet are four hexes in Skill-based 3e.
  const profiles = {
    classic: { attack: 6, hull: "2", personnel: "3d10", range: 1 },
    "skill-based": { range: 4 },
  };
  expect(weapons).toMatchObject([1, 2].map(() => ({ name: "Harpoon Gun", profiles })));
  expect(warnings).toContainEqual({ key: "unknownWeapon", values: { text: "Net" } });
});

test("the attack lines of a monster on the same page arm no ship", () => {
  const giant = `\n## Siege Giant\n**Armor Class** 13\n**Hit Points** 105 (10d12 + 40)\n\n### Actions\n${attack("Ballista")}`;
  expect(read(ship("Tern") + giant)).toMatchObject([{ name: "Tern", weapons: [] }]);
});

test.each(["Size", "Ship Size", "Class", "Name"])(
  "a table of size classes under %s makes no ships",
  (label) => {
    const sizes = `| ${label} | Crew | Hit Points | AC |\n|---|---|---|---|\n| Large | 2 | 50 | 13 |\n| Huge (up to 30 ft.) | 8 | 100 | 14 |\n| Gargantuan | 20 | 300 | 15 |\n\n`;
    for (const page of [sizes + ship("Tern"), `${ship("Tern")}\n${sizes}`])
      expect(read(page).map(({ name }) => name)).toEqual(["Tern"]);
  },
);

test("a table of ships may have a column of sizes, and a ship may be called Tiny", () => {
  const table = "Size,Name,Crew,Hit Points,AC\nLarge,Tiny,2,50,13\nHuge,Small Mercy,8,100,14";
  expect(read(table).map(({ name }) => name)).toEqual(["Tiny", "Small Mercy"]);
});
