// Reads Actors as vessels and people.
import { memoizeByContent } from "../../engine/memoize.ts";
import { valueAt } from "../../engine/plain-data.ts";
import type { Circumstances, VesselKind } from "../../engine/ruleset.ts";
import type { Options } from "../../engine/state/battle.ts";
import { Html } from "../../engine/state/fields.ts";
import type { Person } from "../../engine/state/person.ts";
import { type Crewed, namedCrewOf, type Vessel } from "../../engine/state/vessel.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { valuesOf } from "../data/documents.ts";
import { isKeyed, storedOf } from "../data/models.ts";
import { hasType, host } from "../host.ts";

declare const ROLE: unique symbol;
export type VesselActor = Actor.Implementation & { [ROLE]: "vessel" };
export type CrewActor = Actor.Implementation & { [ROLE]: "crew" };

function kindAmong(actor: unknown): VesselKind | undefined {
  return actor instanceof Actor ? RULESETS.kinds.find(({ type }) => hasType(actor, type)) : undefined;
}

export function isVessel(actor: unknown): actor is VesselActor {
  return kindAmong(actor) !== undefined;
}

export function kindOf(actor: VesselActor): VesselKind {
  return kindAmong(actor) as VesselKind;
}

/** Whether it is of the kind of vessel that moves on a hex map. */
export function isShip(actor: unknown): actor is VesselActor & { isShip: true } {
  return kindAmong(actor)?.key === "ships";
}

export function isCrew(actor: unknown): actor is CrewActor {
  return actor instanceof Actor && host.crew.isPerson(actor);
}

/** Foundry throws for the UUID of a token's own Actor, or of its Items, once that token has been linked. */
export function documentAt(uuid: string): unknown {
  try {
    return foundry.utils.fromUuidSync(uuid as never, { strict: false });
  } catch {
    return null;
  }
}

/** An Actor of the world or of a token. Anything else, deleted or malformed, is nobody. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const found = /^(Actor|Scene)\./.test(uuid) ? documentAt(uuid) : null;
  return found instanceof Actor ? found : null;
}

/** Foundry keeps embedded Items in no order of their own. */
export function itemsOf(actor: Actor.Implementation, type: string): Item.Implementation[] {
  return actor.items.filter((item) => hasType(item, type)).sort((a, b) => a.sort - b.sort);
}

function withoutNulls(members: unknown): object {
  return Object.fromEntries(Object.entries(members as object).filter(([, member]) => member !== null));
}

/** A document's values of some fields, with its name and picture. */
export function figuresOf<Figures>(
  document: Actor.Implementation | Item.Implementation,
  fields: object,
): Figures {
  const values = valuesOf(fields, storedOf(document));
  for (const name in values) if (isKeyed(document, name)) values[name] = withoutNulls(values[name]);
  return { ...values, name: document.name, img: document.img ?? "" } as Figures;
}

const WEAPON_ITEM_FIELDS = { ...RULESETS.weaponFields, description: Html };

export function weaponOf(item: Item.Implementation): Weapon {
  return figuresOf(item, WEAPON_ITEM_FIELDS);
}

const ALONE: Circumstances = { position: null, played: false, players: () => [] };

function readFigures(actor: VesselActor): Vessel {
  const kind = kindOf(actor);
  const held = (type: string, fields: object): object =>
    Object.fromEntries(itemsOf(actor, type).map((item) => [item.id, figuresOf(item, fields)]));
  const { components } = kind;
  const stored = {
    ...figuresOf<Vessel>(actor, {
      ...kind.fields,
      ...("description" in kind.assembledFields && { description: Html }),
    }),
    ...(components && { [components.key]: held(components.type, components.fields) }),
    ...host.ownSheets?.figures(actor),
    id: actor.uuid,
    hidden: false,
    weapons: held("weapon", WEAPON_ITEM_FIELDS),
    slot: null,
  };
  return stored as Vessel;
}

/** A vessel as its Actor tells it: in no battle, and on no map. It is a copy, which the caller may change. */
export function vesselOf<Kind extends Vessel = Vessel>(actor: VesselActor): Kind {
  return kindOf(actor).assemble(readFigures(actor), ALONE) as Kind;
}

/** All that `figuresOf` reads of a document. */
function contentOf(document: Actor.Implementation | Item.Implementation): unknown[] {
  const { id, name, img, sort, type, _source } = document;
  return [id, name, img, sort, type, _source.system];
}

const knownFigures = memoizeByContent<Vessel>();

/** As `vesselOf`, but its parts are frozen, and are copied again only once the Actor, an Item or a monster's own sheet holds something else. */
export function sharedVesselOf(actor: VesselActor, circumstances = ALONE): Vessel {
  const content = [[actor, ...actor.items].map(contentOf), host.ownSheets?.figures(actor) ?? null];
  const figures = knownFigures(actor, content, () => readFigures(actor));
  return kindOf(actor).assemble(figures, circumstances);
}

/** The posts as the Actor holds them, and not a copy. */
function storedPosts(actor: VesselActor): Crewed["posts"] {
  return withoutNulls(valueAt(actor._source, ["system", "posts"])) as Crewed["posts"];
}

export function crewed(actor: VesselActor): Crewed {
  return { id: actor.uuid, posts: structuredClone(storedPosts(actor)) };
}

export function crewOf(actor: VesselActor): string[] {
  return namedCrewOf({ posts: storedPosts(actor) });
}

export function peopleAt(uuids: readonly string[], options?: Options): Person[] {
  return uuids
    .map(actorAt)
    .filter(isCrew)
    .map((actor) => host.crew.read(actor, options));
}

/** The world's own vessels, and those that exist only as unlinked tokens. */
export function everyVessel(): VesselActor[] {
  // Asking for an unlinked token's Actor builds it, so its base is tested first.
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, baseActor }) => !actorLink && isVessel(baseActor)),
  );
  return [...game.actors, ...unlinked.map(({ actor }) => actor)].filter(isVessel);
}

export function shipsOf(person: CrewActor): VesselActor[] {
  return everyVessel().filter((actor) => crewOf(actor).includes(person.uuid));
}

/** As `actorAt`, but a token that has since been linked gives its Actor in the sidebar. */
export function presentActor(uuid: string): Actor.Implementation | null {
  const token = documentAt(uuid.replace(/(?<=\.Token\.\w+)\.Actor\.\w+$/, ""));
  return token instanceof TokenDocument ? token.actor : actorAt(uuid);
}
