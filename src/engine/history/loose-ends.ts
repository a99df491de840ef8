// An undo or an amendment puts values from the past into the present, where what they refer to may be gone.
import { produce } from "immer";
import { castOff } from "../cast-off.ts";
import { vesselsOf } from "../context.ts";
import { countingDice } from "../dice/dice.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { PlayableContext } from "../ruleset.ts";
import type { Battle } from "../state/battle.ts";
import { applyChanges, type Change, changesBetween, overlapping } from "./changes.ts";

/** What casting these vessels off would change, and standing down those that are listed in `stoodDown` too. */
function tidying(
  { rules, viewer }: PlayableContext,
  battle: Battle,
  ids: readonly string[],
  stoodDown: readonly string[],
): Change[] {
  const tidied = produce(battle, (draft) => {
    const context = { battle: draft, rules, viewer, dice: countingDice(), events: [] };
    const vessels = ids.flatMap((id) => vesselsOf(context)[id] ?? []);
    for (const vessel of vessels) castOff(context, vessel);
    const ships = vessels.flatMap(({ id }) => (stoodDown.includes(id) ? id : []));
    if (ships.length > 0) rules.commands.standDown?.(context, { type: "standDown", ships });
  });
  return changesBetween(battle, tidied);
}

/** Whether a change concerns only the bookkeeping of a battle. */
function isCombatState({ path: [part, , field] }: Change): boolean {
  return part === "selfFlying" || field === "slot";
}

/**
 * The changes, less whatever they would bring back to a vessel's combat state that has since run out, such as a
 * bonus. They are refused if they would leave anything else tied to what is gone, such as a grapple to a ship that
 * has been sold, or would bring back what ended when the vessels in `stoodDown` left their battle.
 */
export function withoutLooseEnds(
  context: PlayableContext,
  changes: Change[],
  stoodDown: readonly string[],
): Change[] | Refusal {
  const { battle } = context;
  const ids = [...new Set(changes.flatMap(({ path: [, id] }) => id ?? []))];
  const after = applyChanges(battle, changes);
  const all = tidying(context, after, ids, stoodDown);
  if (all.length === 0) return changes;
  const wasLoose = overlapping(tidying(context, battle, ids, stoodDown));
  const loose = all.filter((change) => !wasLoose(change));
  const tie = loose.find((change) => !isCombatState(change));
  if (tie) return refusal("looseEnd", { name: vesselsOf(context)[tie.path[1] ?? ""]?.name ?? "" });
  return [
    ...changes.filter((change) => !isCombatState(change)),
    ...changesBetween(battle, applyChanges(after, loose)).filter(isCombatState),
  ];
}
