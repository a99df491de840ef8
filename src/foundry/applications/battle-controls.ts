// The GM's controls for a whole battle, at the top of the tracker.
import { RULESETS, rulesetsFor, strayRefusal } from "../../battle/rulesets.ts";
import { OFF_MAP_MODES, ROLLERS, RULESET_IDS } from "../../battle/state/kinds.ts";
import { closest } from "../../views/dom/controls.ts";
import { choices } from "../../views/forms/form.ts";
import { dispatch } from "../../views/orders.ts";
import { blockedBy } from "../../views/panel/selection.ts";
import { encounterForm } from "../../views/skill-based/forms.ts";
import type { Look } from "../../views/words.ts";
import { hexGrid } from "../state/placement.ts";
import type { Stage } from "../state/stage.ts";
import { renderHtml } from "../templates.ts";
import { say } from "../words.ts";
import { bridgeTo } from "./dialogs.ts";

/** The rules count hexes, so only Foundry's ruler would be wrong. */
function wrongScale({ scene }: Stage, feet: number | null): string {
  const grid = hexGrid(scene);
  if (!grid || feet === null || grid.distance === feet) return "";
  return say("Tracker.wrongScale", { distance: grid.distance, units: grid.units, feet });
}

export async function drawBattleControls(
  tracker: HTMLElement,
  combat: Combat.Implementation,
  stage: Stage,
  look: Look,
): Promise<void> {
  const { ruleset, options } = look.battle;
  const { vessels, hexFeet, rulings } = RULESETS[ruleset];
  const html = await renderHtml("sheets/battle", {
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
  });
  tracker.querySelector(".ws-battle")?.remove();
  tracker.querySelector("[data-application-part=tracker]")?.insertAdjacentHTML("beforebegin", html);

  const buttons: Record<string, () => unknown> = {
    rescale: () => stage.scene?.update({ grid: { distance: hexFeet, units: game.system.grid.units } }),
    forecast: async () => (await import("./forecast.ts")).openForecast(combat),
    encounter: () => dispatch(bridgeTo(combat), encounterForm(look)),
  };
  const controls = tracker.querySelector(".ws-battle");
  controls?.addEventListener("click", (event) =>
    buttons[closest(event, "[data-battle]")?.dataset.battle ?? ""]?.(),
  );
  controls?.addEventListener("change", (event) => {
    // Foundry's tracker reads any change within it as an initiative typed by hand.
    event.stopPropagation();
    const { dataset, type, checked, value } = event.target as HTMLInputElement;
    void combat.update({ system: { [dataset.setting ?? ""]: type === "checkbox" ? checked : value } });
  });
}
