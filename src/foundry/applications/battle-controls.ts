// The GM's controls for a whole battle, at the top of the tracker.
import { RULESETS, rulesetsFor, strayRefusal } from "../../battle/rulesets.ts";
import { OFF_MAP_MODES, ROLLERS, RULESET_IDS } from "../../battle/state/kinds.ts";
import { choices } from "../../views/forms/form.ts";
import { dispatch } from "../../views/orders.ts";
import { blockedBy } from "../../views/panel/selection.ts";
import { encounterForm } from "../../views/skill-based/forms.ts";
import type { Look } from "../../views/words.ts";
import { lookAt } from "../state/look.ts";
import { hexGrid } from "../state/placement.ts";
import { type Stage, stageAt, venueOfCombat } from "../state/stage.ts";
import { say } from "../words.ts";
import { bridgeTo } from "./dialogs.ts";

/** The rules count hexes, so only Foundry's ruler would be wrong. */
function wrongScale({ scene }: Stage, feet: number | null): string {
  const grid = hexGrid(scene);
  if (!grid || feet === null || grid.distance === feet) return "";
  return say("Tracker.wrongScale", { distance: grid.distance, units: grid.units, feet });
}

/** The context of `sheets/battle.hbs`. */
export function battleControls(combat: Combat.Implementation, stage: Stage, look: Look): object {
  const { ruleset, options } = look.battle;
  const { vessels, hexFeet, rulings } = RULESETS[ruleset];
  return {
    started: combat.started,
    ruleset: say(`Ruleset.${ruleset}`),
    rulesets: choices(
      say,
      "Ruleset",
      combat.combatants.size > 0 ? rulesetsFor(vessels) : RULESET_IDS,
      ruleset,
    ),
    declares: rulings.declare && {
      rollers: choices(say, "Roller", ROLLERS, options.roller),
      chaseRolls: options.chaseRolls,
    },
    stray: blockedBy(say, strayRefusal(look.battle)),
    offMap: rulings.pilot && !hexGrid(stage.scene) && choices(say, "OffMap", OFF_MAP_MODES, options.offMap),
    wrongScale: wrongScale(stage, hexFeet),
    canRollEncounter: rulings.encounter && !combat.started,
  };
}

/** Does what the button with this `data-battle` is for. */
export async function pressBattleButton(combat: Combat.Implementation, name: string): Promise<void> {
  const stage = stageAt(venueOfCombat(combat));
  const look = lookAt(stage);
  if (name === "forecast") await (await import("./forecast.ts")).openForecast(combat);
  if (name === "encounter") await dispatch(bridgeTo(combat), encounterForm(look));
  if (name === "rescale") {
    const distance = RULESETS[look.battle.ruleset].hexFeet;
    await stage.scene?.update({ grid: { distance, units: game.system.grid.units } });
  }
}
