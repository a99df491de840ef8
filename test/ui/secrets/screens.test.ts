// Changing what a player may not know of an enemy must not change their panel, tracker or token captions.
import { expect, test } from "vitest";
import type { Battle } from "../../../src/engine/state/battle.ts";
import { compartments } from "../../../src/rulesets/galleon/modules.ts";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { player } from "../../support/fleet.ts";
import { playOut, seededGames } from "../../support/random-play.ts";
import { sameLooking, screenFor, vesselsOf } from "./readers.ts";

function alterFigures(battle: Battle, id: string) {
  const ship = battle.ships[id];
  if (ship) {
    ship.hull.value = sameLooking(ship.hull);
    ship.armourRating = ship.armourRating === 3 ? 4 : 3;
    ship.baseArmourClass = 25;
    ship.hands.armourClass += 3;
    for (const part of Object.values(ship.parts)) part.hardness += 2;
    for (const condition of Object.values(ship.conditions)) {
      condition.turns &&= condition.turns + 4;
      condition.until &&= condition.until + 1e6;
    }
    const note = {
      kind: "note",
      cause: "A trap",
      subject: null,
      turns: 2,
      until: null,
      fresh: false,
      lines: 0,
    };
    ship.conditions.added = note;
  } else {
    const galleon = battle.galleons[id];
    galleon.defence += 3;
    for (const part of compartments(galleon))
      galleon.states[part.id] = { ...part.state, damage: part.max - sameLooking(part), repaired: 1 };
  }
  for (const named of Object.values((ship ?? battle.galleons[id]).posts).flatMap((post) => post.named)) {
    const person = battle.people[named];
    person.armourClass += 3;
    if (person.hitPoints.value > 0) person.hitPoints.value += 5;
  }
}

/** These stay secret even where players know an enemy's figures. */
function alterPlans({ galleons }: Battle, id: string) {
  const galleon = galleons[id];
  if (!galleon) return;
  for (const { id: module, state } of compartments(galleon).filter((part) => !part.state.burning))
    galleon.states[module] = {
      ...state,
      cargo: "Gold",
      flammable: !state.flammable,
      smuggled: !state.smuggled,
    };
  for (const declared of galleon.slot.declaration.actions)
    declared.action = { kind: "steer", course: "flee" };
  galleon.slot.previous = [];
}

function withEnemies(battle: Battle, own: string, alter: typeof alterFigures) {
  // Unlike structuredClone, this parts the objects that two ships share.
  const copy = JSON.parse(JSON.stringify(battle));
  for (const { id } of vesselsOf(copy)) if (id !== own) alter(copy, id);
  return copy;
}

const moments = [1, 2, 3]
  .flatMap(seededGames)
  .flatMap(playOut)
  .filter((_, index) => index % 3 === 0)
  .map(({ outcome: { battle } }, index) => ({
    battle,
    own: vesselsOf(battle)[index % vesselsOf(battle).length].id,
  }));

test.each(RULESETS.ids)("in %s battles, an enemy's figures show only if the GM allows it", (ruleset) => {
  let shown = 0;
  for (const { battle, own } of moments.filter((one) => one.battle.ruleset === ruleset)) {
    const other = withEnemies(battle, own, alterFigures);
    expect(screenFor(player(own), other, own)).toEqual(screenFor(player(own), battle, own));
    const open = (one: Battle) => JSON.stringify(screenFor({ ...player(own), openBook: true }, one, own));
    if (shown < 5 && open(other) !== open(battle)) shown++;
  }
  expect(shown).toBe(5);
});

test("a galleon's declarations and unburnt cargo never show to an enemy", () => {
  const galleons = moments.filter(({ battle }) => battle.ruleset === "galleon");
  expect(galleons.length).toBeGreaterThan(20);
  for (const { battle, own } of galleons) {
    const viewer = { ...player(own), openBook: true };
    expect(screenFor(viewer, withEnemies(battle, own, alterPlans), own)).toEqual(
      screenFor(viewer, battle, own),
    );
  }
});

test("where a hidden ship lies changes nothing on a player's screen", () => {
  const mapped = moments.filter(({ battle, own }) => battle.ships[own]?.position);
  expect(mapped.length).toBeGreaterThan(20);
  for (const { battle, own } of mapped) {
    const screenWithEnemiesAt = (hexes: number) => {
      const { q, r } = battle.ships[own].position;
      const hide = ({ ships }: Battle, id: string) =>
        void Object.assign(ships[id], { hidden: true, position: { q, r: r + hexes, heading: 0 } });
      return screenFor(player(own), withEnemies(battle, own, hide), own);
    };
    expect(screenWithEnemiesAt(1)).toEqual(screenWithEnemiesAt(300));
  }
});
