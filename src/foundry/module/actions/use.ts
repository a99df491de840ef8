// Carries out a use of a host character's own Item: our rules allow it, the host spends and rolls, and the referee applies it.
import type { Command } from "../../../engine/command.ts";
import { type Answer, isRefusal, refusal } from "../../../engine/refusal.ts";
import type { RefereeOrder } from "../../../referee/messages.ts";
import { Queue } from "../../../referee/waiting.ts";
import { isRolled, planUse, type Use } from "../../../rulesets/3e/heroes/plan.ts";
import { shipInPlay } from "../../crew/service.ts";
import { type Post, relayOrders } from "../../referee/send.ts";
import { setting } from "../../settings.ts";
import { SheetPanel } from "../../sheets/panel.ts";
import { shownShip } from "../../ship/actors.ts";
import { actorAt, type CrewActor } from "../../store/actors.ts";
import { deletion } from "../../store/documents.ts";
import { currentHistory } from "../../store/history.ts";
import { reasonOf } from "../../tools/failure.ts";
import { presentForm } from "../crew/forms.ts";
import { postHolder } from "../crew/post-buttons.ts";
import type { HostAction, Performance, TakeOver } from "./adapter.ts";
import { actionAdapter, forgetOnChange, repertoireOf } from "./read.ts";
import { giveBack, holdingsOf, spentSince } from "./spending.ts";

type UseCommand = Command & { type: "use" };

/** A second use waits, so that the rules see what the first has done. */
const uses = new Queue();
/** Set while the host is at work for us, so that its hooks let that use pass. */
let isPerforming = false;
/** The attack that has been begun on the host's own sheet, where its dialog for the roll is expected. */
let fromSheet: string | null = null;

/** Null if the referee would refuse it. */
function allowedUse(command: UseCommand): Use | null {
  const shown = shownShip(command.ship);
  if (!shown || (game.paused && !game.user.isGM)) return null;
  const waived = command.override && game.user.isGM && { waived: [] };
  const plan = planUse({ ...shown.context, ...waived }, command);
  return isRefusal(plan) ? null : plan;
}

async function performed(
  action: HostAction,
  use: Use,
  count: number,
  mayAsk: boolean,
): Promise<Performance | Answer | null> {
  isPerforming = true;
  try {
    return await action.perform({ slot: use.price.slot ?? undefined, count, mayAsk });
  } catch (error) {
    console.warn(error);
    return refusal("hostFailed", {
      title: game.system.title,
      attack: use.attack.name,
      reason: reasonOf(error),
    });
  } finally {
    isPerforming = false;
  }
}

async function useThroughHost(
  command: UseCommand,
  actor: Actor.Implementation,
  post: Post,
): Promise<Answer | null> {
  const [action, use] = [repertoireOf(actor).actions.get(command.attack), allowedUse(command)];
  // The referee gives the reason, and offers the GM an override.
  if (!action || !use) return post(command);
  const count = isRolled(use.attack) ? use.count : 0;
  // Where the GM takes no dice on trust, ours are rolled, and our rules spend the slot.
  if (count > 0 && !game.user.isGM && setting("typedDice") === "none") return post(command);

  const [before, after] = [holdingsOf(actor), currentHistory().entries.at(-1)?.id];
  const result = await performed(
    action,
    use,
    count,
    fromSheet === command.attack && use.attack.bonus !== null,
  );
  const spent = spentSince(actor, before);
  if (!result || isRefusal(result)) return giveBack(spent).then(() => result);
  if (result.isSpoiled) return null;

  const slot = use.price.slot ?? undefined;
  const paid = { ...command, slot, paid: true, rolled: count > 0 ? result.rolled : undefined };
  const claimed = [...spent, ...(result.usedUp ?? []).map((item) => deletion(item as never))];
  const refused = await post(paid, { changes: claimed, after });
  // What a card has recorded stays spent: it is this order's, whose answer was lost, or another seat's.
  if (refused) await giveBack(spent.filter((change) => !currentHistory().hasRecordedSince(after, change)));
  return refused;
}

/** Takes the orders to use an Item of a character whom this user owns. */
function relay(order: RefereeOrder, post: Post): Promise<Answer | null> | undefined {
  if (order.type !== "use" || order.rolled || order.paid || Object.keys(order.dice ?? {}).length > 0)
    return undefined;
  const person = actorAt(order.who);
  const actor = person && presentForm(person);
  if (!actor?.isOwner || !repertoireOf(actor).actions.has(order.attack)) return undefined;
  return uses.add(() => useThroughHost(order, actor, post)).then((answer) => answer ?? null);
}

/**
 * A use from the host's own sheet is ours if the character is aboard a ship, and one ship is all that is targeted.
 * It then goes the way of a click on their Post.
 */
const takeOver: TakeOver = (actor, attack) => {
  if (!actor || isPerforming || game.user.targets.size !== 1 || !repertoireOf(actor).actions.has(attack))
    return false;
  const [target] = game.user.targets;
  const person = postHolder(actor as CrewActor);
  const ship = (person && shipInPlay(person)?.uuid) ?? "";
  const battle = shownShip(ship)?.context.battle;
  if (!person || !battle?.options.heroes || !battle.ships[target?.actor?.uuid ?? ""]) return false;
  fromSheet = attack;
  void new SheetPanel(
    () => ship,
    undefined,
    () => person.uuid,
  )
    .order({ data: { order: "use", attack }, modified: false })
    .finally(() => (fromSheet = null));
  return true;
};

export function offerActions(): void {
  forgetOnChange();
  relayOrders(relay);
  // The host has made its classes by then.
  Hooks.once("setup", () => actionAdapter()?.watchSheets(takeOver));
}
