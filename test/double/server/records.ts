/** A document as the server stores it, with the few fields that the server itself reads. */
export interface Source {
  _id: string;
  ownership?: Record<string, number>;
  items?: Source[];
  delta?: Partial<Source>;
  [field: string]: unknown;
}

export interface PackMetadata {
  name: string;
  type: string;
  packageType?: "world" | "system" | "module";
  packageName?: string;
}

export interface Pack {
  metadata: PackMetadata;
  sources: Source[];
}

/** Everything that a world keeps between sessions. Settings are JSON texts by key. */
export interface WorldData {
  records: Record<string, Source[]>;
  settings: Record<string, string>;
  worldTime: number;
  /** The world's own packs, and those of the system that have been written to, by name. */
  packs?: Record<string, Pack>;
}

/** A patch without a value removes its key. */
export interface Patch {
  path: string[];
  value?: unknown;
}

export interface Entry {
  id: string;
  data?: Source;
  patches?: Patch[];
}

export interface WriteRequest {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid?: string;
  entries: Entry[];
  options: { pack?: string; combatTurn?: number; worldTime?: { delta?: number } };
}

/** A request that the server turns down, as opposed to a fault in the double. */
export class Rejection extends Error {}

const EMBEDDED: Record<string, string> = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Level: "levels",
  Drawing: "drawings",
  Tile: "tiles",
  Wall: "walls",
  AmbientLight: "lights",
  Region: "regions",
  RegionBehavior: "behaviors",
  Combatant: "combatants",
  TableResult: "results",
  JournalEntryPage: "pages",
};

export const byId = (sources: Source[] | undefined, id: unknown): Source | undefined =>
  sources?.find((source) => source._id === id);

export function siblings(world: WorldData, type: string, parent?: Partial<Source>): Source[] {
  return parent ? ((parent[EMBEDDED[type] ?? type] ??= []) as Source[]) : (world.records[type] ??= []);
}

/** The documents along a UUID, outermost first. An unlinked token's actor is its delta. */
export function chainOf(world: WorldData, uuid = ""): Source[] {
  const chain: Source[] = [];
  for (const [, type = "", id] of uuid.matchAll(/(\w+)\.(\w+)/g)) {
    const parent = chain.at(-1);
    const found = parent && type === "Actor" ? parent.delta : byId(siblings(world, type, parent), id);
    if (!found) throw new Rejection(`${type} "${id}" does not exist!`);
    chain.push(found as Source);
  }
  return chain;
}

/** Within an embedded collection, a step of the path is a child's id. */
function applyPatch(source: Partial<Source>, { path, value }: Patch): void {
  let target: Record<string, unknown> | Source[] = source;
  for (const key of path.slice(0, -1)) {
    const next: unknown = Array.isArray(target) ? byId(target, key) : (target[key] ??= {});
    if (!next) throw new Rejection(`The embedded document "${key}" does not exist!`);
    target = next as Source;
  }
  const key = path.at(-1) ?? "";
  if (Array.isArray(target)) (target as Source[]).push(value as Source);
  else if (value === undefined) delete target[key];
  else target[key] = value;
}

export function applyEntry(world: WorldData, { action, type, parentUuid }: WriteRequest, entry: Entry): void {
  const [root, token, delta] = chainOf(world, parentUuid);
  if (token && !delta) return entry.patches?.forEach((patch) => applyPatch((token.delta ??= {}), patch));

  const sources = siblings(world, type, delta ?? root);
  const inherited = delta && byId(byId(world.records.Actor, token?.actorId)?.items, entry.id);
  if (inherited && !byId(sources, entry.id)) sources.push(structuredClone(inherited));
  const index = sources.findIndex((source) => source._id === entry.id);
  const existing = sources[index]?._tombstone ? undefined : sources[index];

  if (entry.data) {
    // A top-level document that is created again replaces the old one (foundryvtt#9223, #14156).
    if (existing && root)
      throw new Rejection(`The _id ${entry.id} already exists among the ${type} documents.`);
    sources[index < 0 ? sources.length : index] = entry.data;
  } else if (!existing) throw new Rejection(`${type} "${entry.id}" does not exist!`);
  else if (action === "update") entry.patches?.forEach((patch) => applyPatch(existing, patch));
  else if (inherited) sources[index] = { _id: entry.id, _tombstone: true };
  else sources.splice(index, 1);
}
