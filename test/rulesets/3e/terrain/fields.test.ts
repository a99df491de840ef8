import { describe, expect, test } from "vitest";
import { LocalBattle } from "../../../../src/referee/local-battle.ts";
import { BATTLE_FILES } from "../../../../src/formats/battle-files.ts";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { distance, type Hex, hexesWithin } from "../../../../src/engine/hex.ts";
import { DENSITIES, FIELD_KINDS, scatterField } from "../../../../src/rulesets/3e/terrain/scatter.ts";
import { FIRE } from "../../../support/duel.ts";
import { armed, at, ship } from "../../../support/fleet.ts";
import { ahead } from "./terrain.ts";

const key = ({ q, r }: Hex) => `${q},${r}`;
const area = hexesWithin(at(0, 0), 10);
const FIELD = { kind: "mixed", density: "dense", seed: 1, area, ships: [at(0, -5), at(4, 0, 2)] } as const;
const scatter = (request) => scatterField(request, seededDice(request.seed));
const hexesOf = (request: object) => scatter({ ...FIELD, ...request }).flatMap(({ hexes }) => hexes);

describe("a scattered field", () => {
  test("is the same for the same seed, and another for another", () => {
    expect(scatter(FIELD)).toEqual(scatter(FIELD));
    expect(scatter({ ...FIELD, seed: 2 })).not.toEqual(scatter(FIELD));
  });

  test.each(FIELD_KINDS)("of %s grows with its density", (kind) => {
    const [sparse, middling, dense] = DENSITIES.map((density) => hexesOf({ kind, density }).length);
    expect(0 < sparse && sparse < middling && middling < dense).toBe(true);
  });

  test("keeps to its area, takes no hex twice, and leaves each ship room and three hexes ahead", () => {
    const kept = [
      ...FIELD.ships.flatMap((one) => hexesWithin(one, 1)),
      at(0, -3),
      at(0, -2),
      at(2, 0),
      at(1, 0),
    ];
    for (let seed = 0; seed < 50; seed++) {
      const hexes = hexesOf({ seed });
      const taken = new Set(hexes.map(key));
      expect(taken.size).toBe(hexes.length);
      expect(hexes.filter((hex) => distance(hex, at(0, 0)) > 10)).toEqual([]);
      expect(kept.map(key).filter((hex) => taken.has(hex))).toEqual([]);
    }
  });

  test("walls no hex in", () => {
    const around = hexesWithin(at(0, 0), 11);
    for (let seed = 0; seed < 50; seed++) {
      const [rocks] = scatter({ ...FIELD, kind: "asteroids", seed });
      const unreached = new Set(around.map(key));
      for (const rock of rocks.hexes) unreached.delete(key(rock));
      const reached = [around[0]];
      for (const hex of reached)
        reached.push(...hexesWithin(hex, 1).filter((one) => unreached.delete(key(one))));
      expect([...unreached]).toEqual([]);
    }
  });
});

describe("terrain in a battle file", () => {
  const ships = [ship("wasp", armed("medium ballista")), ship("squid", { position: at(0, 3) })];
  const read = (changes: object) =>
    BATTLE_FILES.read(JSON.stringify({ format: 1, ruleset: "classic", ships, ...changes }));
  const cloud = (count: number) => ({
    kind: "nebula",
    hexes: Array.from({ length: count }, (_, q) => ({ q, r: 50 })),
  });

  test("rules on the file's commands, and is saved again", () => {
    const terrain = [ahead("asteroid", 2)];
    const shot = LocalBattle.open(read({ terrain, commands: [FIRE] }));
    expect(shot).toMatchObject({ values: { number: 1, reason: expect.stringContaining("asteroid") } });
    expect(LocalBattle.open(read({ terrain })).toFile().terrain).toEqual(terrain);
  });

  test("may have 10,000 hexes, and no more", () => {
    expect(read({ terrain: [cloud(6000), cloud(4000)] }).terrain).toHaveLength(2);
    expect(read({ terrain: [cloud(6000), cloud(4001)] })).toEqual({
      refused: "Terrain.tooMuch",
      values: { hexes: 10_001, most: 10_000 },
    });
  });

  test.each([
    ["Input.wrongValue", "terrain.0.kind", [{ kind: "lava", hexes: [] }]],
    ["Input.missingField", "terrain.0.hexes", [{ kind: "rubble" }]],
    ["Input.missingField", "terrain.0.hexes.0.r", [{ kind: "rubble", hexes: [{ q: 1 }] }]],
    ["Input.notWhole", "terrain.0.hexes.0.r", [ahead("rubble", 1.5)]],
    ["Input.tooHigh", "terrain.0.hexes.0.r", [ahead("rubble", 10_001)]],
    ["Input.wrongValue", "terrain", "rocks"],
  ])("is refused with %s at %s", (refused, field, terrain) => {
    expect(read({ terrain })).toMatchObject({ refused, values: { field } });
  });

  test("is refused under rules with no map", () => {
    const galleons = { ruleset: "galleon", ships: [], terrain: [cloud(1)] };
    expect(read(galleons)).toMatchObject({ refused: "Terrain.noMap" });
  });
});
