// What each button of the hold, the port and the shipyard asks for.
import { refusal } from "../../engine/refusal.ts";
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
import { uiPort } from "../sheets/dialogs.ts";
import type { VesselActor } from "../store/actors.ts";
import { refreshShipForm } from "./refresh.ts";
import { weaponsForSale } from "./stock.ts";
import { type FormSubject, shipInWorld, type ShipInWorld } from "./subject.ts";

type Opener = (shown: ShipInWorld) => ClickResult | null | Promise<ClickResult | null>;

function prize(type: PrizeCommand): Opener {
  return ({ context, ship, other = "" }) => prizeForm(context, ship, type, other);
}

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

export async function openForm(name: string, actor: VesselActor, subject: FormSubject): Promise<void> {
  const shown = shipInWorld(actor, subject);
  const order = shown ? await FORMS[name]?.(shown) : refusal("noSuchShip");
  if (order) await dispatch(uiPort(), order);
}
