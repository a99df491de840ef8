// A deck fight on a map, where a game system runs the characters' rounds and tokens stand for the nameless hands.
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { isDecided, thoseStanding } from "../../../../src/rulesets/3e/boarding/map-report.ts";
import { shipsOnMap } from "../../../../src/rulesets/3e/boarding/maps.ts";
import { divideHands } from "../../../../src/rulesets/3e/boarding/squads.ts";
import { emptyPost } from "../../../../src/rulesets/3e/crew/posts.ts";
import { AUTOPILOTS } from "../../../../src/rulesets/autopilots.ts";
import { contextOf, resolve } from "../../../support/engine.ts";
import { armed, at, person, player, ship } from "../../../support/fleet.ts";
import { fight, type Setting, type Table } from "../../../support/table.ts";
import { blow, brawl, moment, moments, threeShips } from "./boarding.ts";

const TOKENS = range(4).map((number) => `token${number}`);
const SWORD = { sword: { name: "Sword", damage: "1d8", bonus: 5 } };
const AHEAD = { type: "steer", ship: "hammer", steps: ["ahead"] } as const;

/** The squid's 11 marines and its helmsman are four tokens of 12 hit points. The order is wasp, hammer, squid. */
function onMap(setting: Setting = {}, more = {}, posts: object = { deck: { hands: 11 } }) {
  const table = fight(
    [
      ship("wasp", { side: "pirates", position: at(0, 3, 3), ...armed("light ballista") }),
      ship("hammer", { side: "crown", posts: { helm: { named: ["pilot"] }, lookout: { named: ["scout"] } } }),
      ship("squid", { side: "pirates", hands: { hitPoints: 6 }, posts }),
    ],
    {
      people: ["pilot", "scout", "double", ...TOKENS].map((id) =>
        person(id, { hitPoints: { value: 12, max: 12 }, armourClass: 12, attacks: SWORD }),
      ),
      ...setting,
    },
  );
  const decks = [
    { ship: "hammer", squads: [], ...more },
    { ship: "squid", squads: TOKENS },
  ];
  table.play({ type: "beginMapFight", map: "map", decks });
  return table;
}

function endRound(table: Table, report = {}) {
  const round = table.ship("hammer").slot.deckMap.rounds + 1;
  table.play({ type: "endMapRound", ship: "hammer", round, ...report });
  return moment(table);
}

const setHitPoints = (table: Table, value: number, ...ids: string[]) =>
  table.edit(({ people }) => ids.forEach((id) => (people[id].hitPoints.value = value)));
const marines = (table: Table) => [table.ship("squid").posts.deck.hands, table.ship("squid").crew.lost];
const results = (table: Table) => table.all("mapResult").map(({ outcome, target }) => [outcome, target?.id]);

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
    expect(["cross", "strike", "endFight"].filter((type) => sent.has(type))).toEqual([]);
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
