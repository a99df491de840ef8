// Ties a creature to the host's Actor that it was made from, whose hit points are the only ones that count.
import * as v from "valibot";
import { includes, valueAt } from "../../../engine/plain-data.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { type ActorUpdate, flagOf, host, type OwnSheets, withFlags } from "../../host.ts";
import { isReferee } from "../../referee/election.ts";
import { refresh, watchBelongings } from "../../refresh.ts";
import { actorAt, isShip, type VesselActor, vesselOf } from "../../store/actors.ts";
import { combatantOf } from "../../store/battle-documents.ts";
import { queued } from "../../store/edit.ts";
import { commandWritten } from "../../store/history.ts";
import { armourRatingOf, monsterOf } from "./creature.ts";

const TieFlag = v.object({
  sheet: v.string(),
  /** The creature's own UUID. A copy has another, so it never wounds the sheet of its original. */
  creature: v.string(),
  /** Whether the module has marked the sheet as dead, and so must take the mark off when it is healed. */
  isMarked: v.boolean(),
});

export function tieFlags(sheet: string, creature: string): object {
  return withFlags({ monster: { sheet, creature, isMarked: false } });
}

function tieOf(creature: Actor.Implementation): v.InferOutput<typeof TieFlag> | null {
  const tie = flagOf(creature, "monster");
  return v.is(TieFlag, tie) && tie.creature === creature.uuid ? tie : null;
}

function sheetOf(creature: Actor.Implementation): Actor.Implementation | null {
  const tie = tieOf(creature);
  return tie && actorAt(tie.sheet);
}

export function creatureTiedTo({ uuid }: Actor.Implementation): VesselActor | undefined {
  const found: unknown = game.actors.find((one) => tieOf(one)?.sheet === uuid);
  return isShip(found) ? found : undefined;
}

function figures(creature: Actor.Implementation): Partial<Ship> | null {
  const sheet = sheetOf(creature);
  if (!sheet) return null;
  const person = host.crew.read(sheet);
  const monster = monsterOf(person);
  // The GM has marked it dead by hand, whatever hit points it has left.
  if (person.incapacity === "dead" && !tieOf(creature)?.isMarked)
    monster.hitPoints.value = Math.min(0, monster.hitPoints.value);
  return { monster, armourRating: armourRatingOf(monster) };
}

function updates(
  creature: Actor.Implementation,
  { monster }: Ship,
  paths: readonly string[][],
): ActorUpdate[] {
  const sheet = sheetOf(creature);
  const own = paths.filter(([field]) => field === "monster").map((path) => path.slice(1));
  return sheet && monster && own.length > 0
    ? host.crew.updates(sheet, { ...host.crew.read(sheet), ...monster }, own)
    : [];
}

export const OWN_SHEETS: OwnSheets = { sheetOf, figures, updates };

/** The flag is set before the status and cleared after it, so that our own mark is never taken for the GM's. */
async function markDeath(creature: VesselActor, sheet: Actor.Implementation): Promise<void> {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const isDown = host.crew.read(sheet).hitPoints.value <= 0;
  if (isDown === tieOf(creature)?.isMarked) return;
  const note = (): Promise<unknown> => creature.update(withFlags({ monster: { isMarked: isDown } }));
  if (isDown) await note();
  if (sheet.statuses.has(DEFEATED) !== isDown)
    await sheet.toggleStatusEffect(DEFEATED, { active: isDown, overlay: true });
  if (!isDown) await note();
}

/** Stores what the sheet says in the creature, for its token's bar and for the day that the sheet is deleted. */
async function catchUp(creature: VesselActor): Promise<void> {
  await commandWritten(creature.uuid);
  if (!game.actors.has(creature.id ?? "")) return;
  const { monster, hull, armourRating } = vesselOf<Ship>(creature);
  const system = { monster, hull, armourRating };
  const [wasSlain, isSlain] = [valueAt(creature._source.system, ["hull", "value"]) === 0, hull.value === 0];
  if (!includes(creature._source.system, system)) await creature.update({ system } as never);
  for (const combat of wasSlain === isSlain ? [] : game.combats.contents)
    await combatantOf(combat, creature.uuid)?.update({ defeated: isSlain });
  const sheet = sheetOf(creature);
  if (sheet) await markDeath(creature, sheet);
}

function onChange(changed: unknown): void {
  if (!(changed instanceof Actor) || changed.isToken) return;
  const isMonster = isShip(changed) && !changed.pack && !!valueAt(changed._source.system, ["monster"]);
  const creature = isMonster ? changed : (changed.type as string) === "npc" && creatureTiedTo(changed);
  if (!creature) return;
  refresh();
  if (isReferee()) void queued(() => catchUp(creature));
}

export function followOwnSheets(): void {
  Hooks.on("updateActor", onChange);
  watchBelongings(onChange);
}
