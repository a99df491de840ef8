import { expect, test } from "vitest";
import { armed, at, hull, player } from "../../../support/fleet.ts";
import { blow, brawl, moment, moments, threeShips } from "./boarding.ts";

const AHEAD = { type: "steer", ship: "hammer", steps: ["ahead"] } as const;
const TURN = [
  "1 pilot",
  "1 wizard",
  "1 marine",
  "hammer",
  "2 pilot",
  "2 wizard",
  "2 marine",
  "squid",
  "wasp",
];

test("a fight aboard plays round 1, the ship's actions and round 2, and the same next turn with no new rolls", () => {
  const table = brawl();
  expect([moment(table), ...moments(table, 17)]).toEqual([...TURN, ...TURN]);
});

test("the ship acts only between the character rounds", () => {
  const table = brawl({ hammer: armed("light ballista") });
  expect(table.refused(AHEAD)).toBe("deckRound");
  expect(table.refused({ type: "volley", ship: "hammer", target: "wasp" })).toBe("deckRound");
  moments(table, 3);
  table.play(AHEAD);
  table.endTurn();
  expect(table.refused(AHEAD)).toBe("deckRound");
});

test("a helmsman killed in round 1 leaves the ship unable to move; killed in round 2, it has already moved", () => {
  const kill = (table: ReturnType<typeof brawl>) => {
    table.edit(({ people }) => Object.assign(people.pilot?.hitPoints ?? {}, { value: 3 }));
    table.play(blow("hammer", "wizard", "hammer", "pilot"), [10, 8]);
  };
  const early = brawl();
  early.endTurn();
  kill(early);
  expect(moments(early, 2)).toEqual(["1 marine", "hammer"]);
  expect(early.refused(AHEAD)).toBe("noHelmsman");
  expect(moments(early, 1)).toEqual(["2 wizard"]);

  const late = brawl();
  moments(late, 3);
  late.play(AHEAD);
  moments(late, 2);
  kill(late);
  expect(late.ship("hammer").position).toEqual(at(0, 1));
});

test("a helmsman who attacks in round 1 has left the helm for that turn", () => {
  const table = brawl();
  table.play(blow("hammer", "pilot", "hammer", "marine"), [2]);
  moments(table, 3);
  expect(table.refused(AHEAD)).toBe("noHelmsman");
  moments(table, 9);
  table.play(AHEAD);
});

test("boarders from a crash on 15 roll 16 and 7 into 18, 12 and 9 on the hammership's 11, for two rounds a turn", () => {
  const table = brawl({
    wasp: { posts: { deck: { named: ["mate", "bosun"] } }, speed: 2, tons: 10 },
    hammer: hull(500),
  });
  table.edit(({ ships }) => Object.assign(ships.wasp ?? {}, { position: at(0, 1, 3) }));
  moments(table, 8);
  table.play({ type: "ram", ship: "wasp", target: "hammer" }, [19, 20, 20, 20, 20]);
  table.play({ type: "cross", ship: "wasp", target: "hammer", who: ["mate", "bosun"] });
  expect(table.the("crossed").by).toBe("crash");
  table.endTurn([16, 7]);
  const order = ["pilot", "mate", "wizard", "marine", "bosun"];
  const turn = [
    ...order.map((who) => `1 ${who}`),
    "hammer",
    ...order.map((who) => `2 ${who}`),
    "squid",
    "wasp",
  ];
  expect([moment(table), ...moments(table, 25)]).toEqual([...turn, ...turn]);
});

test("when two fights merge, nobody acts twice in that turn", () => {
  const table = threeShips({ wasp: { position: at(0, 0), speed: 0, posts: { deck: { named: ["mate"] } } } });
  table.play({ type: "beginFight", ship: "wasp" });
  table.play({ type: "beginFight", ship: "hammer" });
  table.endTurn([18, 12, 9]);
  moments(table, 7);
  table.endTurn([15]);
  expect(moments(table, 2)).toEqual(["wasp", "2 mate"]);
  table.endTurn();
  expect(moment(table)).toBe("1 pilot");
  table.play({ type: "cross", ship: "hammer", target: "wasp", who: ["pilot"] });
  expect(moments(table, 8)).toEqual([
    "1 wizard",
    "1 marine",
    "hammer",
    "2 pilot",
    "2 wizard",
    "2 marine",
    "squid",
    "wasp",
  ]);
  expect(moments(table, 3)).toEqual(["1 pilot", "1 mate", "1 wizard"]);
});

test("a medium ballista needs four rounds of loading, each of which provokes, and none is counted twice", () => {
  const table = threeShips({ hammer: armed("medium ballista") });
  table.play({ type: "grant", ship: "squid", who: "sorcerer" });
  table.play({ type: "cross", ship: "squid", target: "hammer", who: ["sorcerer"], teleport: true });
  table.endTurn([18, 12, 9, 2]);
  moments(table, 4);
  table.play({ type: "fire", ship: "hammer", weapon: "gun", target: "wasp" }, [1]);
  const work = () => table.ship("hammer").loading.gun?.work;
  moments(table, 7);
  expect([moment(table), work()]).toEqual(["1 pilot", 0]);

  table.play(blow("squid", "sorcerer", "hammer", "post:gun"), [2]);
  expect(table.the("strike").opportunity).toBe(true);
  expect(table.refused(blow("squid", "sorcerer", "hammer", "post:gun"))).toBe("notTheirRound");
  moments(table, 4);
  expect([table.the("provokes").weapon, work()]).toEqual(["medium ballista", 1]);
  moments(table, 11);
  expect([moment(table), work()]).toEqual(["hammer", 3]);
  expect(table.refused({ type: "fire", ship: "hammer", weapon: "gun", target: "wasp" })).toBe("loading");
  moments(table, 6);
  expect(table.the("loaded").weapon).toBe("medium ballista");
});

test("only those who command a character end its round, and a double click ends only one", () => {
  const table = brawl();
  const end = { type: "endTurn", ship: "hammer", who: "pilot" } as const;
  expect(table.refused(end, player("wizard"))).toBe("notYourFighter");
  table.play(end, [], player("pilot"));
  expect(table.refused(end, player("hammer"))).toBe("roundPassed");
});

test("a fight goes on aboard a wreck, and ends when the GM says so", () => {
  const table = brawl();
  table.edit(({ ships }) => Object.assign(ships.hammer ?? {}, hull(0, 100)));
  expect(moments(table, 8)).toEqual([...TURN.slice(1, 3), ...TURN.slice(4), "1 pilot"]);
  table.play({ type: "endFight", ship: "hammer" });
  expect(moments(table, 3)).toEqual(["squid", "wasp", "squid"]);
});

test("under Skill-based rules a deck fight has one round for each of the ship's, on individual initiative", () => {
  const table = threeShips({}, { ruleset: "skill-based" });
  table.play({ type: "beginFight", ship: "hammer" });
  table.endTurn([9, 18, 12]);
  expect([moment(table), ...moments(table, 4)]).toEqual([
    "1 wizard",
    "1 marine",
    "1 pilot",
    "hammer",
    "squid",
  ]);
  table.endTurn([1, 20, 5]);
  expect(moment(table)).toBe("1 wizard");
  table.play({ type: "harm", ship: "hammer", person: "wizard", target: "wasp", name: "Ray", damage: "20" });
  expect(table.hull("wasp")).toBe(98);
});
