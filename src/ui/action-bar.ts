// The action bar's model. Each ruleset fills it from its panel, so a button here sends what the panel's would.
import { clamp } from "es-toolkit";
import { vesselsOf } from "../engine/context.ts";
import { inBattle, type Vessel } from "../engine/state/vessel.ts";
import { isOutOfBattle } from "../engine/status.ts";
import { compareInitiative } from "../engine/turn-order.ts";
import { sees } from "../engine/viewer.ts";
import type { Choice } from "./forms/form.ts";
import type { Translate, ViewContext } from "./i18n.ts";

const MOST_OFFERS = 5;
/** With fewer to offer than this, the bar also shows what is blocked, and why. */
const FEWEST_OFFERS = 3;
/** An offer that is worth less than this is never urged on anyone. */
const WORTH_URGING = 25;

export interface BarButton {
  /** Its data attributes in kebab case, as on the panel's button for the same order. */
  data: { order: string } & Partial<Record<string, string>>;
  label: string;
  icon?: string;
  /** A short second line: its odds, or else its bonus and its effect. */
  detail?: string;
  /** The tooltip. */
  hint?: string;
  /** Why it would be refused. */
  blocked?: string;
  /** Set only on a button that stays pressed. */
  pressed?: boolean;
}

/** One thing that someone could do. */
export interface BarOffer extends BarButton {
  /** How useful it is now, from 0 to 100. It must not depend on anything that the viewer may not know. */
  worth: number;
}

/** A control with `data-select`: a list, or without `choices` a number to type. */
export interface BarField {
  name: string;
  label: string;
  choices?: Choice[];
  value?: number;
}

/** The bar of one person, or of a whole vessel. */
export interface BarModel {
  /** The name of the person's post. */
  post: string;
  /** Whether the table is waiting for them. */
  due: boolean;
  /** What they should do, or what the table is waiting for. */
  status: string;
  warning: string;
  /** The target, and whatever else an order needs. */
  fields: BarField[];
  /** All that they could do, in any order. */
  offers: BarOffer[];
  helm: { buttons: BarButton[]; status: string } | null;
  /** End turn, or Done. */
  end: BarButton | null;
}

/** The offers that can be used now, the most useful first. */
export function usableOffers(offers: readonly BarOffer[]): BarOffer[] {
  return offers.filter(({ blocked }) => !blocked).sort((a, b) => b.worth - a.worth);
}

/** The offers that the bar has room for, of which the `best` stands out. */
export function shownOffers(offers: readonly BarOffer[]): (BarOffer & { best: boolean })[] {
  const usable = usableOffers(offers).slice(0, MOST_OFFERS);
  const blocked = offers.filter((offer) => offer.blocked).sort((a, b) => b.worth - a.worth);
  const [first] = usable;
  // What would have come first is missed most, so its reason is shown if there is room.
  const missed = Number((blocked[0]?.worth ?? 0) > (first?.worth ?? 0));
  return [...usable, ...blocked]
    .slice(0, clamp(usable.length + missed, FEWEST_OFFERS, MOST_OFFERS))
    .map((offer) => ({ ...offer, best: offer === first && !offer.pressed && offer.worth >= WORTH_URGING }));
}

/** Says whose turn it is, and whether `own` comes next. A hidden vessel is neither named nor counted. */
export function waitingText(context: ViewContext, own: Vessel): string {
  const { t, battle, viewer } = context;
  const order = inBattle(vesselsOf(context))
    .filter((vessel) => sees(viewer, vessel))
    .filter((vessel) => vessel.id === battle.order.active || !isOutOfBattle(context, vessel))
    .sort(compareInitiative);
  const index = order.findIndex(({ id }) => id === battle.order.active);
  const active = order[index];
  if (!active) return t("Bar.waitingForGm");
  const isNext = order[(index + 1) % order.length]?.id === own.id;
  return t(isNext ? "Bar.waitingNext" : "Bar.waiting", { ship: active.name, own: own.name });
}

/** For the GM, who has many vessels to play. It ranks below the shots, and is not urged where players have the turn. */
export function autopilotOffer(t: Translate, played: boolean): BarOffer {
  const [label, hint] = [t("Autopilot.turn"), t("Autopilot.hint")];
  return { data: { order: "autopilot" }, icon: "robot", label, hint, worth: played ? WORTH_URGING - 1 : 60 };
}
