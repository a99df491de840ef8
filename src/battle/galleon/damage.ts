import { choose } from "../../rules/dice.ts";
import { rollFormula } from "../../rules/formula.ts";
import { AMMUNITION, CARGO_FIRE } from "../../rules/galleon/modules.ts";
import { type Play, record } from "../play.ts";
import { insist } from "../refusal.ts";
import {
  type Compartment,
  compartment,
  compartments,
  exposed,
  isAdrift,
  isDisabled,
  neighbours,
  stateOf,
  works,
} from "./modules.ts";
import type { Galleon } from "./state.ts";

/** One figure to each of these modules, with nothing spilling over. Gives those that it puts out of commission. */
function wound(play: Play, ship: Galleon, parts: readonly Compartment[], points: number): Compartment[] {
  return parts.filter(works).filter(({ id, module: { name, img }, value, max }) => {
    const after = Math.max(0, value - points);
    stateOf(ship, id).damage = max - after;
    record(play, "moduleChanged", ship, { module: name, img, before: value, after: { value: after, max } });
    return after === 0;
  });
}

function checkAmmunition(play: Play, ship: Galleon, deck: Compartment): Compartment[] {
  for (const declared of ship.slot?.declaration.actions ?? []) {
    const { action, status } = declared;
    if (status === "pending" && action.kind === "fire" && action.weapon === deck.module.weapon)
      declared.status = "lost";
  }
  if (deck.state.exploded) return [];
  const face = play.dice(20, "ammunition");
  const blast = face <= AMMUNITION.upTo ? play.dice(AMMUNITION.sides, "damage") : null;
  record(play, "ammunition", ship, { module: deck.module.name, face, blast });
  if (blast === null) return [];
  stateOf(ship, deck.id).exploded = true;
  return wound(play, ship, neighbours(ship, deck), blast);
}

function checkCargo(play: Play, ship: Galleon, { id, module, state }: Compartment): void {
  if (!state.flammable || state.burning) return;
  const face = play.dice(20, "cargo");
  const fire = face <= CARGO_FIRE.upTo;
  record(play, "cargo", ship, {
    module: module.name,
    cargo: state.cargo,
    smuggled: state.smuggled,
    face,
    fire,
  });
  if (fire) Object.assign(stateOf(ship, id), { burning: true, smuggled: false });
}

/** Damage, and all that follows from it. A module is checked only as it goes out, so every chain ends. */
function damage(play: Play, ship: Galleon, parts: readonly Compartment[], points: number): void {
  const wrecks = wound(play, ship, parts, points);
  for (const wreck of wrecks) {
    if (wreck.module.kind === "weapons-deck") wrecks.push(...checkAmmunition(play, ship, wreck));
    if (wreck.module.kind === "cargo-hold") checkCargo(play, ship, wreck);
  }
  const lost = wrecks.map(({ module }) => module.kind);
  const disabled = isDisabled(ship) && (lost.includes("helm") || lost.includes("weapons-deck"));
  if (disabled || (lost.includes("helm") && isAdrift(ship))) record(play, "adrift", ship, { disabled });
}

function drawModule(play: Play, ship: Galleon): Compartment | undefined {
  const parts = exposed(ship);
  const struck = choose(parts, play.dice);
  const among = parts.map(({ module }) => module.name);
  record(play, "moduleDrawn", ship, { among, face: struck ? parts.indexOf(struck) + 1 : null });
  return struck;
}

/** A hit on the module named, or else on one that a die picks. */
export function hitModule(play: Play, ship: Galleon, moduleId: string | undefined, formula: string): void {
  const struck = moduleId === undefined ? drawModule(play, ship) : insist(compartment(ship, moduleId));
  if (!struck) return;
  const roll = rollFormula(formula, play.dice, "damage");
  const total = Math.max(0, roll.total);
  record(play, "damage", ship, { unit: "hitPoints", rolls: [roll], modifiers: [], total });
  damage(play, ship, [struck], total);
}

/** The fires that are alight as a round ends. One that they start burns from the next. */
export function burn(play: Play, ship: Galleon): void {
  for (const hold of compartments(ship).filter(({ state }) => state.burning)) {
    const face = play.dice(CARGO_FIRE.sides, "damage");
    record(play, "blaze", ship, { module: hold.module.name, face });
    damage(play, ship, neighbours(ship, hold), face);
  }
}
