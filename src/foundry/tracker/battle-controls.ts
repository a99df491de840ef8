// The GM's controls for a whole battle, at the top of the tracker.
import { OFF_MAP_MODES, ROLLERS, RULESET_IDS } from "../../rulesets/3e/state/constants.ts";
import { blockedBy } from "../../rulesets/3e/views/panel/selection.ts";
import { RULESETS, rulesetsFor, strayRefusal } from "../../rulesets/index.ts";
import { encounterForm } from "../../rulesets/skill-based/views/forms.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { choices } from "../../ui/forms/form.ts";
import type { ViewContext } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { type BattleDocuments, documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { hexGrid } from "../store/placement.ts";
import { viewContext } from "../store/view-context.ts";

/** The rules count hexes, so only Foundry's ruler would be wrong. */
function wrongScale({ scene }: BattleDocuments, feet: number | null): string {
  const grid = hexGrid(scene);
  if (!grid || feet === null || grid.distance === feet) return "";
  return t("Tracker.wrongScale", { distance: grid.distance, units: grid.units, feet });
}

/** The context of `sheets/battle.hbs`. */
export function battleControls(
  combat: Combat.Implementation,
  documents: BattleDocuments,
  context: ViewContext,
): object {
  const { ruleset, options } = context.battle;
  const { vessels, hexFeet, commands } = RULESETS[ruleset];
  return {
    started: combat.started,
    ruleset: t(`Ruleset.${ruleset}`),
    rulesets: choices(t, "Ruleset", combat.combatants.size > 0 ? rulesetsFor(vessels) : RULESET_IDS, ruleset),
    declares: commands.declare && {
      rollers: choices(t, "Roller", ROLLERS, options.roller),
      chaseRolls: options.chaseRolls,
    },
    stray: blockedBy(t, strayRefusal(context.battle)),
    offMap:
      commands.pilot && !hexGrid(documents.scene) && choices(t, "OffMap", OFF_MAP_MODES, options.offMap),
    wrongScale: wrongScale(documents, hexFeet),
    canRollEncounter: commands.encounter && !combat.started,
  };
}

/** Does what the button with this `data-battle` is for. */
export async function pressBattleButton(combat: Combat.Implementation, name: string): Promise<void> {
  const documents = documentsOf(scopeOfCombat(combat));
  const context = viewContext(documents);
  if (name === "forecast") await (await import("./forecast.ts")).openForecast(combat);
  if (name === "encounter") await dispatch(uiPort(combat), encounterForm(context));
  if (name === "rescale") {
    const distance = RULESETS[context.battle.ruleset].hexFeet;
    await documents.scene?.update({ grid: { distance, units: game.system.grid.units } });
  }
}
