// The order of play in a deck fight on a map, where a game system runs the characters' rounds.
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { emptyPost } from "../../../../src/rulesets/3e/crew/posts.ts";
import { AUTOPILOTS } from "../../../../src/rulesets/autopilots.ts";
import { contextOf, resolve } from "../../../support/engine.ts";
import { player } from "../../../support/fleet.ts";
import { blow, brawl, moment, moments, threeShips } from "./boarding.ts";
import { AHEAD, endRound, onMap } from "./on-map.ts";

describe("the order of play", () => {
  test("in Classic, the next ship of the fight has a round on deck, its actions and another round", () => {
    const table = onMap();
    expect([moment(table), ...moments(table, 1)]).toEqual(["wasp", "1 map:deck"]);
    expect([
      table.refused(AHEAD),
      table.refusal({ type: "endTurn", ship: "hammer", who: "map:deck" }, player("hammer")).refused,
    ]).toEqual(["deckHasMove", "deckHasMove"]);
    expect([endRound(table), ...moments(table, 1), endRound(table), ...moments(table, 2)]).toEqual([
      "hammer",
      "2 map:deck",
      "squid",
      "wasp",
      "1 map:deck",
    ]);
    expect(table.refused({ type: "endMapRound", ship: "hammer", round: 2 })).toBe("roundPassed");
  });

  test("in Skill-based 3e there is one round on deck", () => {
    const table = onMap({ ruleset: "skill-based" });
    expect([...moments(table, 1), endRound(table), ...moments(table, 1)]).toEqual([
      "1 map:deck",
      "hammer",
      "squid",
    ]);
  });

  test("ships that are held still wait through any number of rounds, and go on from where they were", () => {
    const table = onMap();
    table.play({ type: "holdShips", ship: "squid", on: true });
    expect([endRound(table), endRound(table), table.refused({ ...AHEAD, ship: "wasp" })]).toEqual([
      "0 map:deck",
      "0 map:deck",
      "deckHasMove",
    ]);
    table.play({ type: "holdShips", ship: "hammer", on: false });
    expect([moment(table), ...moments(table, 1)]).toEqual(["wasp", "1 map:deck"]);
  });

  test("the autopilot waits for the deck, and a forecast plays on without it", () => {
    const table = onMap();
    table.endTurn();
    expect(AUTOPILOTS.due(contextOf(table.battle))).toEqual([]);
    table.edit((battle) => AUTOPILOTS.of(battle).prepareForecast(battle));
    expect([AUTOPILOTS.due(contextOf(table.battle)), table.ship("squid").slot.deckMap]).toEqual([
      ["hammer"],
      null,
    ]);
  });

  test("the autopilot plays the ships' turns between the deck's rounds, and leaves the fight to the map", () => {
    const table = onMap({ options: { heroes: true, crewActions: true } });
    table.edit(({ ships }) => (ships.hammer.posts.deck = { ...emptyPost(), hands: 10 }));
    table.play({ type: "addCondition", ship: "hammer", kind: "grappled", subject: "squid" });
    table.play({ type: "stance", ship: "squid", stance: "take", target: "hammer" });
    const [dice, sent] = [seededDice(1), new Set()];
    while (table.battle.order.round < 4) {
      if (table.battle.order.step) endRound(table, { places: [{ who: "token0", deck: "hammer" }] });
      if (table.battle.order.step) continue;
      const outcome = resolve(table.battle, (context) => AUTOPILOTS.nextTurn(context), dice, GM);
      expect(outcome).not.toHaveProperty("refused");
      table.battle = outcome.battle;
      for (const { type } of outcome.commands) sent.add(type);
    }
    expect(["cross", "strike", "endFight", "cutLines"].filter((type) => sent.has(type))).toEqual([]);
    expect(table.ship("hammer").slot.deckMap.rounds).toBe(6);
  });

  test("the rounds pass to the other ship when their host is deleted", () => {
    const table = onMap();
    table.edit(({ ships }) => delete ships.hammer);
    table.play({ type: "castOff", ship: "squid" });
    table.endTurn();
    expect(table.battle.order.step).toEqual({ round: 1, ship: "squid", who: "map:deck" });
  });
});

describe("Wildspace's own rounds", () => {
  test("wait for a map where the world uses maps, and begin if the GM then chooses them", () => {
    const table = threeShips();
    table.edit((battle) => (battle.world = { daySeconds: 1, fighting: [], deckMaps: true }));
    table.play({ type: "beginFight", ship: "hammer" });
    expect(moments(table, 1)).toEqual(["1 map:deck"]);
    table.edit((battle) => (battle.world.deckMaps = false));
    table.play({ type: "resume" }, [18, 12, 9]);
    expect(moment(table)).toBe("1 pilot");
  });

  test("give way to a map in mid-round, and take no part in it", () => {
    const table = brawl();
    table.play({ type: "beginMapFight", map: "map", decks: [{ ship: "hammer", squads: [] }] });
    expect([
      moment(table),
      table.refused(blow("hammer", "wizard", "hammer", "pilot")),
      table.refused({ type: "endFight", ship: "hammer" }),
    ]).toEqual(["1 map:deck", "onMap", "endOnMap"]);
  });
});
