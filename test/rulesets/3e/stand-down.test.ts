import { expect, test } from "vitest";
import { armed, hull, ship } from "../../support/fleet.ts";
import { Table } from "../../support/table.ts";
import { Fight, galleon } from "../galleon/fleet.ts";

const IDS = Array.from({ length: 100 }, (_, index) => `ship${index}`);

test("one command stands 100 ships down, and keeps their lasting damage", () => {
  const worn = {
    ...armed("medium ballista"),
    ...hull(60, 100),
    speed: 1,
    slot: null,
    loading: { gun: { loaded: false } },
    conditions: { c1: { kind: "speed-loss", turns: 3 }, c2: { kind: "holed" } },
  } as const;
  const table = new Table(IDS.map((id, index) => ship(id, { ...worn, hidden: index % 2 === 0 })));
  table.play({ type: "standDown", ships: IDS });
  for (const id of IDS) {
    const { speed, loading } = table.ship(id);
    expect([speed, loading.gun?.loaded ?? true, table.conditions(id), table.hull(id)]).toEqual([
      null,
      true,
      ["holed"],
      60,
    ]);
  }
  expect(table.all("conditionEnded")).toHaveLength(100);
});

test("one command stands 100 galleons down, and keeps their damage", () => {
  const states = { helm: { damage: 4, repaired: 3, sheltered: true } };
  const fight = new Fight({}, {}, { galleons: IDS.map((id) => galleon(id, { states })) });
  fight.play({ type: "standDown", ships: IDS });
  for (const id of IDS)
    expect(fight.module(id, "helm").state).toMatchObject({ damage: 4, repaired: 0, sheltered: false });
});

test("nobody stands down if one of the ships is unknown", () => {
  const table = new Table([ship("wasp", { speed: 1 })]);
  expect(table.refused({ type: "standDown", ships: ["wasp", "nobody"] })).toBe("noSuchShip");
  expect(table.ship("wasp").speed).toBe(1);
});
