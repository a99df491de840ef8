// Reads the game system's characters and Items for the commands that move their belongings.
import { sumBy } from "es-toolkit";
import { isRecord, valueAt } from "../../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import type { Belongings, Holder } from "../../rulesets/3e/campaign/belongings.ts";
import { type Cargo, LONGEST_ITEM } from "../../rulesets/3e/state/campaign.ts";
import { unlinkedShipsOf } from "../crew/service.ts";
import { host, ownType } from "../host.ts";
import { t } from "../i18n.ts";
import { actorAt, isShip, vesselOf } from "../store/actors.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { copperIn } from "./coins.ts";
import type { GoodsAdapter } from "./goods-adapter.ts";
import { areAlike, type HostItem, type ItemTree, lotOf, packedIn } from "./packing.ts";

export type HostDocument = Item.Implementation & HostItem;

/** An Actor of the game system's own, in the world. */
export function holderAt(uuid: string): Actor.Implementation | null {
  const actor = actorAt(uuid);
  return actor && !ownType(actor) ? actor : null;
}

export function purseOf(actor: Actor.Implementation, field: string): unknown {
  return valueAt(actor._source, ["system", field]);
}

/** The worth of all the coin in a character's stored data, or in a part of it. */
export function copperOf(adapter: GoodsAdapter, data: object | null): number {
  return sumBy(adapter.purses, (field) => copperIn(adapter.coinage(), valueAt(data, ["system", field])));
}

function holderOf(adapter: GoodsAdapter, actor: Actor.Implementation, ship: unknown): Holder {
  const { name } = actor;
  const isCopied = isShip(ship) && unlinkedShipsOf(ship).length > 0;
  const copied = isCopied ? refusal("Loot.hasTokens", { ship: ship.name }) : null;
  return {
    name,
    gold: isRecord(purseOf(actor, adapter.purses[0])) ? copperOf(adapter, actor._source) / 100 : null,
    refusal: adapter.isTransformed?.(actor) ? refusal("Loot.transformed", { name }) : copied,
  };
}

/** The Items that name this one as their container. */
export function contentsOf<Held extends Item.Implementation>(
  { containerField }: GoodsAdapter,
  { id }: { id: string | null },
  siblings: readonly Held[],
): Held[] {
  return containerField
    ? siblings.filter((one) => valueAt(one._source, ["system", containerField]) === id)
    : [];
}

/** Each Item is taken out of `siblings` as it is found, so that two containers that name each other do not loop. */
export function treeOf(
  adapter: GoodsAdapter,
  item: HostDocument,
  siblings: readonly Item.Implementation[],
): ItemTree {
  const others = siblings.filter(({ id }) => id !== item.id) as HostDocument[];
  const contents = adapter.isContainer(item) ? contentsOf(adapter, item, others) : [];
  const byName = contents.sort((a, b) => a._source.name.localeCompare(b._source.name));
  return { item, contents: byName.map((inner) => treeOf(adapter, inner, others)) };
}

async function siblingsOf(adapter: GoodsAdapter, item: HostDocument): Promise<Item.Implementation[]> {
  if (item.parent) return item.parent.items.contents;
  if (!item.pack) return game.items.contents;
  const needsThem = adapter.containerField && adapter.isContainer(item);
  return ((needsThem && (await game.packs.get(item.pack)?.getDocuments())) || []) as Item.Implementation[];
}

/**
 * If the hold has a lot of the same Item, gives the new lot that one's data, so that the two merge.
 * Their data could otherwise differ, because the server rewrites HTML as it stores it.
 */
function likeThoseAboard(lot: Cargo, ship: unknown): Cargo {
  const own = packedIn(lot);
  const aboard = isShip(ship) ? Object.values(vesselOf<Ship>(ship).cargo) : [];
  const like = aboard.find((one) => {
    const other = one.name === lot.name && packedIn(one);
    return own && other && areAlike(own, other);
  });
  return like?.item && lot.item ? { ...lot, item: { ...lot.item, data: like.item.data } } : lot;
}

async function asCargo(adapter: GoodsAdapter, item: HostDocument, ship: unknown): Promise<Cargo | Refusal> {
  if (ownType(item) || !adapter.isPhysical(item)) return refusal("Loot.notPhysical", { name: item.name });
  // In pf1 a container's contents are no documents of their own, and cannot be deleted as such.
  if (item.parent && !item.pack && item.parent.items.get(item.id ?? "") !== item)
    return refusal("Loot.inContainer");
  const lot = lotOf(t, adapter, game.system.id, treeOf(adapter, item, await siblingsOf(adapter, item)));
  const isTooLarge = (lot.item?.data.length ?? 0) > LONGEST_ITEM;
  return isTooLarge ? refusal("Loot.tooLarge", { name: lot.name }) : likeThoseAboard(lot, ship);
}

async function offerOf(adapter: GoodsAdapter, uuid: string, ship: unknown): Promise<Belongings["offered"]> {
  const item: unknown = await Promise.resolve()
    .then(() => foundry.utils.fromUuid(uuid as never))
    .catch(() => null);
  if (!(item instanceof Item)) return undefined;
  const lot = await asCargo(adapter, item as HostDocument, ship);
  const isTooMany = !isRefusal(lot) && lot.quantity > BOUNDS.quantity.max;
  return {
    holder: item.pack ? null : (item.parent?.uuid ?? null),
    lot: isTooMany ? refusal("Loot.tooMany", { name: lot.name, most: BOUNDS.quantity.max }) : lot,
  };
}

/** What the rules need to know in order to move the belongings of these people, or this Item, to or from a ship. */
export async function readBelongings(
  shipId: string,
  people: readonly string[],
  itemUuid?: string,
): Promise<Belongings | undefined> {
  const adapter = host.goods;
  if (!adapter) return undefined;
  const ship = actorAt(shipId);
  const offered = itemUuid === undefined ? undefined : await offerOf(adapter, itemUuid, ship);
  const actors = [...people, offered?.holder ?? ""].flatMap((uuid) => holderAt(uuid) ?? []);
  return {
    system: game.system.id,
    holders: Object.fromEntries(actors.map((actor) => [actor.uuid, holderOf(adapter, actor, ship)])),
    ...(offered && { offered }),
  };
}
