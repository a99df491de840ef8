// Ends a battle as one action: its ships stand down, its card is posted and its Combat is deleted. Undo brings it back.
import type { Command } from "../../engine/command.ts";
import { vesselsOf } from "../../engine/context.ts";
import { endingOf } from "../../engine/ending.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import { Id } from "../../engine/state/fields.ts";
import { inBattle } from "../../engine/state/vessel.ts";
import { operation } from "../referee/operation.ts";
import { combatantOf, documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { deletion } from "../store/documents.ts";
import { asStored, readBattle } from "../store/read.ts";

export const END_BATTLE = operation("endBattle", { combat: Id }, (input, dice) => {
  const combat = game.combats.get(input.combat);
  if (!combat) return null;
  const fought = readBattle(documentsOf(scopeOfCombat(combat)));
  const fightsOn = (id: string): boolean =>
    game.combats.some((other) => other !== combat && other.started && !!combatantOf(other, id));
  const ships = inBattle(vesselsOf(fought)).flatMap(({ id }) => (fightsOn(id) ? [] : id));
  const { rounds, ships: all } = endingOf(fought);
  const results = all.filter(({ ship }) => ships.includes(ship));
  const command: Command = { type: "standDown", ships, ending: { rounds, ships: results } };

  // The ships stand down as they will be once the Combat is gone.
  const scope = { ...scopeOfCombat(combat), combat: null, actors: ships };
  const documents = documentsOf(scope);
  const outcome = resolve({ ...readBattle(documents), rules: fought.rules }, command, dice);
  if (isRefusal(outcome)) return outcome;
  return {
    scope,
    command,
    outcome,
    changes: asStored(documents, outcome.changes),
    documents: [deletion(combat)],
    ...(results.length === 0 && { notice: { key: "battleEnded", values: {} } }),
  };
});
