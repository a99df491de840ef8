// Makes a vessel's Items match what a command has done to its weapons and its cargo.
import { omit } from "es-toolkit";
import { valueAt } from "../../engine/plain-data.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import { documentData, itemCollections, SORT_STEP } from "../data/creation-data.ts";
import { host } from "../host.ts";
import { kindOf, type VesselActor } from "./actors.ts";
import { allAccepted, RULED } from "./ruled.ts";

interface ItemWrites {
  created: object[];
  updated: object[];
  deleted: string[];
}

function itemWrites(actor: VesselActor, after: Vessel, paths: readonly string[][]): ItemWrites {
  const writes: ItemWrites = { created: [], updated: [], deleted: [] };
  let sort = Math.max(0, ...actor.items.map((item) => item.sort));
  for (const { key, type } of itemCollections(kindOf(actor))) {
    for (const _id of new Set(paths.flatMap(([field, id]) => (field === key && id) || []))) {
      const thing = structuredClone(valueAt(after, [key, _id])) as Weapon | undefined;
      if (!thing) {
        if (actor.items.has(_id)) writes.deleted.push(_id);
        continue;
      }
      // A picture that Foundry filled in would differ from the history's, and stop an undo.
      const data = { _id, ...documentData(type, thing), type: host.typeName(type), img: thing.img || null };
      // The rules do not read every Item's description, and one that they have not read must stay as it is.
      const system =
        thing.description === undefined ? omit(data.system, ["description" as never]) : data.system;
      if (actor.items.has(_id)) writes.updated.push({ _id, name: data.name, img: data.img, system });
      else writes.created.push({ ...data, sort: (sort += SORT_STEP) });
    }
  }
  return writes;
}

/** Deletes last, so that a write which is stopped has lost nothing. */
export async function writeItems(
  actor: VesselActor,
  after: Vessel,
  paths: readonly string[][],
): Promise<void> {
  const { created, updated, deleted } = itemWrites(actor, after, paths);
  if (created.length > 0)
    await allAccepted(
      created,
      actor.createEmbeddedDocuments("Item", created as never, { ...RULED, keepId: true } as never),
    );
  if (updated.length > 0)
    await allAccepted(
      updated,
      actor.updateEmbeddedDocuments("Item", updated as never, { ...RULED } as never),
    );
  if (deleted.length > 0)
    await allAccepted(deleted, actor.deleteEmbeddedDocuments("Item", deleted, { ...RULED } as never));
}
