import { expect, test } from "vitest";
import { person } from "../../support/fleet.ts";
import { course, Fight, galleon, SHOT } from "./fleet.ts";

const [A_WINS, B_WINS, TIE] = [
  [15, 5],
  [5, 15],
  [9, 9],
];

test.each([
  [1, "close", "flee", A_WINS, 0, "caught"],
  [1, "close", "open", A_WINS, 0, null],
  [0, "close", "open", A_WINS, 0, null],
  [3, "close", "flee", TIE, 3, null],
  [3, "close", "flee", B_WINS, 4, null],
  [3, "hold", "close", A_WINS, 3, null],
  [5, "close", "flee", B_WINS, 6, "escaped"],
  [6, "close", "open", B_WINS, 6, null],
  [6, "close", "flee", TIE, 6, null],
  [6, "close", "flee", B_WINS, 6, "escaped"],
  [2, "flee", "flee", [], 6, "escaped"],
  [2, "hold", "hold", [], 2, null],
])("from %i, %s against %s on %j goes to %i (%s)", (from, own, theirs, faces, distance, end) => {
  const fight = new Fight();
  fight.setDistance(from);
  fight.declare("b", [course(theirs)]);
  fight.act([course(own)], faces);
  expect(fight.track()).toMatchObject({ distance, end });
  expect(fight.slot("b").defeated).toBe(end === "escaped");
});

test("the roll is the helmsman's Driving plus Speed Rating, from a distance of 3", () => {
  const people = [person("ada", { skills: { driving: 5 } })];
  const fight = new Fight(
    { speedRating: -1 },
    { speedRating: 2, posts: { helm: { named: ["ada"] } } },
    { people },
  );
  fight.act([course("close")], [17, 10]);
  expect(fight.the("chase")).toMatchObject({ rolls: [{ total: 18 }, { total: 17 }], before: 3, distance: 2 });
});

test("a pair rolls once a round, which spends the course of both", () => {
  const fight = new Fight();
  fight.declare("b", [course("open")]);
  fight.act([course("close")], A_WINS);
  fight.endTurn();
  expect(fight.refused({ type: "carryOut", ship: "b", action: 1 })).toBe("Galleon.actedAlready");
  fight.endTurn();
  expect(fight.track().distance).toBe(2);
});

test("a quarry whose Helm is out is caught from 2 in two rounds, with no dice", () => {
  const fight = new Fight({}, { states: { helm: { damage: 10 } } });
  fight.setDistance(2);
  const rounds = [1, 2].map(() => {
    fight.declare("b", [course("flee")]);
    fight.act([course("close")], []);
    fight.endRound();
    return fight.track();
  });
  expect(rounds).toMatchObject([
    { distance: 1, end: null },
    { distance: 0, end: "caught" },
  ]);
});

test("two ships adrift stay as they are, and their guns still work", () => {
  const adrift = { states: { helm: { damage: 10 } } };
  const fight = new Fight(adrift, adrift);
  fight.act([course("close"), SHOT], [9, 2, 4]);
  expect([fight.track().distance, fight.plan("b")[2]]).toEqual([3, 5]);
});

test("a course that nobody rolled for is rolled as the round ends, and a ship with no orders gives chase", () => {
  const fight = new Fight();
  fight.declare("b", [course("flee")]);
  fight.endRound(A_WINS);
  expect(fight.track().distance).toBe(2);
});

test("each opposing pair has a track, and a ship is gone only when it has escaped every enemy", () => {
  const galleons = [galleon("a"), galleon("b", { side: "red" }), galleon("c", { side: "red" })];
  const fight = new Fight({}, {}, { galleons });
  fight.setDistance(5);
  fight.act([course("flee")], [...A_WINS, ...B_WINS]);
  expect([fight.track("b", "a"), fight.track("c", "a")]).toMatchObject([{ end: "escaped" }, { distance: 2 }]);
  expect(fight.slot("a").defeated).toBe(false);
  fight.endRound();
  expect(fight.whyNot("b", { ...SHOT, target: "a" })).toBe("Galleon.parted");
});

test("a drifting ship cannot get away, even from one that flees", () => {
  const fight = new Fight();
  fight.setDistance(5);
  fight.play({ type: "setModule", ship: "b", module: "helm", hitPoints: 0 });
  fight.declare("b", [course("flee")]);
  fight.act([course("flee")], []);
  expect([fight.slot("a").defeated, fight.slot("b").defeated]).toEqual([true, false]);
});

test("a ship that has been caught is told why it cannot steer", () => {
  const fight = new Fight();
  fight.setDistance(1);
  fight.declare("b", [course("flee")]);
  fight.act([course("close")], A_WINS);
  fight.endRounds();
  expect(fight.refused({ type: "declare", ship: "b", actions: [course("flee")] })).toBe("Galleon.caught");
});

test("the same ship keeps a pair's track, whichever of them sets it first", () => {
  const keepers = [
    ["a", "b"],
    ["b", "a"],
  ].map(([ship, target]) => {
    const fight = new Fight();
    fight.play({ type: "setDistance", ship, target, distance: 2 });
    return ["a", "b"].map((id) => fight.battle.galleons[id].slot.tracks.length);
  });
  expect(keepers).toEqual([
    [1, 0],
    [1, 0],
  ]);
});
