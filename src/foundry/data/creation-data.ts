// The engine's state as Foundry creation data. It needs no Foundry, so the pack build uses it too.
import { FORMAT } from "../../engine/migrate.ts";
import { valueAt } from "../../engine/plain-data.ts";
import type { VesselKind } from "../../engine/ruleset.ts";
import type { Feat, Person } from "../../engine/state/person.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { asset } from "../../ui/assets.ts";
import { DOCUMENT_FIELDS, valuesOf } from "./documents.ts";

/** Foundry's `CONST.TOKEN_DISPLAY_MODES` and `CONST.SORT_INTEGER_DENSITY`. */
const SHOWN = { onHover: 30, toOwners: 40 } as const;
export const SORT_STEP = 100_000;

interface Pictured {
  name: string;
  img: string;
  description?: string | undefined;
}

export interface DocumentData {
  /** Our own name for it, which a host may have to prefix. */
  type: string;
  name: string;
  /** Left out, Foundry picks its default picture. */
  img?: string;
  system: object;
  items?: DocumentData[];
  prototypeToken?: object;
}

/** The engine knows a feat only by its kind and family. */
export interface FeatWords {
  name: string;
  description?: string;
}

/** The description is HTML. */
export function documentData(
  type: string,
  thing: Pictured,
  description = thing.description ?? "",
): DocumentData {
  const fields = DOCUMENT_FIELDS.Actor[type] ?? DOCUMENT_FIELDS.Item[type] ?? {};
  const system = valuesOf(fields, { artRotation: 0, ...thing, format: FORMAT, description });
  return { type, name: thing.name, ...(thing.img && { img: thing.img }), system };
}

function tokenData({ name, img }: Pictured, bar: string | null, actorLink: boolean): object {
  return {
    name,
    texture: img ? { src: img } : {},
    width: 1,
    height: 1,
    actorLink,
    displayName: SHOWN.onHover,
    displayBars: SHOWN.toOwners,
    bar1: { attribute: bar },
  };
}

export function featData(feat: Feat, { name, description }: FeatWords): DocumentData {
  return documentData("feat", { ...feat, name, img: asset(`feats/${feat.kind}`) }, description);
}

/** The collections of a vessel whose members are Items. */
export function itemCollections({ components }: VesselKind): { key: string; type: string }[] {
  return [...(components ? [components] : []), { key: "weapons", type: "weapon" }];
}

/**
 * Posts and loading refer to a weapon or a component by its key, which becomes its Item's `_id`: so the keys must
 * be Foundry ids. Named crew are stored as given, so they must be UUIDs.
 */
export function vesselData(
  kind: VesselKind,
  vessel: Vessel,
  description?: string,
  itemDescriptions: Record<string, string> = {},
): DocumentData {
  const { type, bar } = kind;
  const items = itemCollections(kind).flatMap((held) =>
    Object.entries(valueAt(vessel, [held.key]) as Record<string, Pictured>).map(([_id, thing], index) => ({
      _id,
      sort: (index + 1) * SORT_STEP,
      ...documentData(held.type, thing, itemDescriptions[_id]),
    })),
  );
  return {
    ...documentData(type, vessel, description),
    items,
    prototypeToken: tokenData(vessel, bar ?? null, false),
  };
}

export function crewData(
  person: Person,
  wordsFor: (feat: Feat) => FeatWords,
  description?: string,
): DocumentData {
  return {
    ...documentData("crew", person, description),
    items: person.feats.map((feat) => featData(feat, wordsFor(feat))),
    prototypeToken: tokenData(person, "hitPoints", true),
  };
}

/** The same data under the names that Foundry has for our types. */
export function withTypeNames<Data extends DocumentData>(
  data: Data,
  typeName: (type: string) => string,
): Data {
  const items = data.items?.map((item) => withTypeNames(item, typeName));
  return { ...data, type: typeName(data.type), ...(items && { items }) };
}
