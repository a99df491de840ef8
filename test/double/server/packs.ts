import { readPack as readWhole } from "../../../tools/packs/compile.ts";
import { isGM } from "./permissions.ts";
import {
  byId,
  type Pack,
  type PackMetadata,
  Rejection,
  type Source,
  type WorldData,
  type WriteRequest,
} from "./records.ts";
import { type ChangedRecord, performWrite } from "./writes.ts";

export async function readPack(folder: string): Promise<Source[]> {
  const sources = (await readWhole(folder)) as Source[];
  return sources.filter(({ _key }) => !String(_key).startsWith("!folders!"));
}

/** What a client knows of a pack before it loads any of it. */
export function outline({ metadata, sources }: Pack): object {
  return {
    metadata,
    index: sources.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })),
  };
}

/** The system's packs, under those that the world has made or changed. A pack is known by its name alone. */
export class Packs {
  readonly broken = new Set<string>();

  constructor(
    private readonly shipped: Record<string, Pack>,
    private readonly world: WorldData,
  ) {}

  get all(): Pack[] {
    return Object.values({ ...this.shipped, ...this.world.packs });
  }

  get(name: string): Pack {
    const pack = this.world.packs?.[name] ?? this.shipped[name];
    if (!pack || this.broken.has(name)) throw new Rejection(`The pack ${name} cannot be read.`);
    return pack;
  }

  create(user: Source, metadata: PackMetadata): Pack {
    if (!isGM(user)) throw new Rejection(`User ${String(user.name)} lacks permission to create a pack`);
    if (this.all.some((pack) => pack.metadata.name === metadata.name))
      throw new Rejection(`The pack ${metadata.name} already exists.`);
    return ((this.world.packs ??= {})[metadata.name] = {
      metadata: { ...metadata, packageType: "world" },
      sources: [],
    });
  }

  /** With a pack's default ownership, only a GM writes to it. */
  write(user: Source, collection: string, write: WriteRequest): ChangedRecord[] {
    if (!isGM(user))
      throw new Rejection(`User ${String(user.name)} lacks permission to change ${collection}`);
    const { metadata, sources } = this.get(collection.slice(collection.indexOf(".") + 1));
    const contents = { records: { [metadata.type]: sources }, settings: {}, worldTime: 0 };
    const parent = write.parentUuid && {
      parentUuid: write.parentUuid.replace(`Compendium.${collection}.`, ""),
    };
    const records = performWrite(contents, user, { ...write, ...parent });
    (this.world.packs ??= {})[metadata.name] = { metadata, sources: contents.records[metadata.type] ?? [] };
    return records.map((record) => ({ ...record, before: byId(sources, record.id) }));
  }
}
