import { areEnemies } from "../../../../engine/state/vessel.ts";
import { field, type Form, listBox, number, ticked } from "../../../../ui/forms/form.ts";
import { grouped } from "../../../../ui/i18n.ts";
import { FOOD_PRICE } from "../../campaign/port.ts";
import { dockBill, missingHull } from "../../campaign/prices.ts";
import { DAILY_RUN, dailyRun } from "../../campaign/voyage.ts";
import { peopleAboard } from "../../crew/stores.ts";
import { DOCK_RATES } from "../../state/constants.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import { partners, previewed } from "./form-parts.ts";

/** The food that the port suggests lasts this many days. */
const USUAL_DAYS = 30;

export function voyageForm(context: ShipViewContext, ship: Ship): Form {
  const { t, battle } = context;
  const company = partners(context, ship).filter(
    (other) => !areEnemies(ship, other) || (ship.played && other.played),
  );
  return previewed(context, ship, {
    title: t("Voyage.title"),
    submit: t("Voyage.setSail"),
    hint: t(dailyRun(battle, ship) < DAILY_RUN ? "Voyage.hintNoRelief" : "Voyage.hint", {
      run: dailyRun(battle, ship),
    }),
    fields: [
      field(t, "voyageDays", "number", { name: "days" }),
      field(t, "millionMiles", "number", { name: "distance" }),
      ...company.map(({ name }, index) => listBox("with", index, t("Voyage.with", { ship: name }))),
    ],
    command: (answers) => ({
      type: "voyage",
      ship: ship.id,
      days: number(answers.days),
      distance: number(answers.distance),
      with: ticked(answers, "with", company).map(({ id }) => id),
    }),
  });
}

export function portForm(context: ShipViewContext, ship: Ship): Form {
  const { t, battle } = context;
  const aboard = peopleAboard(battle, ship);
  const hands = Math.max(0, Math.min(ship.crew.lost, (ship.crew.max || Infinity) - aboard));
  const food = Math.max(0, USUAL_DAYS * (aboard + hands) - (ship.stores.food ?? 0));
  return previewed(context, ship, {
    title: t("Port.title"),
    submit: t("Port.takeOn"),
    hint: t("Port.hint", { aboard, days: USUAL_DAYS }),
    fields: [
      field(t, "food", "number", {
        value: Math.min(food, Math.floor((ship.stores.gold ?? Infinity) / FOOD_PRICE)),
      }),
      field(t, "newHands", "number", { name: "hands", value: hands }),
      field(t, "air", "checkbox", { value: "on" }),
    ],
    command: (answers) => ({
      type: "provision",
      ship: ship.id,
      air: "air" in answers,
      food: number(answers.food),
      hands: number(answers.hands),
    }),
  });
}

/** Suggests as many points as the purse can pay for. */
export function dockForm(context: ShipViewContext, ship: Ship): Form {
  const { t, viewer } = context;
  const missing = missingHull(ship);
  const { goldPerPoint } = DOCK_RATES;
  const { gold, days } = dockBill(missing);
  const affordable = Math.min(missing, Math.floor((ship.stores.gold ?? Infinity) / goldPerPoint));
  return previewed(context, ship, {
    title: t("Panel.dock"),
    submit: t("Form.repair"),
    hint: t("Form.dockHint", {
      goldPerPoint: grouped(t, goldPerPoint),
      missing,
      gold: grouped(t, gold),
      days,
    }),
    fields: [
      field(t, "points", "number", { value: affordable || Math.min(1, missing) }),
      ...(viewer.gm ? [field(t, "wait", "checkbox", { value: "on" })] : []),
    ],
    command: (answers) => ({
      type: "dock",
      ship: ship.id,
      points: number(answers.points),
      wait: "wait" in answers,
    }),
  });
}
