import { describe, expect, test } from "vitest";
import { type BattleFile, sizeRefusal } from "../../src/engine/battle-file.ts";
import { LocalBattle } from "../../src/referee/local-battle.ts";
import { FORMAT } from "../../src/engine/migrate.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { FIRE, VOLLEY } from "../support/duel.ts";
import { armed, at, person, ship } from "../support/fleet.ts";
import { weapon } from "../support/weapons.ts";

const wasp = ship("wasp", { ...armed("accelerator"), slot: { initiative: 21 } });
const squid = ship("squid", { position: at(0, 2), posts: { deck: { hands: 9 } } });
const FILE = { format: FORMAT, ruleset: "classic", ships: [wasp, squid] };

const read = (changes: object) => BATTLE_FILES.read(JSON.stringify({ ...FILE, ...changes }));
const withWasp = (changes: object) => ({ ships: [{ ...wasp, ...changes }] });
const gun = weapon("accelerator");

function open(file: ReturnType<typeof read>) {
  const table = isRefusal(file) ? file : LocalBattle.open(file);
  return table instanceof LocalBattle ? table : expect.unreachable(JSON.stringify(table));
}

describe("a bad battle file is refused with its cause", () => {
  const badFormula = { ...gun, profiles: { classic: { ...gun.profiles.classic, hull: "1d" } } };
  const armoury = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`w${index}`, gun]));

  test.each([
    ["Input.notNumber", withWasp({ tons: "many" }), { field: "ships.0.tons", value: '"many"' }],
    ["Input.notWhole", withWasp({ tons: 1.5 }), { field: "ships.0.tons" }],
    ["Input.tooLow", withWasp({ tons: 0 }), { limit: 1 }],
    ["Input.tooHigh", withWasp({ position: at(0, 0, 6) }), { field: "ships.0.position.heading", limit: 5 }],
    ["Input.missingField", withWasp({ tons: undefined }), { field: "ships.0.tons" }],
    ["Input.unknownField", withWasp({ tonnage: 3 }), { field: "ships.0.tonnage" }],
    ["Input.wrongValue", withWasp({ material: "cheese" }), { value: '"cheese"' }],
    ["Input.wrongValue", withWasp({ weapons: "none" }), { field: "ships.0.weapons" }],
    ["Input.wrongValue", { commands: [{ type: "dance" }] }, { field: "commands.0.type" }],
    ["Input.badFormula", withWasp({ weapons: { gun: badFormula } }), { value: '"1d"' }],
    ["Input.tooLong", { ships: Array(501).fill(null) }, { field: "ships", limit: 500 }],
    ["Input.tooLong", { commands: Array(20_001).fill(null) }, { field: "commands", limit: 20_000 }],
    ["Input.tooLong", withWasp({ weapons: armoury }), { field: "ships.0.weapons", limit: 200 }],
    ["File.newer", { format: FORMAT + 1, novelty: true }, { format: FORMAT + 1, known: FORMAT }],
    ["File.repeatedId", { ships: [wasp, wasp] }, { id: "wasp" }],
    ["File.repeatedId", withWasp({ weapons: { gun, helm: gun } }), { id: "helm" }],
    ["File.unknownPost", withWasp({ posts: { galley: {} } }), { post: "galley" }],
    ["File.unknownPerson", withWasp({ posts: { deck: { named: ["ada"] } } }), { id: "ada" }],
    [
      "File.seatedTwice",
      {
        ...withWasp({ posts: { deck: { named: ["ada"] }, gun: { named: ["ada"] } } }),
        people: [person("ada")],
      },
      { id: "ada" },
    ],
  ])("%s (%#)", (refused, changes, values) => {
    expect(read(changes)).toMatchObject({ refused, values });
  });

  test.each(["__proto__", "constructor", "prototype", "toString"])("%s as an id or a key", (id) => {
    const refusal = { refused: "Input.reservedId", values: { value: `"${id}"` } };
    expect(read(withWasp({ id }))).toMatchObject(refusal);
    expect(read(withWasp({ weapons: { gun, [id]: gun } }))).toMatchObject(refusal);
    expect(read(withWasp({ conditions: { [id]: { kind: "fire" } } }))).toMatchObject(refusal);
    expect(read({ commands: [{ ...FIRE, weapon: id }] })).toMatchObject(refusal);
  });

  test("text that is not JSON", () => {
    expect(BATTLE_FILES.read("Wasp, 18 tons")).toMatchObject({ refused: "File.notJson" });
  });

  test.each([[null], [3], ["text"], [[]], [{}]])("%j, which is no battle", (data) => {
    expect(BATTLE_FILES.check(data)).toMatchObject({ refused: "File.notBattle" });
  });

  test("more than 5 MB as a script, or 50 MB as a saved battle", () => {
    expect([sizeRefusal(5_000_000, false), sizeRefusal(50_000_000)]).toEqual([null, null]);
    for (const refused of [sizeRefusal(5_000_001, false), sizeRefusal(50_000_001)])
      expect(refused).toMatchObject({ refused: "File.tooLarge" });
  });

  test("a command that the rules refuse, by its number", () => {
    const file = read({ commands: [{ type: "start" }, FIRE, FIRE] }) as BattleFile;
    expect(LocalBattle.open(file)).toMatchObject({
      refused: "File.brokenCommand",
      values: { number: 3, reason: expect.stringMatching(/ready in round 2/) },
    });
  });
});

describe("replaying", () => {
  test("uses the file's dice in order", () => {
    const table = open(read({ dice: [5, 9, 2], commands: [{ type: "start" }, FIRE] }));
    expect(table.battle.ships.squid?.hull.value).toBe(98);
  });

  const rounds = Array.from({ length: 20 }, () => [VOLLEY, { type: "endRound" }]).flat();
  const played = (seed: number) => open(read({ seed, commands: [{ type: "start" }, ...rounds] }));

  test("goes by the seed once those run out", () => {
    expect(played(7).history).toEqual(played(7).history);
    expect(played(7).history).not.toEqual(played(8).history);
  });

  test("a saved battle gives the same state and log, after undos and typed dice too", async () => {
    const table = played(7);
    await table.send(FIRE);
    await table.send({ type: "undo", entry: String(table.history.at(-1).index) });
    expect(
      await table.send({ ...FIRE, dice: { attack: [20], confirmation: [20], critical: [4] } }),
    ).toBeNull();
    const again = open(BATTLE_FILES.read(JSON.stringify(table.toFile())));
    expect(again.battle).toEqual(table.battle);
    expect(again.history).toEqual(table.history);
  });
});
