// The GM's controls for a whole battle, at the top of the tracker.
import { strayRefusal, vesselsOf } from "../../engine/context.ts";
import { MORALE_OPTIONS } from "../../engine/morale.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { describeFields } from "../../engine/state/describe.ts";
import { inBattle, type Vessel } from "../../engine/state/vessel.ts";
import { RULESETS, viewsOf } from "../../rulesets/index.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { type Choice, choices } from "../../ui/forms/form.ts";
import { blockedBy, type ViewContext } from "../../ui/i18n.ts";
import { sidesOf, type SideView } from "../../ui/sides.ts";
import { downloadOrWarn } from "../download.ts";
import { type BattleButton, host } from "../host.ts";
import { t } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import { uiPort } from "../sheets/dialogs.ts";
import {
  type BattleDocuments,
  battleStateOf,
  documentsOfCombat,
  isPlayed,
  type VesselDocuments,
} from "../store/battle-documents.ts";
import { hexGrid } from "../store/placement.ts";
import { drawnContext, viewContext } from "../store/view-context.ts";
import { fieldButtons } from "../terrain/field-tools.ts";
import { terrainRefusal } from "../terrain/regions.ts";

interface BattleControls {
  started: boolean;
  ruleset: string;
  rulesets: Choice[];
  options: { name: string; value: unknown; label: string; choices?: Choice[] }[];
  sides: SideView[];
  stray: string;
  unopposed: Vessel[];
  wrongScale: string;
  blindsPlayers: boolean;
  playersAreAway: boolean;
  buttons: BattleButton[];
}

/** The rules count hexes, so only Foundry's ruler would be wrong. */
function wrongScale({ scene }: BattleDocuments, feet: number | null): string {
  const grid = hexGrid(scene);
  if (!grid || feet === null || grid.distance === feet) return "";
  return t("Tracker.wrongScale", { distance: grid.distance, units: grid.units, feet });
}

/** With token vision on, a player who sees through no token has a black map. Ships have no sight of their own. */
function blindsPlayers({ scene }: BattleDocuments): boolean {
  if (!scene?.tokenVision) return false;
  const sighted = scene.tokens.filter(({ sight }) => sight.enabled);
  return game.users.some(
    (user) => !user.isGM && !sighted.some(({ actor }) => actor?.testUserPermission(user, "OBSERVER")),
  );
}

/** Players look at the active scene, and one that was set up during play is not yet active. Later on, the GM has chosen. */
function playersAreAway({ scene, combat, vessels }: BattleDocuments): boolean {
  const isEarly = (combat?.round ?? 0) <= 1;
  return isEarly && !!scene && !scene.active && [...vessels.values()].some(({ actor }) => isPlayed(actor));
}

function optionControls(
  { battle, rules }: ViewContext,
  { scene }: BattleDocuments,
): BattleControls["options"] {
  const house = Object.entries(describeFields({ ...rules.worldOptions, ...MORALE_OPTIONS })).filter(
    ([, { house }]) => house,
  );
  return [...Object.entries(describeFields(rules.battleOptions ?? {})), ...house].flatMap(
    ([name, { labels = "", values, offMapOnly }]) => {
      const value = valueAt(battle.options, [name]);
      if (offMapOnly && hexGrid(scene)) return [];
      return {
        name,
        value,
        label: t(`Tracker.${name}`),
        choices: values && choices(t, labels, values, String(value)),
      };
    },
  );
}

/** The ships to choose a friendly one from, where all are hostile, as new tokens are, and so none has an enemy. */
function unopposed(context: ViewContext): Vessel[] {
  const vessels = inBattle(vesselsOf(context));
  return vessels.length > 1 && vessels.every(({ side }) => side === "hostile") ? [...vessels] : [];
}

async function makeFriendly({ actor, token }: VesselDocuments): Promise<void> {
  const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  await (token ? token.update({ disposition }) : actor.update({ prototypeToken: { disposition } }));
}

function buttonsOf(combat: Combat.Implementation, context: ViewContext): BattleButton[] {
  const own = viewsOf(context.rules).panel.battleButtons?.(context) ?? [];
  const withForms = own.map((button) => ({
    ...button,
    due: true,
    press: () => dispatch(uiPort(combat), button.form()),
  }));
  const { scene } = documentsOfCombat(combat);
  const mapped = scene && hexGrid(scene) && context.rules.hexFeet !== null;
  return [
    ...withForms,
    ...(host.deckFights?.buttons(combat, context.battle) ?? []),
    ...(mapped ? fieldButtons(scene) : []),
  ];
}

/** The context of `sheets/battle.hbs`. */
export function battleControls(combat: Combat.Implementation): BattleControls {
  const documents = documentsOfCombat(combat);
  const context = drawnContext(documents);
  const { rules } = context;
  const offered = RULESETS.all.filter(
    ({ vessel }) => combat.combatants.size === 0 || vessel === rules.vessel,
  );
  return {
    started: combat.started,
    ruleset: t(`Ruleset.${rules.id}`),
    rulesets: choices(
      t,
      "Ruleset",
      offered.map(({ id }) => id),
      rules.id,
    ),
    options: [
      ...optionControls(context, documents),
      { name: "digest", value: battleStateOf(combat).digest, label: t("Tracker.digest") },
    ],
    sides: sidesOf(context).filter(({ switchable }) => switchable),
    stray: blockedBy(t, strayRefusal(context) ?? terrainRefusal(documents.scene, rules)),
    unopposed: unopposed(context),
    wrongScale: wrongScale(documents, rules.hexFeet),
    blindsPlayers: blindsPlayers(documents),
    playersAreAway: playersAreAway(documents),
    buttons: buttonsOf(combat, context),
  };
}

/** Does what the button with this `data-battle` is for. A side is named by one of its ships. */
export async function pressBattleButton(
  combat: Combat.Implementation,
  { battle: name, ship = "", index, stops }: DOMStringMap,
): Promise<void> {
  const documents = documentsOfCombat(combat);
  const context = viewContext(documents);
  const side = name === "delegate" && sidesOf(context).find((one) => one.ship === ship);
  if (side) {
    const on = stops === undefined && !side.selfFlying;
    return sendOrWarn({ type: "delegate", ship: side.ship, on, wholeSide: true }, combat);
  }
  const chosen = name === "befriend" && documents.vessels.get(ship);
  if (chosen) return makeFriendly(chosen);
  if (name === "forecast") return (await downloadOrWarn(() => import("./forecast.ts")))?.openForecast(combat);
  if (name === "showMap") return void (await documents.scene?.update({ tokenVision: false }));
  if (name === "activate") return void (await documents.scene?.activate());
  if (name === "rescale")
    return void (await documents.scene?.update({
      grid: { distance: context.rules.hexFeet, units: t("QuickStart.feet") },
    }));
  await buttonsOf(combat, context)[Number(index)]?.press();
}
