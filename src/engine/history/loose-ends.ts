// An undo or an amendment puts values from the past into the present, where what they refer to may be gone.
import { produce } from "immer";
import { castOff } from "../cast-off.ts";
import { vesselsOf } from "../context.ts";
import { countingDice } from "../dice/dice.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { BattleContext, CommandContext } from "../ruleset.ts";
import { type Battle, findVessel } from "../state/battle.ts";
import { inBattle } from "../state/vessel.ts";
import { applyChanges, type Change, changesBetween, overlapping } from "./changes.ts";

/** What a rule would change in the battle `after`, and would not as it is now. */
function newlyChanged(
  { battle, rules, viewer }: BattleContext,
  after: Battle,
  rule: (context: CommandContext) => void,
): Change[] {
  const changesIn = (state: Battle): Change[] =>
    changesBetween(
      state,
      produce(state, (draft) => rule({ battle: draft, rules, viewer, dice: countingDice(), events: [] })),
    );
  const changes = changesIn(after);
  const isChangedNow = overlapping(changes.length > 0 ? changesIn(battle) : []);
  return changes.filter((change) => !isChangedNow(change));
}

/** Whether the marker is on a vessel that has left the order, or on one of a deleted vessel's people. */
function isTurnOfAbsent(battle: Battle): boolean {
  const { active, step } = battle.order;
  return (active !== null && !findVessel(battle, active)?.slot) || (!!step && !findVessel(battle, step.ship));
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
  context: BattleContext,
  wanted: Change[],
  stoodDown: readonly string[],
): Change[] | Refusal {
  const { battle, rules } = context;
  // A combat that has been deleted has no turn order to put anything back into. One that was begun and has lost
  // all of its vessels still has.
  const hasOrder = battle.order.begunRound > 0 || inBattle(vesselsOf(context)).length > 0;
  const changes = wanted.filter(
    ({ path: [part] }) => hasOrder || (part !== "order" && part !== "selfFlying"),
  );
  const vessels = Object.keys(vesselsOf(context)).filter((id) =>
    changes.some(({ path: [part, of] }) => of === id || part === "selfFlying"),
  );
  const ships = vessels.filter((id) => stoodDown.includes(id));
  const after = applyChanges(battle, changes);
  if (isTurnOfAbsent(after) && !isTurnOfAbsent(battle)) return refusal("turnOfDeleted");
  const loose = newlyChanged(context, after, (draft) => {
    for (const vessel of vessels.flatMap((id) => vesselsOf(draft)[id] ?? [])) castOff(draft, vessel);
  });
  const ended = newlyChanged(context, after, (draft) =>
    rules.turns.standDown(draft, { type: "standDown", ships }),
  );
  const tie = [...loose, ...ended].find((change) => !isCombatState(change));
  if (tie) return refusal("looseEnd", { name: vesselsOf(context)[tie.path[1] ?? ""]?.name ?? "" });
  if (loose.length === 0) return changes;
  return [
    ...changes.filter((change) => !isCombatState(change)),
    ...changesBetween(battle, applyChanges(after, loose)).filter(isCombatState),
  ];
}
