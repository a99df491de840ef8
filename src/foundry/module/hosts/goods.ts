// Where each host keeps an Item's weight, price and container, and a character's coin.
import { sum } from "es-toolkit";
import { isRecord, valueAt } from "../../../engine/plain-data.ts";
import type { Appraisal, Coinage, GoodsAdapter, ItemData } from "../../campaign/goods-adapter.ts";
import { dataAt, membersAt, numberAt } from "./adapter.ts";

const COINAGE: Coinage = { pp: 1000, gp: 100, sp: 10, cp: 1 };

function figureAt(item: ItemData, path: string): number {
  return Number(dataAt(item, path)) || 0;
}

function textAt(item: ItemData, path: string): string {
  const text = dataAt(item, path);
  return typeof text === "string" ? text : "";
}

/** What players know of an Item. `hiddenText` is the path of its description while it is unidentified. */
function asKnown(
  item: ItemData,
  gold: number,
  hiddenText: string,
): Pick<Appraisal, "name" | "description" | "gold" | "isUnidentified"> {
  if (dataAt(item, "identified") !== false)
    return { name: item.name, description: textAt(item, "description.value"), gold, isUnidentified: false };
  return {
    name: textAt(item, "unidentified.name"),
    description: textAt(item, hiddenText),
    gold: figureAt(item, "unidentified.price"),
    isUnidentified: true,
  };
}

/** Sets those of the fields that an Item has. */
function reset(system: Record<string, unknown>, fields: object): void {
  for (const [field, value] of Object.entries(fields)) if (field in system) system[field] = value;
}

/** One of dnd5e's rates of conversion, which a world may change. */
function conversion(table: string, key: string): number {
  return Number(valueAt(CONFIG, ["DND5E", table, key, "conversion"])) || 0;
}

/** How many of a coin make a gold piece. */
function perGold(coin: string): number {
  return conversion("currencies", coin) / (conversion("currencies", "gp") || 1) || 1;
}

const COINS_PER_POUND = 50;

export const DND5E_GOODS: GoodsAdapter = {
  isPhysical: (item) =>
    ["quantity", "weight"].every((field) => field in item.system) && dataAt(item, "type.value") !== "natural",
  isContainer: ({ type }) => type === "container",
  appraise(item) {
    const gold = figureAt(item, "price.value") / perGold(textAt(item, "price.denomination"));
    const properties = [...((dataAt(item, "properties") ?? []) as Iterable<string>)];
    const hidesWeight = properties.includes("weightlessContents");
    const coins = hidesWeight ? 0 : sum(Object.values(dataAt(item, "currency") ?? {}).map(Number));
    const pounds =
      figureAt(item, "weight.value") * (conversion("weightUnits", textAt(item, "weight.units")) || 1);
    return {
      ...asKnown(item, gold, "unidentified.description"),
      pounds: pounds + coins / COINS_PER_POUND,
      sellsInFull:
        item.type === "loot" && ["art", "gem", "trade", "treasure"].includes(textAt(item, "type.value")),
      hidesWeight,
    };
  },
  containerField: "container",
  putAway(system) {
    // The host marks an NPC's Items as gear, and takes the mark off anyone else's.
    if (Array.isArray(system.properties))
      system.properties = system.properties.filter((one) => one !== "gear");
    reset(system, { equipped: false, attuned: false, container: null });
  },
  coinage() {
    const coins = Object.keys(valueAt(CONFIG, ["DND5E", "currencies"]) ?? {});
    const worths = coins.map((coin) => [coin, Number((100 / perGold(coin)).toPrecision(12))] as const);
    return Object.fromEntries(worths.filter(([, copper]) => Number.isInteger(copper)));
  },
  purses: ["currency"],
  isTransformed: ({ _source }) => !!valueAt(_source, ["flags", "dnd5e", "isPolymorphed"]),
};

/** Both keep a second purse for coin that weighs nothing. */
const THIRD_EDITION: Pick<GoodsAdapter, "coinage" | "purses"> = {
  coinage: () => COINAGE,
  purses: ["currency", "altCurrency"],
};

export const PF1_GOODS: GoodsAdapter = {
  ...THIRD_EDITION,
  isPhysical: ({ type }) =>
    ["weapon", "equipment", "consumable", "loot", "container", "implant"].includes(type),
  isContainer: ({ type }) => type === "container",
  appraise(item) {
    // A wand's price is in its charges.
    const charges = figureAt(item, "uses.pricePerUse") * figureAt(item, "uses.value");
    const wear = (dataAt(item, "broken") ? 0.75 : 1) * (dataAt(item, "timeworn") ? 0.5 : 1);
    // The prepared total is of the whole stack, and counts its size, its contents and its coin.
    const [total, quantity] = [numberAt(item, "weight.total"), figureAt(item, "quantity")];
    return {
      ...asKnown(item, (figureAt(item, "price") + charges) * wear, "description.unidentified"),
      pounds: total !== null && quantity > 0 ? total / quantity : figureAt(item, "weight.value"),
      sellsInFull: item.type === "loot" && ["tradeGoods", "treasure"].includes(textAt(item, "subType")),
      hidesWeight: true,
    };
  },
  nested: (item) =>
    membersAt(item, "items").flatMap(([, one]) => (isRecord(one.system) ? [one as never] : [])),
  putAway: (system) => reset(system, { equipped: false, carried: true }),
};

export const D35E_GOODS: GoodsAdapter = {
  ...THIRD_EDITION,
  isPhysical: ({ type }) =>
    ["weapon", "equipment", "consumable", "loot", "valuable", "technology"].includes(type),
  isContainer: (item) => item.type === "loot" && dataAt(item, "subType") === "container",
  appraise: (item) => ({
    ...asKnown(item, figureAt(item, "price"), "description.unidentified"),
    pounds: figureAt(item, "weight"),
    sellsInFull: item.type === "valuable" || dataAt(item, "subType") === "tradeGoods",
    hidesWeight: !!dataAt(item, "bagOfHoldingLike"),
  }),
  containerField: "containerId",
  putAway: (system) =>
    reset(system, {
      equipped: false,
      carried: true,
      containerId: "none",
      container: "",
      containerWeightless: false,
    }),
  refresh: (actor) => (actor as unknown as { refresh(): Promise<unknown> }).refresh(),
};
