import { isRefusal } from "../../../engine/refusal.ts";
import { surrenderRefusal } from "../../../engine/shared-commands.ts";
import { isInBattle } from "../../../engine/state/vessel.ts";
import { serves } from "../../../engine/viewer.ts";
import { autopilotOf } from "../../../ui/autopilot.ts";
import { signed, type ViewContext } from "../../../ui/i18n.ts";
import type { Dial, PanelModel } from "../../../ui/ruleset-views.ts";
import { verdictOf } from "../../../ui/sides.ts";
import { handsAboard, namedAboard, postHeld } from "../crew.ts";
import { handsFree, lockRefusal } from "../declaring.ts";
import { type GalleonInBattle, phaseOf, trackBetween } from "../lookup.ts";
import { compartment, exposed } from "../modules.ts";
import { refitRefusal } from "../repairs.ts";
import type { Galleon } from "../state.ts";
import { type DeclaredView, declaredView } from "./actions.ts";
import { galleonPostName } from "./forms.ts";
import { type CrewTask, damageControlTasks, type Inspector, inspectorOf } from "./inspector.ts";
import {
  broadside,
  type CourseOffer,
  courseOffers,
  crewOffers,
  isOffered,
  type OfferContext,
  repetition,
  type WeaponOffer,
  weaponOffers,
} from "./offers.ts";
import { planOf, type PlanView } from "./plan.ts";
import { roundOf, type RoundView } from "./round.ts";
import { chosenEnemy, type GalleonSelection } from "./selection.ts";
import { visibleEnemies } from "./summary.ts";
import { trackOf, type TrackView } from "./track.ts";

/** All that may still be declared. */
interface Declaring {
  aim: string;
  weapons: WeaponOffer[];
  broadside: string;
  repetition: string;
  courses: CourseOffer[];
  tasks: CrewTask[];
  hands: string;
}

/** A galleon's bridge, for the sheets and the practice table alike. */
export interface GalleonPanel extends PanelModel {
  /** On a crew member's sheet. */
  post: { ship: Galleon; person: string; name: string } | null;
  canJoin: boolean;
  plan: PlanView;
  inspector: Inspector | null;
  round: RoundView | null;
  /** Null for someone who only watches the ship. */
  declared: { actions: DeclaredView[] } | null;
  declaring: Declaring | null;
  targets: { id: string; name: string; img: string; chosen: boolean }[];
  enemy: { id: string; plan: PlanView; track: TrackView | null } | null;
  lock: { unlocked: boolean } | null;
  canRefit: boolean;
  canLeave: boolean;
  /** Why it has no enemy to fight. */
  alone: string;
}

function declaringOf(
  offering: OfferContext,
  enemies: GalleonInBattle[],
  target: GalleonInBattle | undefined,
  called: string | null,
): Declaring {
  const { context, ship } = offering;
  const { t, battle } = context;
  const lines = enemies
    .filter((other) => trackBetween(ship, other).grappled)
    .map(({ id, name }) => ({
      title: t("Galleon.Action.cut", { ship: name }),
      note: t("Galleon.noRoll"),
      icon: "link-slash",
      offers: crewOffers(offering, { kind: "cut", target: id }),
    }));
  const module = target?.modules[called ?? ""]?.name;
  return {
    aim: module === undefined ? t("Galleon.aimAnywhere") : t("Galleon.aimAt", { module }),
    weapons: target ? weaponOffers(offering, target, called) : [],
    broadside: target ? broadside(offering, target, called) : "",
    repetition: repetition(offering),
    courses: target ? courseOffers(offering, enemies.length > 1 ? target : null) : [],
    tasks: [...lines, ...damageControlTasks(offering)].filter(({ offers }) => offers.length > 0),
    hands: isOffered(offering, {})
      ? t("Galleon.handsFree", { count: Math.max(0, handsFree(battle, ship)) })
      : "",
  };
}

function dialsOf({ t, battle }: ViewContext, ship: Galleon): Dial[] {
  const crew = handsAboard(battle, ship) + namedAboard(battle, ship).length;
  const values = { size: ship.size, speedRating: signed(ship.speedRating), defence: ship.defence, crew };
  return Object.entries(values).map(([key, value]) => ({
    label: t(`Galleon.Dial.${key}`),
    value: String(value),
    note: "",
  }));
}

/** For a viewer who knows the ship's figures. With a `person`, it offers only what that person can do. */
export function bridgeOf(
  context: ViewContext,
  ship: Galleon,
  selection: GalleonSelection,
  person: string | null,
): GalleonPanel {
  const { battle, viewer } = context;
  const enemies = visibleEnemies(context, ship);
  const target = chosenEnemy(enemies, selection.target);
  const called = (target && exposed(target).find(({ id }) => id === selection.called)?.id) ?? null;
  const part = compartment(ship, selection.module ?? "");
  const own = isInBattle(ship) && serves(viewer, ship) ? ship : null;
  const fights = own !== null && !own.slot.defeated;
  const phase = phaseOf(battle);
  return {
    post:
      person === null
        ? null
        : { ship, person, name: galleonPostName(context.t, ship, postHeld(ship, person) ?? "deck") },
    canJoin: person === null && ship.slot === null,
    gm: viewer.gm,
    dials: dialsOf(context, ship),
    plan: planOf(context, ship, selection.module),
    inspector: isRefusal(part) ? null : inspectorOf(context, ship, part),
    round: own && roundOf(context, own),
    autopilot: fights && person === null ? autopilotOf(context, ship) : null,
    declared:
      fights && phase !== "waiting"
        ? { actions: own.slot.declaration.actions.map((one) => declaredView(context, own, one)) }
        : null,
    declaring:
      fights && !lockRefusal(context, own)
        ? declaringOf({ context, ship: own, person }, enemies, target, called)
        : null,
    targets:
      enemies.length > 1
        ? enemies.map(({ id, name, img }) => ({ id, name, img, chosen: id === target?.id }))
        : [],
    enemy:
      target && isInBattle(ship)
        ? {
            id: target.id,
            plan: planOf(context, target, called),
            track: battle.options.chaseRolls ? trackOf(context, ship, target) : null,
          }
        : null,
    lock:
      viewer.gm && fights && (phase === "rolling" || phase === "acting")
        ? { unlocked: own.slot.declaration.unlocked }
        : null,
    canRefit: !refitRefusal(context, ship),
    canSurrender: !surrenderRefusal(context, ship),
    alone: verdictOf(context) || context.t("Galleon.noEnemy"),
    canLeave: viewer.gm && fights && phase !== "waiting",
  };
}
