// What a viewer is offered to declare. A button carries its action whole, so what is shown is what is sent.
import { commandRefusal, holderOf, isUp, namedAboard, postFor } from "../../battle/galleon/crew.ts";
import { declarationRefusal, handsFree } from "../../battle/galleon/declaring.ts";
import type { Engaged } from "../../battle/galleon/fleet.ts";
import { deckOf } from "../../battle/galleon/modules.ts";
import { obstacleTo } from "../../battle/galleon/obstacles.ts";
import type { Action, ActionOf } from "../../battle/galleon/slot.ts";
import { same } from "../../battle/paths.ts";
import { knowsFigures } from "../../battle/viewer.ts";
import { COURSES } from "../../rules/galleon/chase.ts";
import { galleonOdds } from "../../tactics/odds.ts";
import { blockedBy } from "../panel/selection.ts";
import { oddsText } from "../tactics/odds.ts";
import { joined, type Look } from "../words.ts";
import { actionView, type ActionView } from "./actions.ts";

/** A ship as one viewer gives it orders. On a crew member's sheet, they are for that `person` alone. */
export interface Charge {
  look: Look;
  ship: Engaged;
  person: string | null;
}

export interface Offer extends ActionView {
  /** A list of actions, as JSON. */
  actions: string;
  blocked: string;
  chosen: boolean;
}

export interface WeaponOffer extends Offer {
  id: string;
  name: string;
  img: string;
  figures: string;
  /** Blank unless the viewer may know the target's defence. */
  odds: string;
  warning: string;
}

function offer({ look, ship }: Charge, action: Action): Offer {
  return {
    ...actionView(look, ship, action),
    actions: JSON.stringify([action]),
    blocked: blockedBy(look.say, declarationRefusal(look, ship, action)),
    chosen: ship.slot.declaration.actions.some((one) => one.status !== "lost" && same(one.action, action)),
  };
}

/** Whoever holds the post, or a hand if they have other work and this viewer can spare one. */
function worker({ look, ship, person }: Charge, post: string): { by?: string } {
  const by = holderOf(look.battle, ship, post)?.id;
  const { actions } = ship.slot.declaration;
  const busy = actions.some(({ action }) => action.by === by && postFor(action) !== post);
  const covered = actions.some(({ action }) => action.by === undefined && postFor(action) === post);
  const relieved =
    busy &&
    person === null &&
    !commandRefusal(look, ship, {}) &&
    (covered || handsFree(look.battle, ship) > 0);
  return by === undefined || relieved ? {} : { by };
}

function worksPost(charge: Charge, post: string): boolean {
  const { look, ship, person } = charge;
  const doer = worker(charge, post);
  return (person === null || doer.by === person) && !commandRefusal(look, ship, doer);
}

export function shotWith(
  charge: Charge,
  weapon: string,
  target: Engaged,
  called: string | null,
): ActionOf<"fire"> {
  const grapples = charge.ship.weapons[weapon]?.profiles.galleon?.grapples;
  return {
    kind: "fire",
    ...worker(charge, weapon),
    weapon,
    target: target.id,
    ...(called !== null && !grapples && { module: called }),
  };
}

function shots(charge: Charge, target: Engaged, called: string | null): ActionOf<"fire">[] {
  return Object.keys(charge.ship.weapons)
    .filter((id) => worksPost(charge, id))
    .map((id) => shotWith(charge, id, target, called));
}

export function weaponOffers(charge: Charge, target: Engaged, called: string | null): WeaponOffer[] {
  const { look, ship } = charge;
  const { say, battle } = look;
  return shots(charge, target, called).map((shot) => {
    const { name = "", img = "", profiles } = ship.weapons[shot.weapon] ?? {};
    const profile = profiles?.galleon;
    const figures = joined([
      profile && (profile.grapples ? say("Galleon.grapples") : profile.damage),
      profile &&
        battle.options.chaseRolls &&
        say("Galleon.reach", { nearest: profile.nearest, farthest: profile.farthest }),
      deckOf(ship, shot.weapon)?.module.name,
    ]);
    const warning = blockedBy(say, obstacleTo(look, ship, shot));
    const odds = knowsFigures(look.viewer, target)
      ? oddsText(say, galleonOdds(look, ship, shot, target))
      : "";
    return { ...offer(charge, shot), id: shot.weapon, name, img, figures, odds, warning };
  });
}

/** As many of these as can be declared together, as JSON. Blank if none can. */
function together({ look, ship }: Charge, actions: readonly Action[]): string {
  let hands = handsFree(look.battle, ship);
  const { actions: declared } = ship.slot.declaration;
  const able = actions
    .filter((action) => !declarationRefusal(look, ship, action))
    .filter((action) => {
      const post = postFor(action);
      const covered =
        post !== "deck" &&
        declared.some((one) => one.action.by === undefined && postFor(one.action) === post);
      return action.by !== undefined || covered || hands-- > 0;
    });
  return able.length > 0 ? JSON.stringify(able) : "";
}

export function broadside(charge: Charge, target: Engaged, called: string | null): string {
  const inRange = shots(charge, target, called).filter((shot) => !obstacleTo(charge.look, charge.ship, shot));
  return inRange.length > 1 ? together(charge, inRange) : "";
}

/** Last round's orders, for a viewer who has given none in this one. */
export function repetition(charge: Charge): string {
  const { look, ship, person } = charge;
  const isOwn = (action: Action): boolean =>
    (person === null || action.by === person) && !commandRefusal(look, ship, action);
  const { declaration, previous } = ship.slot;
  return declaration.actions.some(({ action }) => isOwn(action))
    ? ""
    : together(charge, previous.filter(isOwn));
}

/** A course is toward one enemy only where there are several. */
export function courseOffers(
  charge: Charge,
  target: Engaged | null,
): (Offer & { course: string; name: string; hint: string })[] {
  const { say, battle } = charge.look;
  if (!battle.options.chaseRolls || !worksPost(charge, "helm")) return [];
  return COURSES.map((course) => ({
    ...offer(charge, {
      kind: "steer",
      ...worker(charge, "helm"),
      course,
      ...(target && course !== "flee" && { target: target.id }),
    }),
    course,
    name: say(`Galleon.Course.${course}.name`),
    hint: say(`Galleon.Course.${course}.hint`),
  }));
}

/** One offer for each named person whom the viewer commands, and one for a hand. */
export function crewOffers(
  charge: Charge,
  task: ActionOf<"repair" | "douse" | "cut">,
): (Offer & { person: string })[] {
  const { look, ship, person } = charge;
  const named = namedAboard(look.battle, ship).filter(isUp);
  return [...named.map(({ id }) => ({ ...task, by: id })), task]
    .filter((action) => (person === null || action.by === person) && !commandRefusal(look, ship, action))
    .map((action) => ({
      ...offer(charge, action),
      person: action.by ?? "",
      // Another click sends another hand.
      ...(action.by === undefined && { chosen: false }),
    }));
}
