import { describe, expect, test } from "vitest";
import { asRolled } from "../../src/engine/dice/faces.ts";
import { amend, snapshotFor } from "../../src/engine/history/amend.ts";
import { applyChanges } from "../../src/engine/history/changes.ts";
import { takingBack } from "../../src/engine/history/undo.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { GM } from "../../src/engine/viewer.ts";
import { duel, FIRE } from "../support/duel.ts";
import { contextOf, resolve } from "../support/engine.ts";
import { at } from "../support/fleet.ts";
import { weapon } from "../support/weapons.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

/** A medium ballista's shot at one hex, whose +6 hits AR 14 on an 8, with what the history would keep of it. */
function shot(faces: number[], { legacy = false } = {}) {
  const table = duel({ weapons: { gun: weapon("medium ballista"), other: weapon("medium ballista") } });
  const opening = table.battle;
  const { changes, events, dice } = table.play(FIRE, faces);
  const kept = legacy ? { snapshot: [] } : { events, snapshot: snapshotFor(contextOf(opening), FIRE) };
  const original = stored({
    command: asRolled(FIRE, dice),
    latest: asRolled(FIRE, dice),
    changes,
    ...kept,
    amendments: [],
    since: [],
    later: [],
  });
  return {
    table,
    opening,
    original,
    play(command, rolled: number[] = []) {
      const later = stored(table.play(command, rolled).changes);
      original.since.push(later);
      original.later.push(...later);
    },
    amend(correction: object, fresh: number[] = []) {
      const roll = () => fresh.shift() ?? expect.unreachable("No face is left");
      const result = amend(
        table.battle,
        original,
        { ...original.command, ...correction },
        (battle, command, dice) => resolve(battle, command, dice, GM),
        roll,
      );
      if (isRefusal(result)) return result;
      expect(fresh, "faces left over").toEqual([]);
      table.battle = applyChanges(table.battle, result.changes);
      original.latest = asRolled({ ...original.command, ...correction }, result.outcome.dice);
      for (const list of [original.amendments, original.since]) list.push(stored(result.changes));
      return result.changes.map(({ path }) => path.slice(1).join("."));
    },
  };
}

const [MISS, HIT_FOR_2] = [[7], [8, 2]];

describe.each([{ legacy: false }, { legacy: true }])("with legacy: $legacy", (kind) => {
  test("an amendment that changes nothing changes nothing, wherever the ship has sailed", () => {
    const { play, amend } = shot(MISS, kind);
    play({ type: "steer", ship: "wasp", steps: ["ahead"] });
    play({ type: "endRound" });
    expect(amend({})).toEqual([]);
  });

  test("a miss becomes a hit after the turn has passed, and only the hull changes", () => {
    const { table, play, amend } = shot(MISS, kind);
    play({ type: "endRound" });
    play({ type: "endTurn" });
    expect(amend({ modifier: 1 }, [3])).toEqual(["squid.hull.value"]);
    expect(table.hull("squid")).toBe(97);
  });

  test("it is refused once the weapon's own figures would give another result", () => {
    const { table, amend } = shot(HIT_FOR_2, kind);
    table.edit((battle) => (table.ship("wasp", battle).weapons.gun.profiles.classic.hull = "1d3+5"));
    expect(amend({})).toMatchObject({ refused: "cannotReplay" });
  });
});

test("it keeps the shot's own range and armour, though the GM has since placed the ship and typed another AR", () => {
  const { table, amend } = shot(MISS);
  table.edit((battle) =>
    Object.assign(table.ship("squid", battle), { position: at(0, -40), armourRating: 0 }),
  );
  expect(amend({ dice: { attack: [8], damage: [1] } })).toEqual(["squid.hull.value"]);
  expect([table.hull("squid"), table.ship("squid").position]).toEqual([99, at(0, -40)]);
});

test("a miss that becomes a hit takes its damage from what a later shot left, and rolls it once", () => {
  const { table, play, amend } = shot(MISS);
  play({ ...FIRE, weapon: "other" }, [10, 3]);
  amend({ modifier: 1 }, [2]);
  expect(table.hull("squid")).toBe(95);
  amend({ modifier: 1, dice: { attack: [7], damage: [1] } });
  expect(table.hull("squid")).toBe(96);
  amend({});
  expect(table.hull("squid")).toBe(97);
});

test("the damage of a hit is not changed under a later hit, or under a typed hull", () => {
  const smaller = { dice: { attack: [10], damage: [1] } };
  const first = shot(HIT_FOR_2);
  first.play({ ...FIRE, weapon: "other" }, [10, 3]);
  expect(first.amend(smaller)).toMatchObject({ refused: "Changed.hull" });
  expect(first.amend({ modifier: 2 })).toEqual([]);

  const second = shot(HIT_FOR_2);
  second.table.edit((battle) => (second.table.ship("squid", battle).hull.value = 50));
  expect(second.amend(smaller)).toEqual({ refused: "ByHand.hull", values: { name: "squid", value: 98 } });
});

test("a face that the die does not have is refused", () => {
  expect(shot(HIT_FOR_2).amend({ dice: { attack: [21] } })).toMatchObject({ refused: "badFace" });
});

test("a shot and its amendments are undone as one", () => {
  const { table, opening, original, amend } = shot(MISS);
  amend({ modifier: 1 }, [3]);
  amend({ modifier: 1, dice: { attack: [7], damage: [1] } });
  const entries = [original.changes, ...original.amendments].map((changes) => ({ changes }));
  expect(
    applyChanges(
      table.battle,
      takingBack(contextOf(table.battle), entries, () => []),
    ),
  ).toEqual(opening);
});
