// Refuses to take back a move of Items or coin where that would double or destroy something.
import { includes, valueAt } from "../../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import { type DocumentChange, isCreation, isDeletion, netDocuments } from "../../referee/documents.ts";
import type { HistoryEntry } from "../../referee/history.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { host } from "../host.ts";
import { actorAt, documentAt } from "../store/actors.ts";
import { addressOf } from "../store/documents.ts";
import type { GoodsAdapter } from "./goods-adapter.ts";
import { contentsOf, type HostDocument } from "./holders.ts";
import { isAsGiven, packedData } from "./packing.ts";

/** Whether an Item is as it came out of the hold. Wearing it or putting it in a bag does not change it. */
function isUntouched(
  adapter: GoodsAdapter,
  item: HostDocument,
  given: object,
  all: readonly DocumentChange[],
): boolean {
  const [present, original] = [item.toObject(), given].map((data) => packedData(adapter, data, item.uuid));
  const inside = contentsOf(adapter, item, item.parent?.items.contents ?? []);
  return isAsGiven(present, original) && inside.every(({ uuid }) => all.some((one) => one.uuid === uuid));
}

function changeRefusal(
  adapter: GoodsAdapter,
  change: DocumentChange,
  all: readonly DocumentChange[],
): Refusal | null {
  const { uuid, after } = change;
  const { parent, type } = addressOf(uuid);
  const holder = actorAt(type === "Item" ? parent : uuid);
  if (!holder) return refusal("Loot.Undo.holderGone");
  if (type !== "Item")
    return includes(holder._source, after) ? null : refusal("Loot.Undo.coinChanged", { person: holder.name });
  if (isDeletion(change)) return null;
  const item = documentAt(uuid) as HostDocument | null;
  const name = item?.name ?? valueAt(after, ["name"]);
  if (typeof name !== "string") return refusal("Loot.Undo.stackGone", { person: holder.name });
  if (!item) return refusal("Loot.Undo.itemGone", { person: holder.name, name });
  const stands = isCreation(change)
    ? isUntouched(adapter, item, after ?? {}, all)
    : includes(item._source, after);
  return stands ? null : refusal("Loot.Undo.itemChanged", { person: holder.name, name });
}

export function belongingsUndoRefusal(undone: readonly HistoryEntry[]): Refusal | null {
  const adapter = host.goods;
  const moves = undone.filter(({ type }) => RULESETS.traitsOf(type).movesBelongings);
  const ships = moves.flatMap(({ changes }) => changes.map(({ path: [, id = ""] }) => id));
  const net = netDocuments(moves.flatMap(({ documents = [] }) => documents));
  if (!adapter || net.length === 0) return null;
  if (!ships.every(actorAt)) return refusal("Loot.Undo.shipGone");
  return net.map((change) => changeRefusal(adapter, change, net)).find(isRefusal) ?? null;
}
