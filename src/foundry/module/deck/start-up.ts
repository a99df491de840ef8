// Registers the module's deck fights: their setting, their classes, and what keeps the trackers up to date.
import { debounce } from "es-toolkit";
import { host, isBattle } from "../../host.ts";
import { labelled } from "../../i18n.ts";
import { sendOrWarn } from "../../referee/send.ts";
import { refresh } from "../../refresh.ts";
import { fightsOf, recordOf } from "./record.ts";
import { keepFightsInStep, withDeckFights, withFallenHands } from "./turns.ts";

const BOARDINGS = ["ask", "map", "own"] as const;

declare module "../../settings.ts" {
  interface Settings {
    boardings: (typeof BOARDINGS)[number];
  }
}

/** A boarding that was waiting for a map begins its own rounds, if those have been chosen. */
function onChoice(): void {
  refresh();
  if (!game.user.isActiveGM) return;
  for (const battle of game.combats.filter((one) => one.started && isBattle(one)))
    void sendOrWarn({ type: "resume" }, battle);
}

/** Each tracker tells of the other's Combat, which Foundry does not redraw it for. */
function watchTrackers(): void {
  const redraw = debounce(() => {
    const viewed = ui.combat?.viewed;
    if (viewed && (recordOf(viewed) || fightsOf(viewed).length > 0)) void ui.combat?.render();
  }, 50);
  for (const name of ["Combat", "Combatant", "Actor", "Token", "ActiveEffect"])
    for (const verb of ["create", "update", "delete"])
      Hooks.on(
        `${verb}${name}` as "ready",
        () => void (game.combats?.some((one) => !!recordOf(one)) && redraw()),
      );
}

export function offerDeckFights(): void {
  game.settings.register(
    host.id as "core",
    "boardings" as never,
    {
      name: "WILDSPACE.Setting.boardings.name",
      hint: "WILDSPACE.Setting.boardings.hint",
      scope: "world",
      config: true,
      type: String,
      choices: labelled("Boardings", BOARDINGS),
      default: "ask",
      onChange: onChoice,
    } as never,
  );
  CONFIG.Combat.documentClass = withDeckFights(CONFIG.Combat.documentClass as never) as never;
  CONFIG.Combatant.documentClass = withFallenHands(CONFIG.Combatant.documentClass as never) as never;
  keepFightsInStep();
  watchTrackers();
}
