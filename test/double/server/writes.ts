import { isGM, OWNER, playerMay } from "./permissions.ts";
import {
  applyEntry,
  byId,
  chainOf,
  type Entry,
  Rejection,
  type Source,
  type WorldData,
  type WriteRequest,
} from "./records.ts";

/** A top-level document as it now stands; one without data is gone. */
export interface ChangedRecord {
  type: string;
  id: string;
  data: Source | undefined;
  /** Given for a pack's document, which a client may not have loaded. */
  before?: Source | undefined;
}

const activates = ({ data, patches }: Entry): boolean =>
  data?.active === true || Boolean(patches?.some(({ path, value }) => path[0] === "active" && value));

/** Applies the whole request or none of it, and returns the records that clients must take anew. */
export function performWrite(world: WorldData, user: Source, write: WriteRequest): ChangedRecord[] {
  const { action, type, parentUuid, entries, options } = write;
  const [rootType = type, rootId] = parentUuid?.split(".") ?? [];
  const ids = new Set(rootId ? [rootId] : entries.map(({ id }) => id));
  const mayChange = ({ _id }: Source): boolean => ids.has(_id) || type === "Scene";
  const sources = (world.records[rootType] ?? []).map((one) => (mayChange(one) ? structuredClone(one) : one));
  const draft = { ...world, records: { ...world.records, [rootType]: sources } };

  for (const entry of entries) {
    if (!isGM(user) && !playerMay(draft, user, write, entry)) {
      throw new Rejection(`User ${String(user.name)} lacks permission to ${action} ${type} [${entry.id}]`);
    }
    if (entry.data?.ownership && !parentUuid) entry.data.ownership[user._id] = OWNER;
    applyEntry(draft, write, entry);
    if (type !== "Scene" || !activates(entry)) continue;
    for (const scene of sources.filter(({ _id, active }) => active && _id !== entry.id)) {
      scene.active = false;
      ids.add(scene._id);
    }
  }
  const [combat] = type === "Combatant" ? chainOf(draft, parentUuid) : [];
  if (combat && options.combatTurn !== undefined) combat.turn = options.combatTurn;

  world.records = draft.records;
  return [...ids].map((id) => ({ type: rootType, id, data: byId(sources, id) }));
}
