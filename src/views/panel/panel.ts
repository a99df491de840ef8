import { cutters } from "../../battle/contact/grappling.ts";
import { everyoneAboard, isShortHanded } from "../../battle/crew/posts.ts";
import { dockRefusal, MENDABLE, mender } from "../../battle/damage/repairs.ts";
import { gunsThatBear } from "../../battle/gunnery/fire.ts";
import { gunsOf } from "../../battle/gunnery/guns.ts";
import { maneuverClassOf, ratingOf } from "../../battle/helm/handling.ts";
import { isRefusal } from "../../battle/refusal.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { hasCrewAboard, sees } from "../../battle/viewer.ts";
import { ARCS } from "../../rules/arcs.ts";
import { APPROACHES } from "../../rules/contact.ts";
import type { ConditionView } from "../conditions.ts";
import { type Choice, choices } from "../forms/form.ts";
import { type Summary, summaryOf } from "../summary.ts";
import { type Look, signed } from "../words.ts";
import { type ContactView, contactViews } from "./contact.ts";
import { type HelmView, helmView } from "./helm.ts";
import { blockedBy, firingOrders, type Selection } from "./selection.ts";
import { otherShips, type TargetView, targetView } from "./targets.ts";
import { type WeaponView, weaponView } from "./weapons.ts";

interface Dial {
  label: string;
  value: string | number;
  /** Set when the figure is worse than it should be. */
  note: string;
}

interface Remedy {
  order: "mend" | "cutLines";
  label: string;
  blocked: string;
}

/** What a ship can do this turn, for the sheets and the practice table alike. */
export interface Panel extends Summary {
  gm: boolean;
  dials: Dial[];
  helm: HelmView;
  targets: TargetView[];
  atCrew: boolean;
  /** Range and arc to be given by hand, where no hex map gives them. */
  declaring: { hexes: number; arcs: Choice[]; approaches: Choice[] } | null;
  weapons: WeaponView[];
  volley: { count: number; blocked: string } | null;
  contact: ContactView[];
  conditions: (ConditionView & { remedy: Remedy | null })[];
  canHarm: boolean;
  canDock: boolean;
}

function dials({ say, battle, rules }: Look, ship: Ship, speed: string): Dial[] {
  const maneuverClass = maneuverClassOf(battle, ship);
  const dial = (key: string, value: Dial["value"], note = ""): Dial => ({
    label: say(`Panel.${key}`),
    value,
    note,
  });
  return [
    dial("speed", speed),
    dial("rating", ratingOf(battle, ship)),
    dial(
      "maneuverClass",
      maneuverClass,
      maneuverClass === ship.maneuverClass ? "" : say("Panel.was", { value: ship.maneuverClass }),
    ),
    dial("defence", rules.defence(ship)),
    dial("save", signed(rules.shipSave(ship).value)),
    dial(
      "crew",
      everyoneAboard(battle, ship).length,
      isShortHanded(battle, ship) ? say("Panel.shortHanded") : "",
    ),
  ];
}

function remedy(look: Look, ship: Ship, { id, kind }: ConditionView): Remedy | null {
  const { say } = look;
  if (kind === "grappled")
    return { order: "cutLines", label: say("Remedy.grappled"), blocked: blockedBy(say, cutters(look, ship)) };
  if (!MENDABLE.includes(kind)) return null;
  return { order: "mend", label: say(`Remedy.${kind}`), blocked: blockedBy(say, mender(look, ship, id)) };
}

export function chosenTarget({ battle, viewer }: Look, ship: Ship, selection: Selection): Ship | null {
  const target = battle.ships[selection.target ?? ""];
  return target && target.id !== ship.id && sees(viewer, target) ? target : null;
}

export function panelOf(look: Look, ship: Ship, selection: Selection): Panel {
  const { say, battle, viewer } = look;
  const summary = summaryOf(look, ship);
  const target = chosenTarget(look, ship, selection);
  const offered = otherShips(look, ship);
  const guns = gunsOf(battle, ship);
  const bearing =
    target && guns.length > 0 ? gunsThatBear(look, ship, target, firingOrders(selection)) : null;
  const declaring = {
    hexes: selection.hexes,
    arcs: choices(say, "Arc", ARCS, selection.arc),
    approaches: choices(say, "Approach", APPROACHES, selection.approach),
  };
  return {
    ...summary,
    gm: viewer.gm,
    dials: dials(look, ship, summary.speed),
    helm: helmView(look, ship),
    targets: (target && !offered.includes(target) ? [target, ...offered] : offered).map((other) =>
      targetView(look, ship, other, other === target),
    ),
    atCrew: selection.atCrew,
    declaring: ship.position && (target?.position ?? !target) ? null : declaring,
    weapons: guns.map((gun) => weaponView(look, ship, gun, target, selection)),
    volley: bearing && { count: isRefusal(bearing) ? 0 : bearing.length, blocked: blockedBy(say, bearing) },
    contact: target ? contactViews(look, ship, target, selection) : [],
    conditions: summary.conditions.map((condition) => ({
      ...condition,
      remedy: remedy(look, ship, condition),
    })),
    canHarm: viewer.owns(ship.id) || hasCrewAboard(viewer, ship),
    canDock: !dockRefusal(look, ship),
  };
}
