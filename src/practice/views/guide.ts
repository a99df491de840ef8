// The one line that says what to do next.
import { vesselsOf } from "../../engine/context.ts";
import { isUnderWay } from "../../engine/state/battle.ts";
import { areEnemies, inBattle } from "../../engine/state/vessel.ts";
import { isOutOfBattle } from "../../engine/status.ts";
import { sees } from "../../engine/viewer.ts";
import type { DeckView } from "../../rulesets/3e/views/boarding/panel.ts";
import type { Panel } from "../../rulesets/3e/views/panel/panel.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { overlayFor } from "../../rulesets/3e/views/overlay.ts";
import type { ShipViewContext } from "../../rulesets/3e/views/common/context.ts";
import { viewsOf } from "../../rulesets/index.ts";
import type { PanelModel } from "../../ui/ruleset-views.ts";
import { t } from "../words.ts";
import { counted } from "../../ui/i18n.ts";
import type { VesselInContext } from "../../ui/panel-controller.ts";
import type { Bridge } from "../battle/bridge.ts";
import type { Table } from "../battle/table.ts";

function ramsBack({ contact }: Panel): boolean {
  return contact.some(({ answers }) => answers);
}

/** For the character whose round it is. */
function deckAdvice({ fighter: { name }, attacks, hasFoes, holdsHelm }: DeckView): string {
  if (!hasFoes) return t("Practice.Guide.deckWon", { name });
  if (attacks.some(({ blocked }) => !blocked))
    return t(holdsHelm ? "Practice.Guide.deckHelm" : "Practice.Guide.deck", { name });
  return t("Practice.Guide.deckSpent", { name, reason: attacks[0]?.blocked ?? "" });
}

function shipAdvice({ context, ship }: VesselInContext, panel: Panel): string {
  const { volley, deck, prize, weapons, waiting } = panel;
  const chosen = panel.targets.find(({ chosen }) => chosen);
  const target = chosen?.name ?? "";
  const inSight = inBattle(vesselsOf(context)).some(
    (other) => areEnemies(ship, other) && sees(context.viewer, other) && !isOutOfBattle(context, other),
  );
  const canSail = overlayFor(context as ShipViewContext, ship as Ship, null).length > 0;
  if (ramsBack(panel)) return t("Practice.Guide.ramBackOrLeave", { target });
  if (prize && !prize.blocked) return t("Practice.Guide.prize", { target: prize.name });
  if (panel.deckFirst) return deck ? deckAdvice(deck) : t("Practice.Guide.end");
  if (!inSight && panel.canSearch) return t("Practice.Guide.search");
  if (inSight && !chosen?.foe) return t("Practice.Guide.target");
  if (volley?.count)
    return counted(t, canSail ? "Practice.Guide.fire" : "Practice.Guide.fireNow", volley.count, { target });
  if (inSight && canSail && weapons.some(({ loaded }) => loaded)) return t("Practice.Guide.bear", { target });
  if (canSail) return t("Practice.Guide.sail");
  return t(waiting ? "Practice.Guide.crew" : "Practice.Guide.end");
}

/** Tells why a battle opens as it does, until the player has given an order. */
function ambushNote({ context: { battle, viewer }, canUndo }: Table): string {
  const surprised = canUndo ? [] : inBattle(battle.ships).filter(({ slot }) => slot.surprisedRound > 0);
  const isCaught = ({ id }: Ship): boolean => viewer.owns(id);
  const ambusher = inBattle(battle.ships).find(
    ({ id, slot }) => id === battle.order.active && slot.surprisedRound === 0,
  );
  if (surprised.length === 0 || viewer.gm) return "";
  if (ambusher && battle.order.round === 1) return t("Practice.Guide.unseen");
  return surprised.some(isCaught) ? t("Practice.Guide.ambushed") : "";
}

/** `panel` is the view of the vessel on show. */
export function guideOf({ table, shown, target }: Bridge, panel: PanelModel | null): string {
  const { context, verdict, due, computerDue, awaitsAnswer } = table;
  const vessels = vesselsOf(context);
  if (verdict) return verdict;
  if (!isUnderWay(context.battle)) return t("Practice.Guide.begin");
  const computer = vessels[computerDue ?? ""];
  const name = computer && sees(context.viewer, computer) ? computer.name : t("Practice.Guide.someone");
  if (awaitsAnswer)
    return t(panel && ramsBack(panel as Panel) ? "Practice.Guide.ramBack" : "Practice.Guide.answer", {
      ship: name,
    });
  const waitedFor = vessels[due[0] ?? ""];
  if (!waitedFor) return t(computer ? "Practice.Guide.computer" : "Practice.Guide.end", { ship: name });
  if (!shown || !panel || !due.includes(shown.ship.id))
    return t("Practice.Guide.back", { ship: waitedFor.name });
  const step = viewsOf(context.rules).nextStep?.(context, shown.ship, target);
  return step ?? `${ambushNote(table)} ${shipAdvice(shown, panel as Panel)}`.trim();
}
