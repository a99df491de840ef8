import { expect, test } from "vitest";
import { doubts, outline, ship, ships } from "./helpers.ts";

const STILT = {
  name: "Stilt",
  tons: 27,
  minCrew: 7,
  maxCrew: 27,
  keel: 105,
  ram: "piercing",
  weapons: ["heavy ballista", "light catapult", "light catapult"],
  doubts: [],
};
const FIGURES = "Tonnage: 27\nCrew: 7/27\nKeel: 105";
const NESTED = `stilt:
  tonnage: "27 tons"
  crew: 7/27 # by the purser's count
  armament:
  - type: catapult
    size: light
    quantity: 2
    crew: 1
  - type: ram
    damage_type: pierce
    quantity:
  - type: ballista
    size: heavy
  keel_length: 105
  name: Stilt`;
const WEAPON_ROWS = "| Light catapult | 2 | 1 |\n| Heavy ballista | 1 | 4 |\n| Piercing ram | 1 | - |";

const SOURCES = {
  "YAML with a record for each weapon": NESTED,
  "YAML that does not parse": `stilt:\n  name: Stilt\n  motto: say: nothing\n${NESTED.replace(/^.*\n|["]| #.*|\n.*$/g, "")}`,
  JSON: JSON.stringify([
    {
      crew: "7/27",
      keelLength: 105,
      name: "Stilt",
      tons: 27,
      weapons: [{ count: 2, name: "Light Catapult" }, "heavy ballista", "piercing ram"],
    },
  ]),
  "a table of weapons": `## Stilt\n${FIGURES}\n\n### Weapons\n| Name | Qty | Crew |\n|-|-|-|\n${WEAPON_ROWS}`,
  "a table of weapons with no heading": `Stilt\n${FIGURES}\n\n| Weapon | Count | Crew |\n|-|-|-|\n${WEAPON_ROWS}`,
  "a numbered list": `# Stilt\n${FIGURES}\nWeapons:\n1. Piercing ram\n2. Heavy ballista\n3. Light catapults (2)`,
  "a web page": `<!doctype html><html><head><title>Yard</title><style>td { width: 40% }</style></head><body>
    <h2>Stilt</h2><table>
      <tr><th>Tonnage</th><td>27&nbsp;tons</td></tr><tr><th>Crew</th>
      <td>7/27</td></tr><tr><th>Weapons</th><td>2 light catapults<br>1 <a href="b">heavy
      ballista</a><br>piercing ram</td></tr></table><ul><li><b>Keel</b> 105 ft.</li></ul></body></html>`,
  "Markdown among styles and pictures": `<style>\n.page {\n  width: 90%;\n}\n</style>\n<img src='a.png' style='top:0;width:70%'>
\\page\n<div class='wide'>\n> ## Stilt\n${FIGURES.replace(/^(\w+):/gm, "> - **$1**")}
> - **Armament** 2 light catapults, a heavy ballista, piercing ram\n</div>`,
};

test.each(Object.entries(SOURCES))("a ship is read from %s", (_, text) => {
  expect(outline(ship(text))).toMatchObject(STILT);
});

test("a table's names are in its first column of words, and a label may give the unit", () => {
  expect(ships("No.,Type/Name,Tons,Keel (m)\n1,Stilt,27,30\n2,Ruff,9,10").map(outline)).toMatchObject([
    { name: "Stilt", keel: 98 },
    { name: "Ruff", keel: 33 },
  ]);
});

test.each([
  "| Material | AC | HP | Cost |\n|-|-|-|-|\n| Hemp | 5 | 5 | 2 gp |\n| Silk | 9 | 9 | 8 gp |",
  "| Name | AC | HP | Range | Damage |\n|-|-|-|-|-|\n| Bombard | 19 | 75 | 4 | 8d10 |",
  "width: 80%",
])("%j makes no ship and no weapon", (text) => {
  expect(outline(ship(`Stilt\n${FIGURES}\n\n${text}`))).toMatchObject({
    name: "Stilt",
    beam: null,
    weapons: [],
  });
});

test("a monster and a row that cannot be read are named in warnings", () => {
  const monster = "Void Eel\nArmor Class 14\nHit Points 52 (8d10 + 8)\nSpeed 40 ft.";
  expect(doubts(ship(`Stilt\n${FIGURES}\n\n${monster}\n\nName,Tons\nRuff,lots`))).toEqual([
    expect.stringContaining('"Void Eel" has hit dice'),
    expect.stringContaining('"Ruff" has no figure'),
  ]);
});
