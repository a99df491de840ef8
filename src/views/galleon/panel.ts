import { handsAboard, namedAboard } from "../../battle/galleon/crew.ts";
import { handsFree, lockRefusal } from "../../battle/galleon/declaring.ts";
import { type Engaged, isEngaged, phaseOf, serves } from "../../battle/galleon/fleet.ts";
import { compartment, exposed } from "../../battle/galleon/modules.ts";
import { refitRefusal } from "../../battle/galleon/repairs.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { trackBetween } from "../../battle/galleon/tracks.ts";
import { isRefusal } from "../../battle/refusal.ts";
import type { Dial } from "../panel/dials.ts";
import { autopilotOf, type AutopilotView } from "../tactics/autopilot.ts";
import { type Look, signed } from "../words.ts";
import { declaredView, type DeclaredView } from "./actions.ts";
import { damageControl, type Inspector, inspectorOf, type Task } from "./inspector.ts";
import {
  broadside,
  type Charge,
  courseOffers,
  crewOffers,
  type Offer,
  repetition,
  type WeaponOffer,
  weaponOffers,
} from "./offers.ts";
import { chosenEnemy, type Picks } from "./picks.ts";
import { planOf, type PlanView } from "./plan.ts";
import { roundOf, type RoundView } from "./round.ts";
import { visibleEnemies } from "./summary.ts";
import { trackOf, type TrackView } from "./track.ts";

/** All that may still be declared. */
interface Declaring {
  aim: string;
  weapons: WeaponOffer[];
  broadside: string;
  repetition: string;
  courses: Offer[];
  tasks: Task[];
  hands: string;
}

/** A galleon's bridge, for the sheets and the practice table alike. */
export interface GalleonPanel {
  gm: boolean;
  dials: Dial[];
  plan: PlanView;
  inspector: Inspector | null;
  round: RoundView | null;
  autopilot: AutopilotView | null;
  /** Null for someone who only watches the ship. */
  declared: { actions: DeclaredView[] } | null;
  declaring: Declaring | null;
  targets: { id: string; name: string; img: string; chosen: boolean }[];
  enemy: { id: string; plan: PlanView; track: TrackView | null } | null;
  lock: { unlocked: boolean } | null;
  canRefit: boolean;
  canLeave: boolean;
}

function declaringOf(
  charge: Charge,
  enemies: Engaged[],
  target: Engaged | undefined,
  called: string | null,
): Declaring {
  const { look, ship, person } = charge;
  const { say, battle, viewer } = look;
  const lines = enemies
    .filter((other) => trackBetween(ship, other).grappled)
    .map(({ id, name }) => ({
      title: say("Galleon.Action.cut", { ship: name }),
      note: say("Galleon.noRoll"),
      icon: "link-slash",
      offers: crewOffers(charge, { kind: "cut", target: id }),
    }));
  const module = target?.modules[called ?? ""]?.name;
  return {
    aim: module === undefined ? say("Galleon.aimAnywhere") : say("Galleon.aimAt", { module }),
    weapons: target ? weaponOffers(charge, target, called) : [],
    broadside: target ? broadside(charge, target, called) : "",
    repetition: repetition(charge),
    courses: target ? courseOffers(charge, enemies.length > 1 ? target : null) : [],
    tasks: [...lines, ...damageControl(charge)].filter(({ offers }) => offers.length > 0),
    hands:
      person === null && viewer.owns(ship.id)
        ? say("Galleon.handsFree", { count: Math.max(0, handsFree(battle, ship)) })
        : "",
  };
}

function dialsOf({ say, battle }: Look, ship: Galleon): Dial[] {
  const crew = handsAboard(battle, ship) + namedAboard(battle, ship).length;
  const values = { size: ship.size, speedRating: signed(ship.speedRating), defence: ship.defence, crew };
  return Object.entries(values).map(([key, value]) => ({
    label: say(`Galleon.Dial.${key}`),
    value: String(value),
    note: "",
  }));
}

/** For a viewer who knows the ship's figures. With a `person`, it offers only what that person can do. */
export function galleonPanel(
  look: Look,
  ship: Galleon,
  picks: Picks,
  person: string | null = null,
): GalleonPanel {
  const { battle, viewer } = look;
  const enemies = visibleEnemies(look, ship);
  const target = chosenEnemy(enemies, picks.target);
  const called = (target && exposed(target).find(({ id }) => id === picks.called)?.id) ?? null;
  const part = compartment(ship, picks.module ?? "");
  const own = isEngaged(ship) && serves(viewer, ship) ? ship : null;
  const fights = own !== null && !own.slot.defeated;
  const phase = phaseOf(battle);
  return {
    gm: viewer.gm,
    dials: dialsOf(look, ship),
    plan: planOf(look, ship, picks.module),
    inspector: isRefusal(part) ? null : inspectorOf(look, ship, part),
    round: own && roundOf(look, own),
    autopilot: fights && person === null ? autopilotOf(look, ship) : null,
    declared:
      fights && phase !== "waiting"
        ? { actions: own.slot.declaration.actions.map((one) => declaredView(look, own, one)) }
        : null,
    declaring:
      fights && !lockRefusal(look, own)
        ? declaringOf({ look, ship: own, person }, enemies, target, called)
        : null,
    targets:
      enemies.length > 1
        ? enemies.map(({ id, name, img }) => ({ id, name, img, chosen: id === target?.id }))
        : [],
    enemy:
      target && isEngaged(ship)
        ? {
            id: target.id,
            plan: planOf(look, target, called),
            track: battle.options.chaseRolls ? trackOf(look, ship, target) : null,
          }
        : null,
    lock:
      viewer.gm && fights && (phase === "rolling" || phase === "acting")
        ? { unlocked: own.slot.declaration.unlocked }
        : null,
    canRefit: !refitRefusal(look, ship),
    canLeave: viewer.gm && fights && phase !== "waiting",
  };
}
