import { refusal, type Refusal } from "../../../../engine/refusal.ts";
import { ARCS, type Weapon } from "../../../../engine/state/weapon.ts";
import type { ClickResult } from "../../../../ui/clicks.ts";
import { field, type Field, type Form, namedChoices, number } from "../../../../ui/forms/form.ts";
import { joined, type Translate } from "../../../../ui/i18n.ts";
import { freeName } from "../../../../ui/names.ts";
import { businessRefusal, prizeRefusal } from "../../campaign/access.ts";
import { refitPrice } from "../../campaign/prices.ts";
import { sailors } from "../../crew/posts.ts";
import { type PrizeCommand, REFITS } from "../../state/campaign.ts";
import { isWrecked } from "../../state/lookup.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import { gp } from "./amounts.ts";
import { partners, previewed, priceField } from "./form-parts.ts";
import { weaponWorth } from "./hold.ts";

/** A weapon or a ship of a compendium or of the world, with the name to list it by. */
export interface Stock<Thing> {
  label: string;
  thing: Thing;
}

export function stockField<Thing>(
  t: Translate,
  name: string,
  stock: readonly Stock<Thing>[],
  chosen = 0,
): Field {
  const choices = stock.map(({ label }, at) => ({ value: String(at), label, selected: at === chosen }));
  return field(t, name, "select", { name: "stock", choices });
}

function quantityField(t: Translate, { cargo }: Ship, item: string): Field[] {
  const quantity = cargo[item]?.quantity ?? 1;
  return quantity > 1 ? [field(t, "quantity", "number", { value: quantity })] : [];
}

/** A single piece has no field, and the lot may grow while the form is open. */
function quantityOf(answer: string | undefined): ReturnType<typeof number> {
  return answer === undefined ? 1 : number(answer);
}

export function sellForm(context: ShipViewContext, ship: Ship, item: string): Form {
  const { t } = context;
  return previewed(context, ship, {
    title: t("Hold.sell"),
    submit: t("Hold.sell"),
    hint: t(ship.cargo[item]?.item ? "Loot.sellHint" : "Hold.sellHint"),
    fields: [...quantityField(t, ship, item), ...priceField(context)],
    command: ({ quantity, gold }) => ({
      type: "sell",
      ship: ship.id,
      item,
      quantity: quantityOf(quantity),
      gold: number(gold),
    }),
  });
}

export function jettisonForm(context: ShipViewContext, ship: Ship, item: string): Form {
  const { t } = context;
  return previewed(context, ship, {
    title: t("Hold.jettison"),
    submit: t("Hold.jettison"),
    hint: t("Hold.jettisonHint"),
    fields: [],
    command: () => ({ type: "jettison", ship: ship.id, item }),
  });
}

/** With no target, it asks for one. A single piece for a known target needs no form. */
export function transferForm(
  context: ShipViewContext,
  ship: Ship,
  item: string,
  target?: string,
): ClickResult {
  const { t } = context;
  const command = { type: "transfer", ship: ship.id, item } as const;
  const quantity = quantityField(t, ship, item);
  if (target && quantity.length === 0) return { ...command, target };
  const choices = namedChoices(partners(context, ship));
  if (!target && choices.length === 0) return businessRefusal(context, ship) ?? refusal("noOtherShip");
  return previewed(context, ship, {
    title: t("Hold.move"),
    submit: t("Hold.move"),
    hint: "",
    fields: [...quantity, ...(target ? [] : [field(t, "toShip", "select", { name: "target", choices })])],
    command: (answers) => ({
      ...command,
      target: target ?? answers.target,
      quantity: quantityOf(answers.quantity),
    }),
  });
}

export function buyForm(
  context: ShipViewContext,
  ship: Ship,
  stock: readonly Stock<Weapon>[],
): Form | Refusal {
  const { t, rules } = context;
  const usable = stock.filter(({ thing }) => thing.family !== "natural" && rules.profileOf(thing));
  if (usable.length === 0) return refusal("noStock");
  const priced = usable.map(({ label, thing }) => ({ thing, label: joined([label, weaponWorth(t, thing)]) }));
  const arcs = ARCS.map((arc): Field => ({
    name: `arc-${arc}`,
    type: "checkbox",
    label: t(`Arc.${arc}`),
    value: "on",
  }));
  const form = previewed(context, ship, {
    title: t("Shipyard.buy"),
    submit: t("Shipyard.buyIt"),
    hint: "",
    fields: [stockField(t, "stockWeapon", priced), ...priceField(context)],
    command(answers) {
      const weapon = usable[Number(answers.stock)]?.thing;
      const chosen = ARCS.filter((arc) => `arc-${arc}` in answers);
      const name = freeName(
        weapon?.name ?? "",
        Object.values(ship.weapons).map((own) => own.name),
      );
      const placed = chosen.length > 0 ? { arcs: chosen } : { stowed: true };
      return {
        type: "buy",
        ship: ship.id,
        weapon: { ...weapon, name, ...placed },
        gold: number(answers.gold),
      };
    },
  });
  return {
    ...form,
    groups: [...form.groups, { legend: t("Shipyard.arcs"), hint: t("Shipyard.arcsHint"), fields: arcs }],
  };
}

export function refitForm(context: ShipViewContext, ship: Ship): Form | Refusal {
  const { t } = context;
  const choices = REFITS.filter((refit) => !ship.refits.includes(refit)).map((refit) => ({
    value: refit,
    label: joined([t(`Refit.${refit}.name`), gp(t, refitPrice(ship, refit))]),
  }));
  if (choices.length === 0) return refusal("refittedAlready", { ship: ship.name });
  return previewed(context, ship, {
    title: t("Shipyard.refit"),
    submit: t("Shipyard.refit"),
    hint: REFITS.map((refit) => t(`Refit.${refit}.effect`)).join(" "),
    fields: [field(t, "refit", "select", { choices }), ...priceField(context)],
    command: ({ refit, gold }) => ({ type: "refitHull", ship: ship.id, refit, gold: number(gold) }),
  });
}

/** A prize crew is the prize's minimum, as far as the captor can spare so many. */
function prizeCrew({ battle }: ShipViewContext, prize: Ship, captor: Ship): number {
  const spare = Math.min(captor.posts.deck?.hands ?? 0, sailors(battle, captor) - captor.crew.min);
  return Math.max(0, Math.min(Math.max(1, prize.crew.min), spare));
}

export function prizeForm(
  context: ShipViewContext,
  prize: Ship,
  type: PrizeCommand,
  captorId: string,
): Form | Refusal {
  const { t } = context;
  const refused = prizeRefusal(context, prize);
  if (refused) return refused;
  const ships = partners(context, prize).filter((ship) => ship.prizeOf === null && !isWrecked(ship));
  const captor = ships.find(({ id }) => id === captorId) ?? ships[0];
  if (!captor) return businessRefusal(context, prize) ?? refusal("noOtherShip");
  const choices = namedChoices(ships, captor.id);
  const own: Record<PrizeCommand, Field[]> = {
    keepPrize: [
      field(t, "prizeCrew", "number", { name: "hands", value: prizeCrew(context, prize, captor) }),
      field(t, "ownCrew", "checkbox"),
    ],
    sellPrize: priceField(context),
    stripPrize: [],
  };
  return previewed(context, prize, {
    title: t(`Prize.${type}`),
    submit: t(`Prize.${type}`),
    hint: t(`Prize.hint.${type}`),
    fields: [field(t, "captor", "select", { name: "ship", choices }), ...own[type]],
    command: (answers) => ({
      type,
      ship: answers.ship,
      target: prize.id,
      ...(type === "keepPrize" && { hands: number(answers.hands), ownCrew: "ownCrew" in answers }),
      ...(type === "sellPrize" && { gold: number(answers.gold) }),
    }),
  });
}
