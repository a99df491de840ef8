import { valueAt } from "../../engine/plain-data.ts";
import { refusal } from "../../engine/refusal.ts";
import { holdsPrize } from "../../rulesets/3e/campaign/access.ts";
import type { PrizeCommand } from "../../rulesets/3e/state/campaign.ts";
import {
  buyForm,
  prizeForm,
  refitForm,
  sellForm,
  transferForm,
} from "../../rulesets/3e/views/campaign/trade-forms.ts";
import { dockForm, portForm, voyageForm } from "../../rulesets/3e/views/campaign/voyage-forms.ts";
import type { ClickResult } from "../../ui/clicks.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { warn } from "../i18n.ts";
import { unlinkedShipsOf } from "../crew/service.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { shownShip } from "../ship/actors.ts";
import { actorAt, isShip } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";
import { refreshShipForm } from "./refresh.ts";
import { weaponsForSale } from "./stock.ts";
import { type FormSubject, type ShipInWorld, shipInWorld } from "./subject.ts";

type Opener = (shown: ShipInWorld) => ClickResult | null | Promise<ClickResult | null>;

function prize(type: PrizeCommand): Opener {
  return ({ context, ship, other = "" }) => prizeForm(context, ship, type, other);
}

/** What each button of the hold, the port and the shipyard asks for. */
const FORMS: Partial<Record<string, Opener>> = {
  voyage: ({ context, ship }) => voyageForm(context, ship),
  provision: ({ context, ship }) => portForm(context, ship),
  dock: ({ context, ship }) => dockForm(context, ship),
  transfer: ({ context, ship, item = "", other }) => transferForm(context, ship, item, other),
  sell: ({ context, ship, item = "" }) => sellForm(context, ship, item),
  stow: ({ ship, item = "" }) => ({ type: "stow", ship: ship.id, weapon: item, stowed: true }),
  mount: ({ ship, item = "" }) => ({ type: "stow", ship: ship.id, weapon: item, stowed: false }),
  buy: async ({ context, ship }) => buyForm(context, ship, await weaponsForSale(game.user)),
  refit: ({ context, ship }) => refitForm(context, ship),
  refresh: refreshShipForm,
  forecast: async (shown) => (await import("./trial.ts")).forecastDesign(shown),
  keepPrize: prize("keepPrize"),
  sellPrize: prize("sellPrize"),
  stripPrize: prize("stripPrize"),
};

/** Whether this user can still decide what becomes of a prize. */
export function mayDisposeOf(prize: Actor.Implementation | null): boolean {
  const [prizeOf, disposal] = ["prizeOf", "disposal"].map((field) =>
    valueAt(prize?._source, ["system", field]),
  );
  if (game.user.isGM) return !!prizeOf || disposal === null;
  const shown = prize && !!prizeOf && shownShip(prize.uuid);
  return !!shown && holdsPrize(shown.context, shown.ship);
}

/** Opens a form of the hold, the port or the shipyard. */
export async function openCampaignForm(name: string, actor: unknown, subject: FormSubject): Promise<void> {
  if (!isShip(actor)) return warn(refusal("noSuchShip"));
  if (actor.pack) return warn(refusal("inCompendium"));
  const receiver = name === "transfer" ? actorAt(subject.other ?? "") : null;
  if (receiver && unlinkedShipsOf(receiver).length > 0)
    return warn(refusal("wouldBeCopied", { ship: receiver.name }));
  await editsSaved();
  const shown = shipInWorld(actor, subject);
  const order = shown ? await FORMS[name]?.(shown) : refusal("noSuchShip");
  if (order) await dispatch(uiPort(), order);
}
