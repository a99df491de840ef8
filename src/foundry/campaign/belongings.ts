// The referee's half of moving Items and coin: the changes to a character that match what a command did to a ship.
import type { Command, CommandOf } from "../../engine/command.ts";
import type { BattleEvent, EventOf } from "../../engine/events.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import type { RefereeOrder } from "../../referee/messages.ts";
import type { WorldOutcome } from "../../referee/ports.ts";
import type { Belongings } from "../../rulesets/3e/campaign/belongings.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { host } from "../host.ts";
import { actorAt, documentAt, type VesselActor, vesselOf } from "../store/actors.ts";
import { alteration, creation, deletion, newUuid } from "../store/documents.ts";
import { afterPaying, afterReceiving, copperIn } from "./coins.ts";
import type { GoodsAdapter } from "./goods-adapter.ts";
import { holderAt, type HostDocument, purseOf, readBelongings, treeOf } from "./holders.ts";
import {
  areAlike,
  type ItemTree,
  packed,
  type Packed,
  packedIn,
  piecesOf,
  quantityOf,
  unpacked,
  withQuantity,
} from "./packing.ts";

/** The most Items that one command creates on a character. */
const MOST_CREATED = 200;

/** The referee reads each Item and each purse itself. An order only names them. */
export function belongingsFor(order: RefereeOrder): Promise<Belongings | undefined> | undefined {
  if (order.type === "loadItem") return readBelongings(order.ship, [], order.item);
  if (order.type === "payOut") return readBelongings(order.ship, order.people);
  return order.type === "takeItem" || order.type === "payIn"
    ? readBelongings(order.ship, [order.person])
    : undefined;
}

function deletions({ item, contents }: ItemTree): DocumentChange[] {
  return [...contents.flatMap(deletions), deletion(item as HostDocument)];
}

function takingFrom(adapter: GoodsAdapter, uuid: string, quantity: number): DocumentChange[] | Refusal {
  const item = documentAt(uuid) as HostDocument | null;
  const tree = item?.parent && treeOf(adapter, item, item.parent.items.contents);
  const left = tree ? piecesOf(adapter, tree) - quantity : -1;
  if (!tree || left < 0) return refusal("Loot.itemGone");
  return left === 0 ? deletions(tree) : [alteration(item, { system: { quantity: left } })];
}

/** The stack that more of an Item would join. It is in no container, and it is not gear that is being worn. */
function stackLike(
  adapter: GoodsAdapter,
  actor: Actor.Implementation,
  piece: Packed,
): HostDocument | undefined {
  return (actor.items.contents as HostDocument[]).find((item) => {
    const field = (name = ""): unknown => valueAt(item._source, ["system", name]);
    if (item._source.name !== piece.name || actor.items.has(String(field(adapter.containerField))))
      return false;
    if (field("attuned") || (field("equipped") && !["consumable", "loot"].includes(piece.type))) return false;
    return areAlike(withQuantity(packed(adapter, { item, contents: [] }), 1), piece);
  });
}

function givingTo(
  adapter: GoodsAdapter,
  { ship, item }: CommandOf<"takeItem">,
  { person, goods: { name, quantity } }: EventOf<"itemTaken">,
): DocumentChange[] | Refusal {
  const actor = holderAt(person.id);
  const piece = packedIn(vesselOf<Ship>(actorAt(ship) as VesselActor).cargo[item] ?? { item: null });
  if (!actor || !piece || !adapter.isPhysical(piece)) return refusal("Loot.damaged", { name });
  const created = (data: Packed): DocumentChange[] =>
    unpacked(adapter, data, () => newUuid("Item", actor.uuid)).map((one) => creation(...one));
  if (adapter.isContainer(piece)) {
    const most = Math.max(1, Math.floor(MOST_CREATED / created(piece).length));
    if (quantity > most) return refusal("Loot.tooMany", { name, most });
    return Array.from({ length: quantity }, () => created(piece)).flat();
  }
  const stack = stackLike(adapter, actor, piece);
  return stack
    ? [alteration(stack, { system: { quantity: quantityOf(stack) + quantity } })]
    : created(withQuantity(piece, quantity));
}

/** A character is paid a sum in gp, or pays it if it is negative. */
export function payment(adapter: GoodsAdapter, id: string, gold: number): DocumentChange[] {
  const [actor, coinage, [first]] = [holderAt(id), adapter.coinage(), adapter.purses];
  if (!actor) return [];
  let copper = Math.round(Math.abs(gold) * 100);
  if (gold > 0)
    return [
      alteration(actor, { system: { [first]: afterReceiving(coinage, purseOf(actor, first), copper) } }),
    ];
  const system: Record<string, object> = {};
  for (const field of adapter.purses) {
    const paid = Math.min(copper, copperIn(coinage, purseOf(actor, field)));
    if (paid > 0) system[field] = afterPaying(coinage, purseOf(actor, field), paid);
    copper -= paid;
  }
  return [alteration(actor, { system })];
}

function changesFor(adapter: GoodsAdapter, command: Command, event: BattleEvent): DocumentChange[] | Refusal {
  if (event.type === "itemLoaded" && command.type === "loadItem" && event.person)
    return takingFrom(adapter, command.item, event.goods.quantity);
  if (event.type === "itemTaken" && command.type === "takeItem") return givingTo(adapter, command, event);
  if (event.type === "paidIn") return payment(adapter, event.person.id, -event.payment.gold);
  return event.type === "paidOut" ? event.people.flatMap(({ id }) => payment(adapter, id, event.share)) : [];
}

/** Adds to an outcome the changes to characters that it calls for, if it moves their belongings. */
export function withBelongingsMoved(outcome: WorldOutcome): WorldOutcome | Refusal {
  const [adapter, [command]] = [host.goods, outcome.commands];
  const planned =
    adapter && command ? outcome.events.map((event) => changesFor(adapter, command, event)) : [];
  const documents = planned.flatMap((changes) => (isRefusal(changes) ? [] : changes));
  return planned.find(isRefusal) ?? (documents.length > 0 ? { ...outcome, documents } : outcome);
}
