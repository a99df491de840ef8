import { describe, expect, test } from "vitest";
import { Fight } from "../rulesets/galleon/fleet.ts";
import { duel } from "../support/duel.ts";
import { at, person, player, ship } from "../support/fleet.ts";
import { fight, type Table } from "../support/table.ts";

const MORALE = { options: { morale: true } };
const harm = (points: number, target = "squid") =>
  ({ type: "harm", target, name: "Reef", damage: String(10 * points) }) as const;
/** The roll on the critical table at half hull, which only holes the ship. */
const HOLED = 7;
const faster = { helm: { kind: "nonstandard", rating: 5 } } as const;

describe("morale", () => {
  test.each([
    ["the option off", {}, {}],
    ["a player aboard", { played: true }, MORALE],
    ["a fearless crew", { fearless: true }, MORALE],
  ])("is not checked with %s", (_, squid, setting) => {
    const table = duel({}, squid, setting);
    table.play(harm(80), [HOLED]);
    expect(table.all("morale")).toEqual([]);
  });

  test("is checked once at half hull and once at a quarter", () => {
    const table = duel({}, {}, MORALE);
    table.play(harm(49));
    table.play(harm(1), [HOLED, 15]);
    expect(table.the("morale")).toMatchObject({ cause: "halfHull", dc: 15, result: "holds" });
    table.play(harm(24));
    table.play(harm(1), [20]);
    expect(table.the("morale")).toMatchObject({ cause: "quarterHull", dc: 20, result: "holds" });
  });

  test("adds the crew's grade and half the captain's Leadership", () => {
    const table = duel(
      {},
      { hands: { grade: "crack" }, posts: { captain: { named: ["cap"] } } },
      { ...MORALE, people: [person("cap", { skills: { leadership: 9 } })] },
    );
    table.play(harm(50), [HOLED, 7]);
    expect(table.the("morale")).toMatchObject({ roll: { total: 7 + 4 + 4 }, result: "holds" });
  });

  test("on a failure, a faster ship flees and any other strikes its colours", () => {
    const [quick, slow] = [duel({}, faster, MORALE), duel({}, {}, MORALE)];
    for (const table of [quick, slow]) table.play(harm(50), [HOLED, 14]);
    expect(quick.ship("squid").slot).toMatchObject({ broken: true, stance: "flee", defeated: false });
    expect(slow.ship("squid").slot).toMatchObject({ surrendered: true, defeated: true });
  });

  test("is checked for a lost helm, for half the crew, and for boarders in greater numbers", () => {
    const causes = (table: Table) => table.all("morale").map(({ cause }) => cause);
    const stunned = duel({}, {}, MORALE);
    stunned.play({ type: "addCondition", ship: "squid", kind: "shock" }, [20]);
    const thinned = duel({}, { posts: { deck: { hands: 3 } } }, MORALE);
    thinned.edit((battle) => (battle.ships.squid.crew.lost = 4));
    thinned.play(harm(1), [20]);
    const boarded = duel(
      { posts: { deck: { hands: 9 } } },
      { position: at(0, 0), posts: { deck: { hands: 4 } } },
      MORALE,
    );
    const cross = { type: "cross", ship: "wasp", target: "squid", who: ["post:deck"] } as const;
    boarded.play({ ...cross, hands: 4 });
    boarded.play({ ...cross, hands: 1 }, [20]);
    expect([stunned, thinned, boarded].map(causes)).toEqual([["leaderLost"], ["halfCrew"], ["boarded"]]);
  });

  test("spreads through a side once half of it is out", () => {
    const table = fight(
      [ship("wasp"), ...["a", "b", "c", "d"].map((id) => ship(id, { side: "pirates" }))],
      MORALE,
    );
    table.play(harm(100, "a"));
    table.play(harm(50, "b"), [HOLED, 1, 9, 10]);
    expect(table.all("morale").map(({ ship, cause, result }) => [ship.id, cause, result])).toEqual([
      ["b", "halfHull", "strikes"],
      ["c", "halfSide", "strikes"],
      ["d", "halfSide", "holds"],
    ]);
  });

  test("can be overruled by the GM alone", () => {
    const table = duel({}, {}, MORALE);
    table.play(harm(50), [HOLED, 1]);
    const fightOn = { type: "stance", ship: "squid", stance: "fight" } as const;
    expect(table.refused(fightOn, player("squid"))).toBe("gmOnly");
    table.play(fightOn);
    expect(table.ship("squid").slot).toMatchObject({ broken: false, surrendered: false, defeated: false });
  });

  test("goes by a galleon's weapons decks", () => {
    const table = new Fight({}, { speedRating: 1 }, MORALE);
    table.damage("b", "deckA", 8, [20, 13]);
    expect(table.the("morale")).toMatchObject({ cause: "halfHull", roll: { total: 14 }, result: "flees" });
  });
});

test("a stance that concerns a ship needs an enemy, or for an escort a friend", () => {
  const table = fight([ship("wasp", { side: "navy" }), ship("eel", { side: "navy" }), ship("squid")]);
  const stance = (name: string, target?: string) =>
    ({ type: "stance", ship: "wasp", stance: name, ...(target && { target }) }) as const;
  expect(
    [stance("focus"), stance("take", "eel"), stance("escort", "squid")].map((one) => table.refused(one)),
  ).toEqual(["noTarget", "sameSide", "escortsFriend"]);
  table.play(stance("escort", "eel"));
  expect(table.ship("wasp").slot).toMatchObject({ stance: "escort", stanceTarget: "eel" });
  table.play({ type: "delegate", ship: "wasp", on: true, wholeSide: true });
  expect(table.battle.selfFlying).toEqual(["wasp", "eel"]);
});
