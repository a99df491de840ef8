// Rebuilds a ship's Actor to a design, keeping all that has happened to it.
import { changesBetween } from "../../engine/history/changes.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import { takeConstruction, weaponChanges } from "../../import/refit.ts";
import { manPost } from "../../rulesets/3e/crew/seating.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { documentData, SORT_STEP, withTypeNames } from "../data/creation-data.ts";
import { valuesOf } from "../data/documents.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
import { type VesselActor, vesselOf, weaponOf } from "../store/actors.ts";
import { editShip, editsSaved } from "../store/edit.ts";

/** Foundry skips a write that a hook has stopped, and says nothing. */
function check(isDone: boolean): void {
  if (!isDone) throw new Error(t("Importer.stopped"));
}

function differ(before: object, after: object): boolean {
  return changesBetween(before, after).length > 0;
}

async function writeConstruction(actor: VesselActor, design: Ship): Promise<void> {
  await editShip(actor, (ship) => takeConstruction(ship, design));
  const [stored, wanted] = [vesselOf<Ship>(actor), vesselOf<Ship>(actor)];
  takeConstruction(wanted, design);
  check(!differ(stored, wanted));
}

/** A weapon that stays takes the design's figures, and keeps its picture, its description and any enchantment. */
async function updateWeapons(actor: VesselActor, kept: readonly [string, Weapon, number][]): Promise<void> {
  const updates = kept.flatMap(([_id, weapon, sort]) => {
    const item = actor.items.get(_id);
    if (!item) return [];
    const own = weaponOf(item);
    const wanted = { ...weapon, img: own.img, bonus: weapon.bonus || own.bonus };
    const system = structuredClone(valuesOf(RULESETS.weaponFields, wanted));
    return differ(own, wanted) || item.sort !== sort ? { _id, name: weapon.name, sort, system } : [];
  });
  if (updates.length === 0) return;
  check((await actor.updateEmbeddedDocuments("Item", updates as never))?.length === updates.length);
}

/**
 * Gives a ship the construction figures and the weapons of `design`, a freshly built ship. Its name, picture,
 * ownership, damage, crew, conditions and other Items stay, and so does any figure that is null in the design.
 * It throws if a write is stopped. Weapons are removed last, so that loses nothing, and a second call finishes the job.
 */
export async function rebuildShip(actor: VesselActor, design: Ship): Promise<void> {
  await editsSaved();
  const { mounted, goneIds } = weaponChanges(vesselOf<Ship>(actor), design);
  const kept: [string, Weapon, number][] = [];
  const added: object[] = [];
  for (const [at, { weapon, keptId }] of mounted.entries()) {
    const sort = (at + 1) * SORT_STEP;
    if (keptId !== undefined) kept.push([keptId, weapon, sort]);
    else
      added.push({ ...withTypeNames(documentData("weapon", structuredClone(weapon)), host.typeName), sort });
  }

  await writeConstruction(actor, design);
  await updateWeapons(actor, kept);
  const made = added.length > 0 ? ((await actor.createEmbeddedDocuments("Item", added as never)) ?? []) : [];
  check(made.length === added.length);
  // The hooks in mounts.ts send a removed weapon's crew to the deck.
  if (goneIds.length > 0) await actor.deleteEmbeddedDocuments("Item", goneIds);
  // Only now are those hands free to work the new weapons.
  await editShip(actor, (ship, rules) => {
    for (const { id } of made) if (id) manPost(ship, id, rules);
  });
  check(!goneIds.some((id) => actor.items.has(id)));
}
