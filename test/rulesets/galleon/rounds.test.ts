import { describe, expect, test } from "vitest";
import { yetToDeclare } from "../../../src/rulesets/galleon/declaring.ts";
import { phaseOf } from "../../../src/rulesets/galleon/lookup.ts";
import { galleonPanel, galleonViews } from "../../../src/rulesets/galleon/views/index.ts";
import { contextOf } from "../../support/engine.ts";
import { person, player } from "../../support/fleet.ts";
import { course, Fight, SHOT, t } from "./fleet.ts";

const [ann, bob] = [player("ada"), player("bo")];
const ROLL = { type: "rollInitiative", ships: ["a"] };

/** Ann's Ada has the helm of `a`, and Bob's Bo a gun. */
function crewed(options = {}, more = {}) {
  const posts = { helm: { named: ["ada"] }, gunA: { named: ["bo"] } };
  return new Fight(
    { posts, players: ["ada", "bo"], ...more },
    {},
    { people: [person("ada"), person("bo")], options },
  );
}

function allDeclare(fight: Fight) {
  for (const ship of ["a", "b"]) fight.play({ type: "finishDeclaring", ship });
}

describe("declaring", () => {
  test("is done by each player for their own crew member, from their own post", () => {
    const fight = crewed();
    fight.declare("a", [course("close", { by: "ada" })], ann);
    fight.declare("a", [{ ...SHOT, by: "bo" }], bob);
    expect(fight.slot("a").declaration.actions).toHaveLength(2);
    expect(fight.whyNot("a", { ...SHOT, by: "bo" }, ann)).toBe("Galleon.notYourCrew");
    expect(fight.whyNot("a", { ...SHOT, weapon: "gunB" }, bob)).toBe("Galleon.notYourCrew");
    expect(fight.whyNot("a", { ...SHOT, weapon: "gunB", by: "ada" }, ann)).toBe("Galleon.notAtPost");
    expect(fight.refused({ type: "withdraw", ship: "a", action: 2 }, ann)).toBe("Galleon.notYourCrew");
  });

  test("is done for the hands by the helmsman, from the helmsman's own sheet", () => {
    const fight = crewed();
    const seenBy = (viewer) => ({ ...contextOf(fight.battle, viewer), t });
    const offers = (viewer, person) =>
      galleonPanel.view(seenBy(viewer), fight.battle.galleons.a, galleonPanel.nothingSelected, person)
        .declaring.weapons;
    expect([offers(ann, "ada"), offers(bob, "bo")]).toMatchObject([
      [{ id: "gunB", blocked: "" }],
      [{ id: "gunA" }],
    ]);
    fight.declare("a", JSON.parse(offers(ann, "ada")[0].actions), ann);
    fight.begin("a", "b");
    expect(galleonViews.unfired(seenBy(ann), fight.battle.galleons.a)).toEqual(["1d10"]);
    fight.play({ type: "carryOut", ship: "a" }, [1], ann);
    expect(galleonViews.unfired(seenBy(ann), fight.battle.galleons.a)).toEqual([]);
  });

  test("gives each person one action, and takes no more hands than there are", () => {
    const fight = crewed({}, { crew: 3, states: { helm: { damage: 5 } } });
    const repair = { kind: "repair", module: "helm" };
    fight.declare("a", [{ ...SHOT, by: "bo" }, { ...repair, by: "bo" }, repair]);
    expect(fight.slot("a").declaration.actions.map(({ action }) => action.kind)).toEqual([
      "repair",
      "repair",
    ]);
    expect(fight.whyNot("a", SHOT)).toBe("Galleon.noHands");
  });

  test("is finished when every player aboard has said so", () => {
    const fight = crewed();
    const late = () => yetToDeclare(fight.battle, fight.battle.galleons.a);
    fight.play({ type: "finishDeclaring", ship: "a" }, [], ann);
    expect(late()).toEqual(["bo"]);
    fight.play({ type: "finishDeclaring", ship: "a" }, [], bob);
    fight.play({ type: "finishDeclaring", ship: "a", done: false }, [], ann);
    expect(late()).toEqual(["ada"]);
  });

  test("locks for everyone at the first roll, until the GM allows a change", () => {
    const fight = new Fight();
    fight.declare("a", [SHOT]);
    fight.play({ type: "rollInitiative", ships: ["b"] }, [5]);
    expect(fight.whyNot("a", course("flee"), player("a"))).toBe("Galleon.locked");
    expect(fight.refused({ type: "unlock", ship: "a" }, player("a"))).toBe("gmOnly");
    fight.play({ type: "unlock", ship: "a" });
    fight.declare("a", [{ ...SHOT, module: "helm" }], player("a"));
    fight.play(ROLL, [6]);
    fight.play({ type: "carryOut", ship: "a" }, [1]);
    expect(fight.whyNot("a", SHOT)).toBe("Galleon.actedAlready");
  });

  test("lets a person change to a post that nobody else's crew member holds", () => {
    const fight = crewed();
    expect(fight.refused({ type: "takePost", ship: "a", person: "bo", post: "helm" }, bob)).toBe(
      "Galleon.postTaken",
    );
    fight.play({ type: "takePost", ship: "a", person: "bo", post: "gunB" }, [], bob);
    fight.play({ type: "takePost", ship: "a", person: "bo", post: "helm" });
    expect(fight.battle.galleons.a.posts).toMatchObject({
      helm: { named: ["bo"] },
      gunB: { named: [] },
      deck: { named: ["ada"] },
    });
  });
});

describe("initiative", () => {
  test("waits for every ship to declare, and is rolled by the helmsman", () => {
    const fight = crewed();
    expect(fight.refused(ROLL, ann)).toBe("Galleon.stillDeclaring");
    allDeclare(fight);
    expect(fight.refused(ROLL, bob)).toBe("Galleon.notYourRoll");
    fight.play(ROLL, [7], ann);
    expect([phaseOf(fight.battle), fight.refused(ROLL, ann)]).toEqual(["rolling", "alreadyRolled"]);
    fight.play({ type: "rollInitiative", ships: ["b"] }, [8]);
    expect(fight.battle.order.active).toBe("b");
  });

  test("may go round the players instead", () => {
    const fight = crewed({ roller: "rotation" });
    for (const [roller, other] of [
      [ann, bob],
      [bob, ann],
      [ann, bob],
    ]) {
      allDeclare(fight);
      expect(fight.refused(ROLL, other)).toBe("Galleon.notYourRoll");
      fight.play(ROLL, [7], roller);
      fight.endRound();
    }
  });

  test("rolls off a tie", () => {
    const fight = new Fight();
    fight.play({ type: "rollInitiative", ships: ["a", "b"] }, [9, 9, 4, 4, 2, 3]);
    expect(fight.battle.order.active).toBe("b");
  });
});

describe("a turn", () => {
  test("is the only time to act, and the last one opens a new round of declaring", () => {
    const fight = new Fight();
    fight.declare("a", [SHOT]);
    fight.endTurn([3, 12]);
    expect(fight.refused({ type: "carryOut", ship: "a", action: 1 })).toBe("notYourTurn");
    fight.endTurn();
    fight.endTurn();
    expect(fight.battle.order).toMatchObject({ round: 2, active: null });
    expect(fight.slot("a")).toMatchObject({
      initiative: null,
      declaration: { actions: [] },
      previous: [SHOT],
    });
  });

  test("cannot be cut short by a gunner while the helmsman has yet to act", () => {
    const fight = crewed();
    fight.declare("a", [course("close", { by: "ada" })]);
    fight.begin("a", "b");
    expect(fight.refused({ type: "endTurn", ship: "a" }, bob)).toBe("Galleon.othersToAct");
    fight.play({ type: "carryOut", ship: "a" }, [1, 2], ann);
    fight.play({ type: "endTurn", ship: "a" }, [], bob);
    expect(fight.battle.order.active).toBe("b");
  });

  test("can be stepped back to, and no fire burns twice for it", () => {
    const fight = new Fight({ states: { cargo: { damage: 9, burning: true } } });
    fight.begin("a", "b");
    fight.endTurn();
    fight.play({ type: "stepBack" });
    expect(fight.battle.order.active).toBe("a");
    fight.endRound([3]);
    fight.play({ type: "stepBack" });
    expect(fight.battle.order.round).toBe(1);
    fight.endRound();
    expect(fight.plan("a")).toEqual([10, 5, 0, 5, 6]);
  });
});
