// Takes back a move of Items or coin, and refuses where that would double or destroy something.
import { groupBy, partition, sumBy } from "es-toolkit";
import { includes, valueAt } from "../../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import {
  type DocumentChange,
  isCreation,
  isDeletion,
  netDocuments,
  reversedDocuments,
} from "../../referee/documents.ts";
import { type HistoryEntry, isPayment } from "../../referee/history.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { host } from "../host.ts";
import { actorAt, documentAt } from "../store/actors.ts";
import { addressOf } from "../store/documents.ts";
import { undoingDocuments } from "../store/undo-documents.ts";
import { payment } from "./belongings.ts";
import type { GoodsAdapter } from "./goods-adapter.ts";
import { contentsOf, copperOf, type HostDocument } from "./holders.ts";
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

function itemRefusal(
  adapter: GoodsAdapter,
  change: DocumentChange,
  all: readonly DocumentChange[],
): Refusal | null {
  const { uuid, after } = change;
  const holder = actorAt(addressOf(uuid).parent);
  if (!holder) return refusal("Loot.Undo.holderGone");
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

/** Takes back one character's payments. They get the very same coins if those are untouched, and else the same sum. */
function repaying(adapter: GoodsAdapter, uuid: string, paid: DocumentChange[]): DocumentChange[] | Refusal {
  const holder = actorAt(uuid);
  if (!holder) return refusal("Loot.Undo.holderGone");
  if (paid.length === 1 && includes(holder._source, paid[0]?.after)) return reversedDocuments(paid);
  const gained = sumBy(paid, ({ before, after }) => copperOf(adapter, after) - copperOf(adapter, before));
  const left = copperOf(adapter, holder._source);
  if (gained > left)
    return refusal("Loot.Undo.coinSpent", { person: holder.name, left: left / 100, gold: gained / 100 });
  return gained === 0 ? [] : payment(adapter, uuid, -gained / 100);
}

function documentsIn(entries: readonly HistoryEntry[]): DocumentChange[] {
  return entries.flatMap(({ documents = [] }) => documents);
}

/** As `undoingDocuments`, but with the checks on characters' Items, and with their coin paid back by its worth. */
export function undoingWithBelongings(undone: readonly HistoryEntry[]): DocumentChange[] | Refusal {
  const adapter = host.goods;
  const moves = undone.filter(({ type }) => RULESETS.traitsOf(type).movesBelongings);
  if (!adapter || documentsIn(moves).length === 0) return undoingDocuments(undone);
  const ships = moves.flatMap(({ changes }) => changes.map(({ path: [, id = ""] }) => id));
  if (!ships.every(actorAt)) return refusal("Loot.Undo.shipGone");

  const [payments, itemMoves] = partition(moves, isPayment);
  const items = netDocuments(documentsIn(itemMoves));
  const byPerson = Object.entries(groupBy(documentsIn(payments), ({ uuid }) => uuid));
  const parts = [
    ...items.map((change) => itemRefusal(adapter, change, items) ?? []),
    undoingDocuments(undone.map((entry) => (isPayment(entry) ? { ...entry, documents: [] } : entry))),
    ...byPerson.map(([uuid, paid]) => repaying(adapter, uuid, paid)),
  ];
  return parts.find(isRefusal) ?? netDocuments(parts.flatMap((part) => (isRefusal(part) ? [] : part)));
}
