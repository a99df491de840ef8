// Turns one of a game system's Items, with its contents, into a lot of cargo and back. It needs no Foundry.
import { clamp, escape, omit, sumBy } from "es-toolkit";
import * as v from "valibot";
import { hasSameWords } from "../../engine/history/still-stands.ts";
import { isRecord, valueAt } from "../../engine/plain-data.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { Text } from "../../engine/state/fields.ts";
import { toCopper } from "../../rulesets/3e/campaign/prices.ts";
import type { Cargo } from "../../rulesets/3e/state/campaign.ts";
import { goodsName, gp, POUNDS_PER_TON } from "../../rulesets/3e/views/campaign/amounts.ts";
import type { Translate } from "../../ui/i18n.ts";
import { copperIn } from "./coins.ts";
import type { GoodsAdapter, ItemData } from "./goods-adapter.ts";

/** As much of a Foundry Item as is needed here. */
export interface HostItem extends ItemData {
  uuid: string;
  img: string | null;
  pack: string | null;
  toObject(): object;
}

/** An Item, and the Items that name it as their container. */
export interface ItemTree {
  item: HostItem;
  contents: ItemTree[];
}

/** An Item's stored data with nothing that tells where it was. */
export interface Packed extends ItemData {
  effects: { origin?: unknown }[];
  contents: Packed[];
}

const PackedSchema: v.GenericSchema<unknown, Packed> = v.looseObject({
  name: v.string(),
  type: v.string(),
  system: v.looseObject({}),
  effects: v.array(v.looseObject({})),
  contents: v.array(v.lazy(() => PackedSchema)),
});

/** Stands for an Item's own UUID in the origins of its effects, since it comes out with another. */
const SELF = "{item}";

export function quantityOf({ system }: ItemData): number {
  return Math.max(0, Math.floor(Number(valueAt(system, ["quantity"]) ?? 1)) || 0);
}

export function withQuantity<Data extends ItemData>(data: Data, quantity: number): Data {
  return { ...data, system: { ...data.system, quantity } };
}

function withOrigins(effects: Packed["effects"], from: string, to: string): Packed["effects"] {
  return effects.map(({ origin, ...effect }) => ({
    ...effect,
    origin: typeof origin === "string" && origin.startsWith(from) ? to + origin.slice(from.length) : origin,
  }));
}

/** Foundry's bookkeeping is left out, except for the compendium entry that the Item came from. */
export function packedData(adapter: GoodsAdapter, stored: object, uuid: string, isInPack = false): Packed {
  const { _id, _stats, folder, sort, ownership, ...rest } = structuredClone(stored) as Record<
    string,
    unknown
  >;
  const data = rest as unknown as Omit<Packed, "effects"> & { effects?: { _stats?: unknown }[] };
  adapter.putAway(data.system as Record<string, unknown>);
  const effects = (data.effects ?? []).map((effect) => omit(effect, ["_stats"]));
  const compendiumSource = isInPack ? uuid : valueAt(_stats, ["compendiumSource"]);
  return {
    ...data,
    ...(!!compendiumSource && { _stats: { compendiumSource } }),
    effects: withOrigins(effects, uuid, SELF),
    contents: [],
  };
}

export function packed(adapter: GoodsAdapter, { item, contents }: ItemTree): Packed {
  const data = packedData(adapter, item.toObject(), item.uuid, !!item.pack);
  return { ...data, contents: contents.map((inner) => packed(adapter, inner)) };
}

/** What a lot holds, or null if its data has been damaged. */
export function packedIn({ item }: Pick<Cargo, "item">): Packed | null {
  try {
    return v.parse(PackedSchema, JSON.parse(item?.data ?? ""));
  } catch {
    return null;
  }
}

/** The data for creating an Item and its contents, by their new UUIDs. */
export function unpacked(
  adapter: GoodsAdapter,
  { contents, ...data }: Packed,
  newUuid: () => string,
  container?: string,
): [uuid: string, data: object][] {
  const uuid = newUuid();
  const inside = container && adapter.containerField && { [adapter.containerField]: container };
  const own = {
    ...data,
    system: { ...data.system, ...inside },
    effects: withOrigins(data.effects, SELF, uuid),
  };
  const id = uuid.split(".").at(-1);
  return [[uuid, own], ...contents.flatMap((inner) => unpacked(adapter, inner, newUuid, id))];
}

/** Fields that a game system fills in by itself as it creates an Item. */
const FILLED_IN = ["identifier", "identifiedName", "_stats"];

/** Whether stored data has all that was given. The server may have rewritten its HTML, and others may have added fields. */
export function isAsGiven(stored: unknown, given: unknown, key = ""): boolean {
  if (FILLED_IN.includes(key)) return true;
  if (typeof stored === "string" && typeof given === "string")
    return stored === given || (/[<&]/.test(stored + given) && hasSameWords(stored, given));
  if (!isRecord(stored) || !isRecord(given)) return (stored ?? null) === (given ?? null);
  const isCollection = Array.isArray(given) || key === "items";
  if (isCollection && Object.keys(stored).length !== Object.keys(given).length) return false;
  return Object.entries(given).every(([name, part]) => isAsGiven(stored[name], part, name));
}

export function areAlike(one: Packed, other: Packed): boolean {
  return isAsGiven(one, other) && isAsGiven(other, one);
}

/** One piece with its contents. `resale` is in gp, and `lines` list the contents that players may know of. */
interface Totals {
  name: string;
  pounds: number;
  gold: number;
  resale: number;
  isUnidentified: boolean;
  lines: string[];
}

type Appraised = { item: ItemData; contents: Appraised[] };

function listOf(lines: string[]): string {
  return lines.length > 0 ? `<ul>${lines.map((line) => `<li>${line}</li>`).join("")}</ul>` : "";
}

function totalsOf(t: Translate, adapter: GoodsAdapter, { item, contents }: Appraised): Totals {
  const own = adapter.appraise(item);
  const nested = (adapter.nested?.(item) ?? []).map((one) => ({ item: one, contents: [] }));
  const inside = [...contents, ...nested].map((one) => ({
    ...totalsOf(t, adapter, one),
    quantity: quantityOf(one.item),
  }));
  // An unidentified container hides what is in it.
  const known = own.isUnidentified ? [] : inside;
  const coin = own.isUnidentified ? 0 : copperIn(adapter.coinage(), valueAt(item.system, ["currency"])) / 100;
  const sum = (all: typeof inside, figure: "pounds" | "gold" | "resale"): number =>
    sumBy(all, (one) => one[figure] * one.quantity);
  return {
    name: own.name || t("Loot.unidentifiedItem"),
    pounds: own.pounds + (own.hidesWeight ? 0 : sum(inside, "pounds")),
    gold: own.gold + coin + sum(known, "gold"),
    resale: own.gold / (own.sellsInFull ? 1 : 2) + coin + sum(known, "resale"),
    isUnidentified: own.isUnidentified || inside.some((one) => one.isUnidentified),
    lines: [
      ...known.map((one) => escape(goodsName(t, one)) + listOf(one.lines)),
      ...(coin > 0 ? [escape(t("Loot.inCoin", { gold: gp(t, toCopper(coin)) }))] : []),
    ],
  };
}

/** A stack of containers that share their contents cannot be split, so it counts as one piece. */
export function piecesOf(adapter: GoodsAdapter, tree: ItemTree): number {
  const isFilled = tree.contents.length > 0 || (adapter.nested?.(tree.item).length ?? 0) > 0;
  const hasCoin = copperIn(adapter.coinage(), valueAt(tree.item.system, ["currency"])) > 0;
  return isFilled || hasCoin ? 1 : quantityOf(tree.item);
}

/** A whole stack as a lot of cargo. Its name, price and description are those that players may know. */
export function lotOf(t: Translate, adapter: GoodsAdapter, system: string, tree: ItemTree): Cargo {
  const { name, pounds, gold, resale, isUnidentified, lines } = totalsOf(t, adapter, tree);
  const quantity = piecesOf(adapter, tree);
  const piece = withQuantity(packed(adapter, tree), quantity === 1 ? quantityOf(tree.item) || 1 : 1);
  const contents = lines.length > 0 ? `<h3>${escape(t("Loot.contents"))}</h3>${listOf(lines)}` : "";
  const rounded = (figure: number, most: number): number => Number(clamp(figure, 0, most).toPrecision(12));
  return {
    name: name.slice(0, 200).trim(),
    img: v.is(Text, tree.item.img) ? tree.item.img : "",
    quantity,
    tons: rounded(pounds / POUNDS_PER_TON, BOUNDS.hold.max),
    price: rounded(gold, BOUNDS.gold.max),
    ammunition: null,
    description: contents + adapter.appraise(tree.item).description,
    item: {
      system,
      data: JSON.stringify(piece),
      resale: gold > 0 ? clamp(resale / gold, 0, 1) : 1,
      unidentified: isUnidentified,
    },
  };
}
