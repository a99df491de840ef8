// What the referee's plans for a deck fight have in common.
import type { Command } from "../../../engine/command.ts";
import type { Dice } from "../../../engine/dice/dice.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import { resolveIn } from "../../../referee/job.ts";
import type { Plan } from "../../../referee/ports.ts";
import type { ShipContext } from "../../../rulesets/3e/state/ship-rules.ts";
import { openBattle } from "../../referee/referee.ts";
import { scopeOfCombat } from "../../store/battle-documents.ts";
import { alteration } from "../../store/documents.ts";

/**
 * The plan of a command in a battle, with the documents that go with it. The battle is opened as for any order, since
 * the end of a deck's round may end a ship's turn. `prepare` may correct what was read before the command is played.
 */
export async function planCommand(
  battle: Combat.Implementation,
  command: Command,
  dice: Dice,
  documents: DocumentChange[],
  prepare?: (context: ShipContext) => void,
): Promise<Plan | Refusal> {
  const scope = scopeOfCombat(battle);
  const open = await openBattle(scope, game.user.id);
  if (isRefusal(open)) return open;
  prepare?.(open.context as ShipContext);
  const outcome = resolveIn(open, open.context, command, dice);
  if (isRefusal(outcome)) return outcome;
  const changes = open.asStored(outcome.changes);
  return { scope, command, outcome, changes, documents: [...documents, ...(outcome.documents ?? [])] };
}

/** Shows a scene to everyone, and takes out of the tracker any Combat that is active there, but for `combat`. */
export function activating(
  scene: Scene.Implementation | undefined,
  combat?: Combat.Implementation,
): DocumentChange[] {
  const rivals = game.combats.filter((one) => one.active && one !== combat && (one.scene ?? scene) === scene);
  const former = scene && game.scenes.filter((one) => one.active && one !== scene);
  return [
    ...[...rivals, ...(former ?? [])].map((one) => alteration(one, { active: false })),
    ...[combat, scene].flatMap((one) => (one ? alteration(one, { active: true }) : [])),
  ];
}
