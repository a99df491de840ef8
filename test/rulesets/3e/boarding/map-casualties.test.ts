// Who falls in a deck fight on a map, where tokens stand for the nameless hands, and who holds each deck at its end.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { AttackSchema } from "../../../../src/engine/state/person.ts";
import { isDecided, thoseStanding } from "../../../../src/rulesets/3e/boarding/map-report.ts";
import { shipsOnMap } from "../../../../src/rulesets/3e/boarding/maps.ts";
import { divideHands } from "../../../../src/rulesets/3e/boarding/squads.ts";
import { emptyPost } from "../../../../src/rulesets/3e/crew/posts.ts";
import { player, ship } from "../../../support/fleet.ts";
import type { Table } from "../../../support/table.ts";
import { moment, moments } from "./boarding.ts";
import { AHEAD, endRound, onMap, TOKENS } from "./on-map.ts";

const CURE = v.parse(AttackSchema, { name: "Cure", kind: "healing", damage: "6", marks: 1 });

const setHitPoints = (table: Table, value: number, ...ids: string[]) =>
  table.edit(({ people }) => ids.forEach((id) => (people[id].hitPoints.value = value)));
const marines = (table: Table) => [table.ship("squid").posts.deck.hands, table.ship("squid").crew.lost];
const results = (table: Table) => table.all("mapResult").map(({ outcome, target }) => [outcome, target?.id]);

describe("casualties", () => {
  test("hands are shared equally, marines first and the helm last", () => {
    const squads = divideHands(ship("squid", { posts: { deck: { hands: 9 }, lookout: { hands: 1 } } }), 4);
    expect(squads.map(({ shares }) => shares.map(({ post, hands }) => `${hands} ${post}`).join())).toEqual([
      "3 deck",
      "3 deck",
      "3 deck",
      "1 lookout,1 helm",
    ]);
  });

  test("hands fall with their token as the round ends, and rise with it", () => {
    const table = onMap();
    table.endTurn();
    setHitPoints(table, 0, "token0");
    endRound(table, { out: ["token1"] });
    expect([marines(table), table.the("handsDown").hands]).toEqual([[5, 6], 6]);
    setHitPoints(table, 1, "token0");
    endRound(table, { out: ["token1"] });
    expect(marines(table)).toEqual([8, 3]);
  });

  test("a hit on the ship takes from a token the part that it takes from its hands", () => {
    const table = onMap();
    const blast = (damage: string) =>
      table.play({ type: "harm", target: "squid", name: "Blast", damage, marks: 1 }, [11]);
    // The last token stands for two marines and the helmsman, who have 18 hit points between them.
    blast("3");
    expect([table.hitPoints("token3"), marines(table)]).toEqual([10, [11, 0]]);
    table.edit(({ ships }) => (ships.squid.posts.deck.wounds = []));
    blast("9");
    expect([table.hitPoints("token3"), marines(table)]).toEqual([6, [10, 1]]);
    setHitPoints(table, 0, "token3");
    endRound(table);
    expect([marines(table), table.ship("squid").posts.helm.hands]).toEqual([[9, 3], 0]);
  });

  test("a hit reaches a boarder on that deck, and a helmsman who has crossed leaves the helm empty", () => {
    const table = onMap();
    table.endTurn();
    endRound(table, { places: [{ who: "pilot", deck: "squid" }] });
    expect(table.refused(AHEAD)).toBe("noHelmsman");
    table.play({ type: "harm", target: "squid", name: "Blast", damage: "5", marks: 1 }, [12]);
    expect(table.hitPoints("pilot")).toBe(7);
    endRound(table, { places: [{ who: "pilot", deck: "hammer" }] });
    expect(table.ship("hammer").posts.helm.named).toEqual(["pilot"]);
  });

  test("a double's wounds are those of the person whom it stands for", () => {
    const table = onMap({}, { doubles: [{ who: "double", of: "scout" }] });
    table.play({ type: "harm", target: "hammer", name: "Blast", damage: "5", marks: 1 });
    expect(table.hitPoints("double")).toBe(7);
    setHitPoints(table, 2, "double");
    endRound(table);
    expect(table.hitPoints("scout")).toBe(2);
  });

  test("healing from the ship reaches a double, and so outlasts the round", () => {
    const table = onMap({ options: { heroes: true } }, { doubles: [{ who: "double", of: "scout" }] });
    table.edit(({ people }) => (people.pilot.attacks = { cure: CURE }));
    table.edit(({ people }) => (people.scout.temporaryHitPoints = 3));
    table.edit(({ people }) => (people.double.temporaryHitPoints = 0));
    setHitPoints(table, 2, "double");
    endRound(table);
    table.play({
      type: "use",
      ship: "hammer",
      who: "pilot",
      attack: "cure",
      person: "scout",
      override: true,
    });
    endRound(table);
    expect([table.hitPoints("scout"), table.battle.people.scout.temporaryHitPoints]).toEqual([8, 0]);
  });

  test("hands who were healed aboard do not return a second time with their token", () => {
    const table = onMap();
    setHitPoints(table, 0, "token0");
    endRound(table);
    table.edit(({ ships: { squid } }) => {
      squid.posts.deck.hands += 2;
      squid.crew.lost -= 2;
    });
    setHitPoints(table, 1, "token0");
    endRound(table);
    expect(marines(table)).toEqual([11, 0]);
  });

  test("one of Wildspace's own crew attacks a token, whose hands fall at once", () => {
    const table = onMap();
    const attack = {
      type: "strikeOnMap",
      ship: "hammer",
      who: "scout",
      attack: "sword",
      mark: "token0",
    } as const;
    expect([
      table.refused(attack, player("pilot")),
      table.refused({ ...attack, mark: "double" }, player("scout")),
    ]).toEqual(["notYourFighter", "noMarkOnMap"]);
    table.play(attack, [6], player("scout"));
    table.play(attack, [7, 8], player("scout"));
    expect([table.hitPoints("token0"), marines(table)]).toEqual([4, [11, 0]]);
    table.play(attack, [7, 4], player("scout"));
    expect(marines(table)).toEqual([8, 3]);
  });
});

describe("the end", () => {
  const END = { type: "endMapFight", ship: "hammer" } as const;

  test("a side with nobody standing loses its deck, the boarders go back to their posts, and the prize can be taken", () => {
    const table = onMap();
    endRound(table, { places: [{ who: "scout", deck: "squid" }] });
    setHitPoints(table, 0, ...TOKENS, "pilot");
    table.play(END);
    expect(table.all("mapResult")).toMatchObject([
      { outcome: "held", hands: 0, fell: ["pilot"], prize: false },
      { outcome: "lost", hands: 12, target: { id: "hammer" }, prize: true },
    ]);
    expect([table.ship("hammer").posts.lookout.named, table.ship("squid").slot.host]).toEqual([
      ["scout"],
      null,
    ]);
    table.play({ type: "takePrize", ship: "hammer", target: "squid" });
  });

  test("hands at their posts give up once the last marine is down, and not before", () => {
    const ends = [TOKENS.slice(0, 1), TOKENS.slice(0, 2)].map((fallen) => {
      const table = onMap({}, {}, { deck: { hands: 6 }, lookout: { hands: 5 } });
      setHitPoints(table, 0, ...fallen);
      table.play(END);
      return results(table)[1];
    });
    expect(ends).toEqual([
      ["open", undefined],
      ["lost", "hammer"],
    ]);
  });

  test("a ship that never had marines does not give up unfought", () => {
    const table = onMap({}, {}, { deck: { hands: 0 }, lookout: { hands: 11 } });
    table.play(END);
    expect(results(table)[1]).toEqual(["open", undefined]);
  });

  test.each([
    ["has yet to act", 1, [], "hammer"],
    ["has lost its deck", 1, ["hammer"], "squid"],
    ["has acted", 3, [], "squid"],
  ])("the turn goes on rightly if the active ship %s", (_, steps, yielding, next) => {
    const table = onMap();
    moments(table, steps);
    table.play({ ...END, yielding });
    expect(moment(table)).toBe(next);
  });

  test("a boarder whose ship is not on the map fights, holds the deck open, and is counted if he falls", () => {
    const table = onMap();
    table.edit(({ ships }) => (ships.wasp.posts.deck = { ...emptyPost(), named: ["double"] }));
    table.play({ type: "cross", ship: "wasp", target: "hammer", who: ["double"], teleport: true });
    const strike = { type: "strikeOnMap", ship: "hammer", attack: "sword" } as const;
    table.play({ ...strike, who: "double", mark: "scout", dice: { attack: [15], damage: [5] } });
    expect(table.battle.people.scout.hitPoints.value).toBe(7);
    setHitPoints(table, 0, ...TOKENS);
    const ships = shipsOnMap(table.battle);
    expect(isDecided(thoseStanding(table.battle, ships, {}))).toBe(false);
    setHitPoints(table, 5, "double");
    table.play({ ...strike, who: "scout", mark: "double", dice: { attack: [15], damage: [5] } });
    table.play(END);
    expect(table.all("mapResult")).toMatchObject([
      { outcome: "held" },
      { outcome: "lost" },
      { ship: { id: "wasp" }, fell: ["double"] },
    ]);
  });

  test("a side that yields loses it, and a prisoner leaves the crew", () => {
    const table = onMap();
    table.play({ ...END, yielding: ["squid"], prisoners: ["scout"] });
    expect([results(table), table.ship("hammer").posts.lookout.named]).toEqual([
      [
        ["held", undefined],
        ["yielded", "hammer"],
      ],
      [],
    ]);
  });

  test("someone who has fallen loses their hit points, and a prisoner holds no deck through their double", () => {
    const table = onMap({}, { doubles: [{ who: "double", of: "scout" }] });
    table.play({ ...END, fallen: ["pilot"], prisoners: ["scout"] });
    expect([table.all("mapResult")[0], table.hitPoints("pilot")]).toMatchObject([
      { outcome: "lost", fell: ["pilot"], yielded: ["scout"] },
      0,
    ]);
  });

  test("a deck that is left to boarders is lost, and one that both sides stand on is not", () => {
    const places = (deck: string) => [
      { who: "token0", deck: "hammer" },
      { who: "pilot", deck: "squid" },
      { who: "scout", deck },
    ];
    const [left, contested] = [onMap(), onMap()];
    left.play({ ...END, places: places("squid") });
    contested.play({ ...END, places: places("hammer") });
    expect([results(left)[0], results(contested)[0]]).toEqual([
      ["lost", "squid"],
      ["open", undefined],
    ]);
  });

  test("nobody falls with a map that has been deleted", () => {
    const table = onMap();
    table.play({ type: "holdShips", ship: "squid", on: true });
    table.edit(({ people }) => TOKENS.forEach((id) => delete people[id]));
    table.play({ ...END, abandoned: true });
    expect([marines(table), moment(table), table.ship("squid").slot.surrendered]).toEqual([
      [11, 0],
      "wasp",
      false,
    ]);
  });
});
