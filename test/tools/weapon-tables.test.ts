// The docs' tables of weapons say what the compendium says.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { expect, test } from "vitest";
import { readWeapons } from "../../tools/packs/weapons.ts";
import { ROOT } from "../support/build.ts";

const weapons = [...readWeapons(ROOT).values()].map(({ weapon }) => weapon);
const inLowerCase = (rows: unknown[][]) => rows.map((row) => row.join(" | ").toLowerCase()).sort();

function tableIn(page: string) {
  const tokens = new Marked().lexer(readFileSync(join(ROOT, "docs", `${page}.md`), "utf8"));
  const table = tokens.find(({ type, header }) => type === "table" && /^Weapon/.test(header[0].text));
  return table.rows.map((row) => row.map(({ text }) => text));
}

const orNone = (value) => (value === null || value === "0" ? "none" : value);
const threatRange = (least) => (least !== null && least < 20 ? `${least}–20` : orNone(least));

test.each([
  [
    "classic",
    "classic",
    (_, { range, hull, personnel, loading, crew, attack, threat }) => [
      range,
      hull,
      personnel,
      loading,
      crew,
      `+${attack}`,
      threatRange(threat),
    ],
  ],
  [
    "skill-based",
    "skill-based",
    (_, { range, hull, personnel, loading, crew, threat }) => [
      range,
      orNone(hull),
      personnel,
      `1/${loading + 1}`,
      crew,
      orNone(threat),
    ],
  ],
  ["galleon", "galleon", (_, { damage, nearest, farthest }) => [orNone(damage), `${nearest} to ${farthest}`]],
  ["between-battles", "classic", ({ price, tons }) => [price.toLocaleString("en"), tons]],
])("%s.md lists every weapon with its figures", (page, ruleset, cells) => {
  const packed = weapons
    .filter(({ profiles }) => profiles[ruleset])
    .map((weapon) => [weapon.name, ...cells(weapon, weapon.profiles[ruleset])]);
  expect(inLowerCase(tableIn(page))).toEqual(inLowerCase(packed));
});
