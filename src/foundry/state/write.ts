// The one place where the engine's changes become Foundry updates: at most one for each document.
import type { Change } from "../../battle/changes.ts";
import { valueAt } from "../../battle/paths.ts";
import { RULESETS } from "../../battle/rulesets.ts";
import type { Battle } from "../../battle/state/battle.ts";
import { removal, unhindered } from "../generation.ts";
import { actorAt, kindOf } from "./actors.ts";
import { placementAt } from "./placement.ts";
import type { Stage } from "./stage.ts";

/** Marks the updates that have already been ruled on, so that no hook rules on them again. */
export const RULED = { wildspaceRuled: true };

export function isRuled(operation: object): boolean {
  return "wildspaceRuled" in operation;
}

const KEYED = ["posts", "loading", "conditions", "parts", "attacks", "states"];

/** Writes each changed field whole, or each changed member of a keyed field. */
export async function writeActor(
  actor: Actor.Implementation,
  after: object,
  paths: readonly string[][],
): Promise<void> {
  const system: Record<string, unknown> = {};
  for (const [field = "", key] of paths) {
    if (key === undefined || !KEYED.includes(field)) {
      system[field] = valueAt(after, [field]);
      continue;
    }
    const value = valueAt(after, [field, key]);
    // A token's delta cannot remove what its base Actor has, so there it is nulled.
    const inherited = valueAt(actor.token?.baseActor?._source.system, [field, key]) !== undefined;
    const member = value !== undefined || inherited ? { [key]: value ?? null } : removal(key);
    system[field] = { ...(system[field] as object | undefined), ...member };
  }
  // Copied, since the engine's state is frozen and Foundry cleans an update in place.
  if (paths.length > 0) await actor.update({ system: foundry.utils.deepClone(system) });
}

async function writeOrder(
  combat: Combat.Implementation,
  { ruleset, order, selfFlying }: Battle,
): Promise<void> {
  const { round, active, begunRound, step } = order;
  const index = combat.setupTurns().findIndex(({ actor }) => actor?.uuid === active);
  const turn = index < 0 ? null : index;
  const rounds = round - combat.round;
  const direction = (rounds || (turn ?? 0) - (combat.turn ?? 0)) < 0 ? -1 : 1;
  const options = { direction, worldTime: { delta: rounds * RULESETS[ruleset].turnSeconds } } as const;

  const hook = rounds === 0 ? "combatTurn" : combat.round === 0 ? "combatStart" : "combatRound";
  // A step within a ship's turn is no change of turn to Foundry.
  if (rounds !== 0 || turn !== combat.turn)
    Hooks.callAll(hook as "combatTurn", combat, { round, turn } as never, options as never);
  await combat.update(
    { round, turn, system: { ruleset, begunRound, ...structuredClone({ step, selfFlying }) } },
    options as never,
  );
}

export async function writeChanges(stage: Stage, after: Battle, changes: readonly Change[]): Promise<void> {
  const pathsUnder = (collection: string, id: string): string[][] =>
    changes.filter(({ path }) => path[0] === collection && path[1] === id).map(({ path }) => path.slice(2));
  const tokens = [];
  const combatants = [];
  for (const [id, { actor, token, combatant }] of stage.berths) {
    const paths = pathsUnder(kindOf(actor), id);
    const ship = after[kindOf(actor)][id];
    if (!ship) continue;
    const touches = (field: string): boolean => paths.some(([first]) => first === field);
    await writeActor(
      actor,
      ship,
      paths.filter(([field]) => !["position", "slot", "hidden"].includes(field ?? "")),
    );
    const veil = touches("hidden") && { hidden: ship.hidden };
    const position = after.ships[id]?.position;
    const place = token && position && touches("position") && placementAt(token, position);
    if (token && (place || veil)) tokens.push({ _id: token.id, ...place, ...veil });
    if (combatant && ship.slot && (touches("slot") || veil)) {
      const { initiative, defeated, ...system } = structuredClone(ship.slot);
      combatants.push({ _id: combatant.id, initiative, defeated, system, ...veil });
    }
  }
  for (const person of Object.values(after.people)) {
    const actor = actorAt(person.id);
    if (actor) await writeActor(actor, person, pathsUnder("people", person.id));
  }
  const moved = tokens.filter((update) => "x" in update).map(({ _id }) => _id);
  if (tokens.length > 0)
    await stage.scene?.updateEmbeddedDocuments("Token", tokens, { ...RULED, ...unhindered(moved) } as never);
  if (combatants.length > 0)
    await stage.combat?.updateEmbeddedDocuments("Combatant", combatants, { turnEvents: false } as never);
  if (stage.combat && changes.some(({ path }) => path[0] === "order" || path[0] === "selfFlying"))
    await writeOrder(stage.combat, after);
}
