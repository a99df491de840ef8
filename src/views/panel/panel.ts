import { cutters } from "../../battle/contact/grappling.ts";
import { dockRefusal, isMendable, mender } from "../../battle/damage/repairs.ts";
import { prizeRefusal, surrenderRefusal } from "../../battle/deck/prizes.ts";
import { gunsThatBear } from "../../battle/gunnery/fire.ts";
import { gunsOf } from "../../battle/gunnery/guns.ts";
import { isRefusal } from "../../battle/refusal.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { hasCrewAboard } from "../../battle/viewer.ts";
import type { ConditionView } from "../conditions.ts";
import { deckOf, type DeckView } from "../deck/panel.ts";
import { type Seamanship, seamanshipOf } from "../skill-based/panel.ts";
import { type Summary, summaryOf } from "../summary.ts";
import { autopilotOf, type AutopilotView } from "../tactics/autopilot.ts";
import type { Look } from "../words.ts";
import { type ContactView, contactViews } from "./contact.ts";
import { type Declaration, declarations } from "./declaring.ts";
import { defenceSum, type Dial, dialsOf } from "./dials.ts";
import { type HelmView, helmView } from "./helm.ts";
import { blockedBy, firingOrders, type Selection } from "./selection.ts";
import { chosenTarget, otherShips, type TargetView, targetView } from "./targets.ts";
import { type WeaponView, weaponView } from "./weapons.ts";

interface Remedy {
  order: "mend" | "cutLines";
  label: string;
  blocked: string;
}

/** What a ship can do this turn, for the sheets and the practice table alike. */
export interface Panel extends Summary {
  gm: boolean;
  dials: Dial[];
  defenceSum: string;
  helm: HelmView;
  targets: TargetView[];
  atCrew: boolean;
  declarations: Declaration[];
  weapons: WeaponView[];
  /** The weapons that have no figures under this ruleset. */
  unfigured: { id: string; name: string }[];
  seamanship: Seamanship | null;
  autopilot: AutopilotView | null;
  deck: DeckView | null;
  /** Set while characters take their rounds, when they come before all else. */
  deckFirst: boolean;
  volley: { count: number; blocked: string } | null;
  contact: ContactView[];
  conditions: (ConditionView & { remedy: Remedy | null })[];
  canHarm: boolean;
  canDock: boolean;
  canSurrender: boolean;
  canTakePrize: boolean;
}

function remedy(look: Look, ship: Ship, { id, kind }: ConditionView): Remedy | null {
  const { say } = look;
  if (kind === "grappled")
    return { order: "cutLines", label: say("Remedy.grappled"), blocked: blockedBy(say, cutters(look, ship)) };
  if (!isMendable(kind)) return null;
  return { order: "mend", label: say(`Remedy.${kind}`), blocked: blockedBy(say, mender(look, ship, id)) };
}

export function panelOf(look: Look, ship: Ship, selection: Selection): Panel {
  const { say, rules, viewer } = look;
  const summary = summaryOf(look, ship);
  const target = chosenTarget(look, ship, selection.target);
  const offered = otherShips(look, ship);
  const guns = gunsOf(look, ship);
  const bearing =
    target && guns.length > 0 ? gunsThatBear(look, ship, target, firingOrders(look, ship, selection)) : null;
  return {
    ...summary,
    gm: viewer.gm,
    dials: dialsOf(look, ship, summary.speed),
    defenceSum: defenceSum(look, ship),
    helm: helmView(look, ship),
    targets: (target && !offered.includes(target) ? [target, ...offered] : offered).map((other) =>
      targetView(look, ship, other, other === target),
    ),
    atCrew: selection.atCrew,
    declarations: declarations(look, ship, target, selection),
    unfigured: Object.entries(ship.weapons).flatMap(([id, weapon]) =>
      rules.profileOf(weapon) ? [] : { id, name: weapon.name },
    ),
    autopilot: autopilotOf(look, ship),
    deck: deckOf(look, ship, selection),
    deckFirst: look.battle.order.step !== null,
    seamanship: seamanshipOf(look, ship, target),
    weapons: guns.map((gun) => weaponView(look, ship, gun, target, selection)),
    volley: bearing && { count: isRefusal(bearing) ? 0 : bearing.length, blocked: blockedBy(say, bearing) },
    contact: target ? contactViews(look, ship, target, selection) : [],
    conditions: summary.conditions.map((condition) => ({
      ...condition,
      remedy: remedy(look, ship, condition),
    })),
    canHarm: viewer.owns(ship.id) || hasCrewAboard(viewer, ship),
    canSurrender: !surrenderRefusal(look, ship),
    canTakePrize: target !== null && !prizeRefusal(look, ship, target),
    canDock: !dockRefusal(look, ship),
  };
}
