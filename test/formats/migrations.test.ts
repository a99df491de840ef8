import { describe, expect, test } from "vitest";
import { FORMAT, migrate, migrateBattleFile, type Migration } from "../../src/engine/migrate.ts";
import { MIGRATIONS } from "../../src/formats/migrations.ts";
import { migrateParts, type PartSource } from "../../src/formats/world.ts";
import { RULESETS } from "../../src/rulesets/index.ts";

/** Neither step may run twice, and the second must follow the first. */
const STEPS: Migration[] = [
  { format: 2, steps: { ship: (ship) => ({ ...ship, tons: ship.tons * 2 }) } },
  {
    format: 3,
    steps: { ship: (ship) => ({ ...ship, tons: ship.tons + 1 }), weapon: (one) => ({ ...one, bonus: 9 }) },
  },
];

test("the last migration is to this format, and each is to the one after the one before", () => {
  expect(MIGRATIONS.map(({ format }) => format)).toEqual(
    Array.from({ length: FORMAT - 1 }, (_, index) => index + 2),
  );
});

test.each([
  [1, 21],
  [2, 11],
  [3, 10],
])("data of format %i takes only the later steps, in order", (format, tons) => {
  expect(migrate(STEPS, "ship", { tons: 10 }, format)).toEqual({ tons });
});

test("a battle file's ships and weapons take the steps of their documents", () => {
  const file = { format: 1, ships: [{ tons: 10, weapons: { gun: { bonus: 0 } } }, "malformed"] };
  expect(migrateBattleFile(STEPS, RULESETS.kinds, file).ships).toEqual([
    { tons: 21, weapons: { gun: { bonus: 9 } } },
    "malformed",
  ]);
});

test("a history entry of format 2 gets a scope and a snapshot, and its command loses what no rule reads", () => {
  const venue = { combat: "c", scene: null, actors: ["wasp"] };
  const command = { type: "endTurn", format: 1, allowReactions: true };
  expect(migrate(MIGRATIONS, "historyEntry", { id: "1", venue, command }, 2)).toStrictEqual({
    id: "1",
    scope: venue,
    snapshot: [],
    command: { type: "endTurn" },
  });
  const snapshot = [{ path: [], values: { epoch: 6 } }];
  expect(migrate(MIGRATIONS, "historyEntry", { venue, snapshot }, 2)).toStrictEqual({
    scope: venue,
    snapshot,
  });
  const file = { format: 2, entries: [{ command, changes: [], events: [] }] };
  expect(migrateBattleFile(MIGRATIONS, RULESETS.kinds, file).entries).toStrictEqual([
    { command: { type: "endTurn" }, changes: [], events: [] },
  ]);
});

describe("a world", () => {
  function fleet(count: number) {
    const ships = Array.from({ length: count }, (_, index) => ({
      name: `ship ${index}`,
      format: 1,
      data: { tons: 10 },
    }));
    const run = (maySave: (ship) => boolean, ...before: PartSource[]) =>
      migrateParts(STEPS, [
        ...before,
        {
          name: "fleet",
          list: () =>
            ships.map((ship) => ({
              ...ship,
              type: "ship",
              alwaysStamped: true,
              async save(data) {
                if (!maySave(ship)) throw new Error("Refused");
                Object.assign(ship, { data, format: 3 });
              },
            })),
        },
      ]);
    return { ships, run, tons: () => new Set(ships.map(({ data }) => data.tons)) };
  }

  test("whose migration is cut short goes on from there, and migrates nothing twice", async () => {
    const { run, tons } = fleet(60);
    let left = 33;
    await run(() => left-- > 0);
    expect(tons()).toEqual(new Set([21, 10]));
    expect([await run(() => true), tons()]).toEqual([{ migrated: 27, failures: [] }, new Set([21])]);
  });

  test("with documents that cannot be listed has their neighbours and the later stages done", async () => {
    const damaged = (name: string) => ({
      name,
      list() {
        throw new Error("Damaged");
      },
    });
    const sound = { name: "sound", type: "ship", format: 1, data: {}, alwaysStamped: true, async save() {} };
    const scenes = { name: "scenes", list: () => [damaged("token"), sound] };
    expect(await fleet(3).run(() => true, damaged("actors"), scenes)).toEqual({
      migrated: 4,
      failures: ["actors", "token"].map((name) => ({ name, reason: "Damaged" })),
    });
  });

  test("with one document that cannot be migrated has the rest done, and that one named", async () => {
    const { ships, run } = fleet(3);
    expect(await run(({ name }) => name !== "ship 1")).toEqual({
      migrated: 2,
      failures: [{ name: "ship 1", reason: "Refused" }],
    });
    expect(ships.map(({ data }) => data.tons)).toEqual([21, 10, 21]);
  });
});
