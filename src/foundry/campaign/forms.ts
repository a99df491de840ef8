// The forms of the hold, the port and the shipyard. They are downloaded when the first is opened.
import type { PrizeCommand } from "../../rulesets/3e/state/campaign.ts";
import {
  buyForm,
  jettisonForm,
  prizeForm,
  refitForm,
  sellForm,
  transferForm,
} from "../../rulesets/3e/views/campaign/trade-forms.ts";
import { dockForm, portForm, voyageForm } from "../../rulesets/3e/views/campaign/voyage-forms.ts";
import type { ClickResult } from "../../ui/clicks.ts";
import { downloadOrWarn } from "../download.ts";
import { loadForm, payInForm, payOutForm, takeForm } from "./belongings-forms.ts";
import { refreshShipForm } from "./refresh.ts";
import { weaponsForSale } from "./stock.ts";
import type { ShipInWorld } from "./subject.ts";
import { takePrize } from "./take-prize.ts";

export { refreshWeapon } from "./refresh.ts";

type Opener = (shown: ShipInWorld) => ClickResult | null | Promise<ClickResult | null>;

function prize(type: PrizeCommand): Opener {
  return ({ context, ship, other = "" }) => prizeForm(context, ship, type, other);
}

/** What each button of the hold, the port and the shipyard asks for. */
export const FORMS: Partial<Record<string, Opener>> = {
  voyage: ({ context, ship }) => voyageForm(context, ship),
  provision: ({ context, ship }) => portForm(context, ship),
  dock: ({ context, ship }) => dockForm(context, ship),
  transfer: ({ context, ship, item = "", other }) => transferForm(context, ship, item, other),
  sell: ({ context, ship, item = "" }) => sellForm(context, ship, item),
  jettison: ({ context, ship, item = "" }) => jettisonForm(context, ship, item),
  loadItem: loadForm,
  takeItem: takeForm,
  payIn: payInForm,
  payOut: payOutForm,
  buy: async ({ context, ship }) => buyForm(context, ship, await weaponsForSale(game.user)),
  refit: ({ context, ship }) => refitForm(context, ship),
  refresh: refreshShipForm,
  forecast: async (shown) =>
    (await downloadOrWarn(() => import("./trial.ts")))?.forecastDesign(shown) ?? null,
  takePrize,
  keepPrize: prize("keepPrize"),
  sellPrize: prize("sellPrize"),
  stripPrize: prize("stripPrize"),
};
