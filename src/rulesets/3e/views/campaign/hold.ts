// The Hold tab, and the summary at the top of the Construction tab.
import { clamp, uniq } from "es-toolkit";
import { commandsVessel } from "../../../../engine/context.ts";
import type { Family, Weapon } from "../../../../engine/state/weapon.ts";
import { sees } from "../../../../engine/viewer.ts";
import { conditionIcon } from "../../../../ui/assets.ts";
import { blockedBy, counted, explain, grouped, joined, type Translate } from "../../../../ui/i18n.ts";
import type { Badge } from "../../../../ui/ruleset-views.ts";
import { holdsPrize } from "../../campaign/access.ts";
import { crewNeeded, holdOf, limitWarnings, loadOf, overloadWarning } from "../../campaign/limits.ts";
import { dockRefusal } from "../../campaign/port.ts";
import { priceOf, priceParts } from "../../campaign/prices.ts";
import { monthlyWages } from "../../campaign/voyage.ts";
import { airCapacityOf, airState, peopleAboard } from "../../crew/stores.ts";
import { gunsOf, shotsLeft } from "../../gunnery/guns.ts";
import { type Cargo, PRIZE_COMMANDS, type PrizeCommand } from "../../state/campaign.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import { goodsName, gp, hardshipsOf, POUNDS_PER_TON } from "./amounts.ts";

/** A figure against its limit. */
interface Meter {
  label: string;
  reading: string;
  detail: string;
  percent: number;
  short: boolean;
}

interface StoreView extends Meter {
  store: keyof Ship["stores"];
  value: number | null;
  unit: string;
}

interface GoodsView {
  id: string;
  name: string;
  img: string;
  detail: string;
  stowed: boolean;
  /** Whether it is one of a game system's Items, which a character can take. */
  isItem: boolean;
}

export interface HoldView {
  sold: boolean;
  stores: StoreView[];
  hardships: (Badge & { img: string })[];
  wagesOwed: number;
  load: Meter;
  overload: string;
  goods: GoodsView[];
  /** The families of its weapons whose shots are not counted, while the option is on. */
  uncounted: { family: Family; label: string }[];
  /** Whether the viewer does the ship's business, which takes no right to edit it. */
  canTrade: boolean;
  canDock: boolean;
  canSail: boolean;
  /** What can be done with this ship as a prize. */
  prizeForms: PrizeButton[];
  /** The prizes that its side has yet to keep or sell. */
  prizes: { id: string; name: string; img: string; forms: PrizeButton[] }[];
}

interface PrizeButton {
  form: PrizeCommand;
  label: string;
}

export interface DesignView {
  meters: Meter[];
  warnings: string[];
  refits: string;
}

function percentOf(part: number, whole: number): number {
  return whole > 0 ? clamp(Math.round((100 * part) / whole), 0, 100) : part > 0 ? 100 : 0;
}

/** A month's food fills its bar. */
const FULL_LARDER_DAYS = 30;

function storeViews({ t, battle }: ShipViewContext, ship: Ship): StoreView[] {
  const { gold, air, food } = ship.stores;
  const aboard = peopleAboard(battle, ship);
  const capacity = airCapacityOf(ship);
  const lasts = (store: number): string =>
    aboard > 0 ? counted(t, "Stores.days", Math.floor(store / aboard)) : t("Stores.nobody");
  const view = (store: StoreView["store"], figures: Omit<Meter, "label"> | false): StoreView => ({
    store,
    value: ship.stores[store],
    label: t(`Stores.name.${store}`),
    unit: t(`Stores.unit.${store}`),
    ...(figures || { reading: t("Stores.uncounted"), detail: "", percent: 0, short: false }),
  });
  const state = airState(ship);
  const forAboard = t("Stores.forAboard", { aboard });
  return [
    view(
      "gold",
      gold !== null && {
        reading: gp(t, gold),
        detail: t("Stores.wages", { gold: gp(t, monthlyWages(ship)) }),
        percent: 0,
        short: ship.wagesOwed > 0,
      },
    ),
    view(
      "air",
      air !== null && {
        reading: state === "fresh" ? lasts(air) : t(`Hardship.${state}.name`),
        detail: state === "foul" ? t("Stores.untilDeadly", { days: lasts(air + capacity) }) : forAboard,
        percent: percentOf(air, capacity),
        short: state !== "fresh",
      },
    ),
    view(
      "food",
      food !== null && {
        reading: food > 0 ? lasts(food) : t("Hardship.hungry.name"),
        detail: forAboard,
        percent: percentOf(food, aboard * FULL_LARDER_DAYS),
        short: food === 0,
      },
    ),
  ];
}

function loadMeter(t: Translate, ship: Ship): Meter {
  const [{ total, ...parts }, hold] = [loadOf(ship), holdOf(ship)];
  const tenths = (tons: number): string => grouped(t, Math.ceil(10 * tons) / 10);
  return {
    label: t("Tab.hold"),
    reading: t("Hold.tonsOf", { load: tenths(total), hold: grouped(t, hold) }),
    detail: joined(
      Object.entries(parts).map(([part, tons]) => tons > 0 && t(`Hold.part.${part}`, { tons: tenths(tons) })),
    ),
    percent: percentOf(total, hold),
    short: total > hold,
  };
}

export function weaponWorth(t: Translate, { tons, price }: Pick<Weapon, "tons" | "price">): string {
  return joined([
    tons > 0 && counted(t, "Hold.tons", tons, { tons: grouped(t, tons) }),
    price > 0 && gp(t, price),
  ]);
}

/** A game system's Item that weighs less than a ton is shown in pounds, as its own sheet shows it. */
function lotWorth(t: Translate, { tons, price, quantity, item }: Cargo): string {
  const isLight = !!item && tons * quantity < 1;
  return joined([
    isLight && tons > 0 && t("Loot.pounds", { pounds: grouped(t, tons * quantity * POUNDS_PER_TON) }),
    weaponWorth(t, { tons: isLight ? 0 : tons * quantity, price: price * quantity }),
    !!item?.unidentified && t("Loot.unidentified"),
  ]);
}

function goodsViews(t: Translate, { cargo, weapons }: Ship): GoodsView[] {
  const lots = Object.entries(cargo).map(([id, lot]) => ({
    id,
    name: goodsName(t, lot),
    img: lot.img,
    detail: joined([
      lotWorth(t, lot),
      lot.ammunition && t("Hold.ammunitionFor", { family: t(`Family.${lot.ammunition}`) }),
    ]),
    stowed: false,
    isItem: !!lot.item,
  }));
  const stowed = Object.entries(weapons).flatMap(([id, weapon]) =>
    weapon.stowed
      ? {
          id,
          name: weapon.name,
          img: weapon.img,
          detail: joined([t("Hold.stowed"), weaponWorth(t, weapon)]),
          stowed: true,
          isItem: false,
        }
      : [],
  );
  return [...lots, ...stowed];
}

/** A player's sheet offers this only for a ship that is a prize, though an owner's command is obeyed for any. */
function prizeButtons(context: ShipViewContext, prize: Ship): PrizeButton[] {
  const { t, viewer } = context;
  if (prize.disposal === "sold" || !(viewer.gm || holdsPrize(context, prize))) return [];
  const canKeep = prize.prizeOf !== null || (!prize.played && prize.disposal === null);
  return PRIZE_COMMANDS.filter((form) => canKeep || form !== "keepPrize").map((form) => ({
    form,
    label: t(`Prize.${form}`),
  }));
}

export function holdView(context: ShipViewContext, ship: Ship): HoldView {
  const { t, battle, viewer } = context;
  const unlimited = gunsOf(context, ship).filter(
    ({ weapon }) => battle.options.ammunition && shotsLeft(battle, ship, weapon) === null,
  );
  const canTrade = commandsVessel(context, ship) || holdsPrize(context, ship);
  const prizes = Object.values(battle.ships)
    .filter((other) => other.prizeOf === ship.side && ship.prizeOf === null && sees(viewer, other))
    .map((prize) => ({
      id: prize.id,
      name: prize.name,
      img: prize.img,
      forms: prizeButtons(context, prize),
    }));
  return {
    sold: ship.disposal === "sold",
    stores: storeViews(context, ship),
    hardships: hardshipsOf(t, ship).map((one) => ({ ...one, img: conditionIcon(one.kind) })),
    wagesOwed: ship.wagesOwed,
    load: loadMeter(t, ship),
    overload: blockedBy(t, overloadWarning(ship)),
    goods: goodsViews(t, ship),
    uncounted: uniq(unlimited.map(({ weapon }) => weapon.family)).map((family) => ({
      family,
      label: t("Hold.countShots", { family: t(`Family.${family}`) }),
    })),
    canTrade,
    canDock: !dockRefusal(context, ship),
    canSail: viewer.gm,
    prizeForms: prizeButtons(context, ship),
    prizes: prizes.filter(({ forms }) => canTrade && forms.length > 0),
  };
}

export function designView(context: ShipViewContext, ship: Ship): DesignView {
  const { t, battle, rules } = context;
  const weapons = Object.values(ship.weapons);
  const [needed, aboard, most] = [crewNeeded(rules, ship), peopleAboard(battle, ship), ship.crew.max];
  const parts = Object.entries(priceParts(ship, weapons));
  return {
    meters: [
      {
        label: t("Shipyard.price"),
        reading: gp(t, priceOf(ship, weapons)),
        detail: joined(
          parts.map(([part, gold]) => gold > 0 && t(`Shipyard.part.${part}`, { gold: grouped(t, gold) })),
        ),
        percent: 0,
        short: false,
      },
      loadMeter(t, ship),
      {
        label: t("Tab.muster"),
        reading: t(most > 0 ? "Shipyard.crewOf" : "Shipyard.crew", { needed, most }),
        detail: joined([
          t("Shipyard.crewParts", { sailors: ship.crew.min, gunners: needed - ship.crew.min }),
          t("Stores.aboard", { aboard }),
        ]),
        percent: most > 0 ? percentOf(needed, most) : 0,
        short: most > 0 && Math.max(needed, aboard) > most,
      },
    ],
    warnings: limitWarnings(context, ship).map((warning) => explain(t, warning)),
    refits: joined(ship.refits.map((refit) => t(`Refit.${refit}.name`))),
  };
}
