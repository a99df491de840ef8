import { describe, expect, test } from "vitest";
import { GM, isInsider, knowsFigures } from "../../../src/engine/viewer.ts";
import { galleonPanel } from "../../../src/rulesets/galleon/views/index.ts";
import { galleonSummary } from "../../../src/rulesets/galleon/views/summary.ts";
import { CARDS } from "../../../src/rulesets/index.ts";
import { cardText } from "../../../src/ui/cards/text.ts";
import { contextOf } from "../../support/engine.ts";
import { player } from "../../support/fleet.ts";
import { course, Fight, galleon, SHOT, t } from "./fleet.ts";

const PICKS = { target: null, module: "cargo", called: "cargo" };
const POWDER = { states: { cargo: { cargo: "Powder", flammable: true } } };

/** Everything on a viewer's sheet of one ship, and in their tracker. */
function screenOf({ battle }: Fight, viewer, ship = "a") {
  const context = { ...contextOf(battle, viewer), t, tilt: 0 };
  const rows = Object.values(battle.galleons).filter(({ hidden }) => !hidden);
  return JSON.stringify([
    galleonPanel.view(context, battle.galleons[ship], PICKS, null),
    rows.map((one) => galleonSummary(context, one)),
  ]);
}

function cardOf({ battle, events }: Fight, viewer) {
  const reader = {
    t,
    gm: viewer.gm,
    sees: () => true,
    isInsider: (id) => isInsider(viewer, battle.galleons[id]),
    knowsFigures: (id) => knowsFigures(viewer, battle.galleons[id]),
  };
  return cardText(CARDS.sections(reader, events)).join("\n");
}

test("a player's screen is the same whatever the enemy's figures, cargo and declarations", () => {
  const plain = new Fight();
  const other = new Fight(
    {},
    { ...POWDER, defence: 17, speedRating: 3, crew: 33, hands: { attack: 9, skill: 9 } },
  );
  other.declare("b", [course("flee"), { ...SHOT, target: "a", module: "helm" }]);
  plain.set("b", "helm", { hitPoints: 9 });
  other.set("b", "helm", { hitPoints: 6, repaired: 2 });
  expect(screenOf(other, player("a"))).toBe(screenOf(plain, player("a")));
  expect(screenOf(other, GM)).not.toBe(screenOf(plain, GM));
});

test("someone who only observes a ship is not shown its declarations", () => {
  const fight = new Fight();
  fight.declare("a", [SHOT]);
  expect(screenOf(fight, player("a"))).toContain("1d6 at b");
  expect(screenOf(fight, { ...player(), observes: () => true })).not.toContain("1d6 at b");
});

test("no refusal tells whether an enemy has declared an action", () => {
  const fight = new Fight();
  fight.declare("b", [course("flee")]);
  const asked = ["withdraw", "carryOut"].flatMap((type) =>
    [1, 2].map((action) => ({ type, ship: "b", action })),
  );
  expect(asked.map((command) => fight.refused(command, player("a")))).toEqual(Array(4).fill("notYourShip"));
});

test("a hidden galleon is on no screen, and is refused as a missing one", () => {
  const galleons = [galleon("a"), galleon("b"), galleon("c", { name: "Lurker", hidden: true })];
  const fight = new Fight({}, {}, { galleons });
  expect(fight.whyNot("a", { ...SHOT, target: "c" }, player("a"))).toBe("noSuchShip");
  fight.begin("c", "a", "b");
  expect(screenOf(fight, player("a"))).not.toContain("Lurker");
  expect(screenOf(fight, GM)).toContain("Lurker");
});

test("a card shows the enemy's dice, but not its Defence, hit points or bonuses", () => {
  const fight = new Fight({}, { speedRating: 3 });
  fight.act([{ ...SHOT, module: "helm" }, course("close")], [11, 4, 10, 10]);
  for (const figure of ["Defence 12", "10 → 6", "+3 Speed Rating", "= 15"]) {
    expect(cardOf(fight, GM)).toContain(figure);
    expect(cardOf(fight, player("a"))).not.toContain(figure);
  }
  expect(cardOf(fight, player("a"))).toContain("helm · Scarred");
});

describe("the GM's rulings", () => {
  test("on a module are told as far as each reader could see them on the plan", () => {
    const fight = new Fight();
    fight.set("b", "cargo", { hitPoints: 4, sheltered: true, masked: false, cargo: "Powder", repaired: 2 });
    expect(cardOf(fight, player("b")).split("\n")).toEqual([
      "Set by the GM · b",
      "  cargo: 9 → 4 of 9",
      "  cargo holds Powder",
      "  cargo is sheltered",
      "  cargo: 2 repaired in this battle",
    ]);
    expect(cardOf(fight, player("a"))).toBe("Set by the GM · b\n  cargo · Battered\n  cargo is sheltered");
    expect(cardOf(fight, { ...player("a"), openBook: true })).not.toContain("Powder");
  });

  test("that smuggle cargo are told to the GM alone", () => {
    const fight = new Fight();
    fight.set("b", "cargo", { cargo: "Powder", flammable: true, smuggled: true });
    expect(cardOf(fight, GM)).toMatch(/holds Powder.*is flammable.*hidden from the crew/s);
    expect(cardOf(fight, player("b"))).toBe("");
  });

  test("on a distance are told to all, and one that changes nothing is not told", () => {
    const fight = new Fight();
    fight.setDistance(5);
    expect(cardOf(fight, player())).toBe("Set by the GM\n  a and b: distance 3 → 5");
    fight.setDistance(5);
    expect(fight.events).toEqual([]);
    fight.set("b", "cargo", { hitPoints: 9, burning: false, override: true });
    expect(fight.events).toEqual([]);
    expect(fight.module("b", "cargo").state).not.toHaveProperty("override");
  });
});

describe("cargo", () => {
  test("that does not catch leaves the enemy's card as an empty hold would", () => {
    const [full, empty] = [new Fight({}, POWDER), new Fight()];
    full.damage("b", "cargo", 9, [6]);
    empty.damage("b", "cargo", 9);
    expect(cardOf(full, player("a"))).toBe(cardOf(empty, player("a")));
    expect(cardOf(full, player("b"))).toContain("Powder");
  });

  test("that is smuggled is hidden from its own crew too, until it burns", () => {
    const fight = new Fight({}, POWDER);
    fight.set("b", "cargo", { smuggled: true });
    fight.damage("b", "cargo", 9, [6]);
    expect(screenOf(fight, player("b"), "b") + cardOf(fight, player("b"))).not.toMatch(
      /Powder|Flammable|"flammable":true/,
    );
    fight.set("b", "cargo", { hitPoints: 1 });
    fight.damage("b", "cargo", 1, [5]);
    expect(cardOf(fight, player("a"))).toContain("Powder");
    expect(screenOf(fight, player("a"))).toContain("Powder");
  });
});
