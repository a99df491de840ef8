// Ends a battle as one action: its ships stand down, its card is posted and its Combat is deleted. Undo brings it back.
import { flattenObject } from "es-toolkit";
import * as v from "valibot";
import type { Command } from "../../engine/command.ts";
import { vesselsOf } from "../../engine/context.ts";
import { endingOf } from "../../engine/ending.ts";
import { same, valueAt } from "../../engine/plain-data.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import { Id } from "../../engine/state/fields.ts";
import { inBattle } from "../../engine/state/vessel.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import { COMBATANT_FIELDS } from "../data/documents.ts";
import { host } from "../host.ts";
import { operation } from "../referee/operation.ts";
import { combatantOf, documentsOf, documentsOfCombat, scopeOfCombat } from "../store/battle-documents.ts";
import { deletion } from "../store/documents.ts";
import { asStored, readBattle } from "../store/read.ts";

/** A Combatant's state with nothing set. Whatever a stored state lacks is read as this. */
const BLANK_STATE = v.parse(v.object(COMBATANT_FIELDS), {});

/** Undo needs the whole Combat. Most of a Combatant's state is still blank, and is left out to keep the entry small. */
function briefDeletion(combat: Combat.Implementation): DocumentChange {
  const change = deletion(combat);
  const blanks = Object.entries(BLANK_STATE).flatMap(([field, blank]) =>
    Object.keys(flattenObject(host.turnState.update({ [field]: true }))).map((key) => ({
      path: key.split("."),
      blank,
    })),
  );
  for (const source of valueAt(change.before, ["combatants"]) as object[])
    for (const { path, blank } of blanks)
      if (same(valueAt(source, path), blank))
        Reflect.deleteProperty(valueAt(source, path.slice(0, -1)) as object, path.at(-1) ?? "");
  return change;
}

export const END_BATTLE = operation("endBattle", { combat: Id }, (input, dice) => {
  const combat = game.combats.get(input.combat);
  if (!combat) return null;
  const fought = readBattle(documentsOfCombat(combat));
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
    documents: [briefDeletion(combat)],
    ...(results.length === 0 && { notice: { key: "battleEnded", values: {} } }),
  };
});
