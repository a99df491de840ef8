// Forecasts a design against a stock ship.
import { refusal, type Refusal } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { Meeting, partyOnly } from "../../forecast/encounter/set-up.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { stockField } from "../../rulesets/3e/views/campaign/trade-forms.ts";
import { freeName } from "../../ui/names.ts";
import { t } from "../i18n.ts";
import { ask } from "../sheets/dialogs.ts";
import { showForecast } from "../tracker/forecast.ts";
import { stockShips } from "./stock.ts";
import { shipInWorld, type ShipInWorld } from "./subject.ts";

/** Both are whole, and neither is the players', so that morale and the dice treat them alike. */
function duel({ context: { battle, rules }, ship }: ShipInWorld, enemy: Ship): Battle {
  const whole = {
    ...ship,
    side: ship.name,
    played: false,
    position: null,
    speed: null,
    conditions: {},
    loading: {},
    hull: { ...ship.hull, value: ship.hull.max },
  };
  const party = partyOnly({ ...battle, terrain: [] }, rules, [whole]);
  const side = freeName(enemy.name, [whole.side]);
  return BATTLE_FILES.opening(
    new Meeting(party, null, 1).against({ vessels: [enemy], grade: null, weight: 0 }, side),
  ).battle;
}

/** Each run reads the ship afresh, so that the design can be changed and tried again. */
export async function forecastDesign({ actor, ship }: ShipInWorld): Promise<null | Refusal> {
  const stock = await stockShips();
  if (stock.length === 0) return refusal("noStock");
  const gaps = stock.map(({ thing }) => (thing.nonCombatant ? Infinity : Math.abs(thing.tons - ship.tons)));
  const fields = [stockField(t, "opponent", stock, gaps.indexOf(Math.min(...gaps)))];
  const groups = [{ legend: ship.name, hint: t("Shipyard.forecastHint"), fields }];
  const answers = await ask({ title: t("Shipyard.forecast"), submit: t("Forecast.title"), groups });
  const enemy = answers && stock[Number(answers.stock)]?.thing;
  if (enemy)
    await showForecast(() => {
      const present = shipInWorld(actor, {});
      return present ? duel(present, enemy) : refusal("noSuchShip");
    });
  return null;
}
