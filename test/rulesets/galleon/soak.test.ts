import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/seeded.ts";
import { applyChanges } from "../../../src/engine/history/changes.ts";
import { takingBack } from "../../../src/engine/history/undo.ts";
import { isRefusal } from "../../../src/engine/refusal.ts";
import { GM } from "../../../src/engine/viewer.ts";
import { compartments } from "../../../src/rulesets/galleon/modules.ts";
import { galleonPanel } from "../../../src/rulesets/galleon/views/panel.ts";
import { PLAYABLE } from "../../../src/rulesets/rulings.ts";
import { CARDS } from "../../../src/rulesets/views.ts";
import { allSeeing } from "../../../src/ui/cards/line.ts";
import { cardText } from "../../../src/ui/cards/text.ts";
import { explain } from "../../../src/ui/i18n.ts";
import { contextOf, GalleonSchema, resolve } from "../../support/engine.ts";
import { player } from "../../support/fleet.ts";
import { t } from "./fleet.ts";
import { ACTIVE, anyCommand, OPENING } from "./random.ts";

function checkState(battle) {
  for (const ship of Object.values(battle.galleons)) {
    expect(v.parse(GalleonSchema, ship)).toEqual(ship);
    for (const { state, max } of compartments(ship)) {
      expect(state.damage).toBeLessThanOrEqual(max);
      expect(state.repaired * 3).toBeLessThanOrEqual(max);
    }
    const actions = ship.slot.declaration.actions.map(({ action }) => action);
    const once = actions.flatMap(({ kind, by, weapon }) =>
      [by, weapon, kind === "steer" && kind].filter(Boolean),
    );
    expect(new Set(once).size, "each person and post acts once").toBe(once.length);
    for (const { other } of ship.slot.tracks)
      expect(battle.galleons[other].slot.tracks.map((track) => track.other)).not.toContain(ship.id);
  }
}

/** A missing key throws, and a missing value would be spelled out. */
function checkWords({ battle, events }) {
  const panel = galleonPanel.view(
    { ...contextOf(battle, player("bo")), t, tilt: 0 },
    battle.galleons.a,
    {
      target: "b",
      module: "cargo",
      called: "helm",
    },
    null,
  );
  expect(JSON.stringify([panel, cardText(CARDS.sections(allSeeing(t), events))])).not.toMatch(
    /undefined|NaN/,
  );
}

test("random commands and undos keep a battle sound, and every undo restores it exactly", () => {
  const played = new Set();
  const told = new Set();
  const game = fc.property(
    fc.array(anyCommand, { minLength: 120, maxLength: 120 }),
    fc.integer(),
    (commands, seed) => {
      const dice = seededDice(seed);
      const journal = [];
      let battle = OPENING;
      for (const command of commands) {
        if (command.type === "undo") {
          const undone = journal.splice(-command.count);
          const expected = undone[0]?.before ?? battle;
          battle = applyChanges(battle, takingBack(contextOf(battle), undone));
          expect(battle).toEqual(expected);
          continue;
        }
        const named = command.ship === ACTIVE ? { ...command, ship: battle.order.active ?? "a" } : command;
        const outcome = resolve(battle, named, dice, GM);
        if (isRefusal(outcome)) {
          expect(explain(t, outcome)).not.toContain("undefined");
          continue;
        }
        expect(applyChanges(battle, outcome.changes)).toEqual(outcome.battle);
        checkState(outcome.battle);
        checkWords(outcome);
        played.add(command.type);
        for (const { type } of outcome.events) told.add(type);
        journal.push({ before: battle, changes: outcome.changes });
        battle = outcome.battle;
      }
    },
  );
  fc.assert(game, { seed: 6, numRuns: 60 });
  expect(played).toEqual(new Set(Object.keys(PLAYABLE.get("galleon").commands)));
  expect([...told]).toEqual(
    expect.arrayContaining(["gunfire", "ammunition", "blaze", "chase", "damageControl", "lineCaught"]),
  );
});
