import { record } from "../../engine/context.ts";
import { choose } from "../../engine/dice/dice.ts";
import { rollFormula } from "../../engine/dice/formula.ts";
import { orRefuse } from "../../engine/refusal.ts";
import type { CommandContext } from "../../engine/ruleset.ts";
import {
  type Compartment,
  compartment,
  compartments,
  exposed,
  isAdrift,
  isDisabled,
  neighbours,
  setHitPoints,
  stateOf,
  works,
} from "./modules.ts";
import type { Galleon } from "./state.ts";
import { AMMUNITION, CARGO_FIRE } from "./tables.ts";

/** One figure to each of these modules, with nothing spilling over. Gives those that it puts out of commission. */
function wound(
  context: CommandContext,
  ship: Galleon,
  parts: readonly Compartment[],
  points: number,
): Compartment[] {
  const working = parts.filter(works);
  for (const part of working) setHitPoints(context, ship, part, Math.max(0, part.value - points));
  return working.filter(({ value }) => value <= points);
}

function checkAmmunition(context: CommandContext, ship: Galleon, deck: Compartment): Compartment[] {
  for (const declared of ship.slot?.declaration.actions ?? []) {
    const { action, status } = declared;
    if (status === "pending" && action.kind === "fire" && action.weapon === deck.module.weapon)
      declared.status = "lost";
  }
  if (deck.state.exploded) return [];
  const face = context.dice(20, "ammunition");
  const blast = face <= AMMUNITION.upTo ? context.dice(AMMUNITION.sides, "damage") : null;
  record(context, "ammunition", ship, { module: deck.module.name, moduleId: deck.id, face, blast });
  if (blast === null) return [];
  stateOf(ship, deck.id).exploded = true;
  return wound(context, ship, neighbours(ship, deck), blast);
}

function checkCargo(context: CommandContext, ship: Galleon, { id, module, state }: Compartment): void {
  if (!state.flammable || state.burning) return;
  const face = context.dice(20, "cargo");
  const fire = face <= CARGO_FIRE.upTo;
  record(context, "cargo", ship, {
    module: module.name,
    cargo: state.cargo,
    smuggled: state.smuggled,
    face,
    fire,
  });
  if (fire) Object.assign(stateOf(ship, id), { burning: true, smuggled: false });
}

/** Damage, and all that follows from it. A module is checked only as it goes out, so every chain ends. */
function damage(context: CommandContext, ship: Galleon, parts: readonly Compartment[], points: number): void {
  const wrecks = wound(context, ship, parts, points);
  for (const wreck of wrecks) {
    if (wreck.module.kind === "weapons-deck") wrecks.push(...checkAmmunition(context, ship, wreck));
    if (wreck.module.kind === "cargo-hold") checkCargo(context, ship, wreck);
  }
  const lost = wrecks.map(({ module }) => module.kind);
  const disabled = isDisabled(ship) && (lost.includes("helm") || lost.includes("weapons-deck"));
  if (disabled || (lost.includes("helm") && isAdrift(ship))) record(context, "adrift", ship, { disabled });
}

function drawModule(context: CommandContext, ship: Galleon): Compartment | undefined {
  const parts = exposed(ship);
  const struck = choose(parts, context.dice);
  const among = parts.map(({ module }) => module.name);
  record(context, "moduleDrawn", ship, { among, face: struck ? parts.indexOf(struck) + 1 : null });
  return struck;
}

/** A hit on the module named, or else on one that a die picks. */
export function hitModule(
  context: CommandContext,
  ship: Galleon,
  moduleId: string | undefined,
  formula: string,
  attackersDice = context.dice,
): void {
  const struck = moduleId === undefined ? drawModule(context, ship) : orRefuse(compartment(ship, moduleId));
  if (!struck) return;
  const roll = rollFormula(formula, attackersDice, "damage");
  const total = Math.max(0, roll.total);
  record(context, "damage", ship, { unit: "hitPoints", rolls: [roll], modifiers: [], total });
  damage(context, ship, [struck], total);
}

/** The fires that are alight as a round ends. One that they start burns from the next. */
export function burn(context: CommandContext, ship: Galleon): void {
  for (const hold of compartments(ship).filter(({ state }) => state.burning)) {
    const face = context.dice(CARGO_FIRE.sides, "damage");
    record(context, "blaze", ship, { module: hold.module.name, moduleId: hold.id, face });
    damage(context, ship, neighbours(ship, hold), face);
  }
}
