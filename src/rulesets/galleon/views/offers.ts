// What a viewer is offered to declare. A button carries its action whole, so what is shown is what is sent.
import { same } from "../../../engine/plain-data.ts";
import { isUp, obeysCommander } from "../../../engine/state/person.ts";
import { knowsFigures } from "../../../engine/viewer.ts";
import { hitText, oddsText } from "../../../ui/autopilot.ts";
import { blockedBy, joined, type ViewContext } from "../../../ui/i18n.ts";
import { actionRefusal } from "../action-refusals.ts";
import type { CrewAction, CrewActionOf } from "../combat-state.ts";
import { crewCommandRefusal, holderOf, namedAboard, postFor } from "../crew.ts";
import { declarationRefusal, handsFree } from "../declaring.ts";
import { galleonOdds } from "../gunnery.ts";
import type { GalleonInBattle } from "../lookup.ts";
import { deckOf } from "../modules.ts";
import { COURSES } from "../tables.ts";
import { type ActionView, actionView } from "./actions.ts";
import { visibleEnemies } from "./summary.ts";

/** A ship as one viewer gives it orders. On a crew member's sheet, they are for that `person` and the hands that they command. */
export interface OfferContext {
  context: ViewContext;
  ship: GalleonInBattle;
  person: string | null;
}

export interface Offer extends ActionView {
  /** A list of actions, as JSON. */
  actions: string;
  blocked: string;
  chosen: boolean;
  /** Its number among the declared actions, once it is chosen. */
  number: number | undefined;
}

export interface WeaponOffer extends Offer {
  id: string;
  name: string;
  img: string;
  figures: string;
  /** Blank unless the viewer may know the target's defence. */
  odds: string;
  chance: string;
  /** Its damage, or that it grapples. */
  effect: string;
  warning: string;
}

/** Whether the action of this person, or of a hand, belongs on this panel. The helmsman's sheet has all that they command. */
export function isOffered({ context, ship, person }: OfferContext, { by }: Pick<CrewAction, "by">): boolean {
  const { battle } = context;
  const leads = person === holderOf(battle, ship, "helm")?.id && obeysCommander(battle, by ?? null);
  const own = person === null || person === by || leads;
  return own && !crewCommandRefusal(context, ship, { by });
}

function offer({ context, ship }: OfferContext, action: CrewAction): Offer {
  const { actions } = ship.slot.declaration;
  const declared = actions.find((one) => one.status !== "lost" && same(one.action, action));
  return {
    ...actionView(context, ship, action),
    actions: JSON.stringify([action]),
    blocked: blockedBy(context.t, declarationRefusal(context, ship, action)),
    chosen: !!declared,
    number: declared?.number,
  };
}

/** Whoever holds the post, or a hand if they have other work and this viewer can spare one. */
function worker({ context, ship, person }: OfferContext, post: string): { by?: string } {
  const by = holderOf(context.battle, ship, post)?.id;
  const { actions } = ship.slot.declaration;
  const busy = actions.some(({ action }) => action.by === by && postFor(action) !== post);
  const covered = actions.some(({ action }) => action.by === undefined && postFor(action) === post);
  const relieved =
    busy &&
    person === null &&
    !crewCommandRefusal(context, ship, {}) &&
    (covered || handsFree(context.battle, ship) > 0);
  return by === undefined || relieved ? {} : { by };
}

function worksPost(offering: OfferContext, post: string): boolean {
  return isOffered(offering, worker(offering, post));
}

export function shotWith(
  offering: OfferContext,
  weapon: string,
  target: GalleonInBattle,
  called: string | null,
): CrewActionOf<"fire"> {
  const grapples = offering.ship.weapons[weapon]?.profiles.galleon?.grapples;
  return {
    kind: "fire",
    ...worker(offering, weapon),
    weapon,
    target: target.id,
    ...(called !== null && !grapples && { module: called }),
  };
}

function shots(
  offering: OfferContext,
  target: GalleonInBattle,
  called: string | null,
): CrewActionOf<"fire">[] {
  return Object.keys(offering.ship.weapons)
    .filter((id) => worksPost(offering, id))
    .map((id) => shotWith(offering, id, target, called));
}

export function shotOdds(
  { context, ship }: OfferContext,
  shot: CrewActionOf<"fire">,
): Pick<WeaponOffer, "odds" | "chance"> {
  const { t, viewer } = context;
  const target = visibleEnemies(context, ship).find(({ id }) => id === shot.target);
  const odds = target && knowsFigures(viewer, target) && galleonOdds(context, ship, shot, target);
  return odds ? { odds: oddsText(t, odds), chance: hitText(t, odds) } : { odds: "", chance: "" };
}

export function weaponOffers(
  offering: OfferContext,
  target: GalleonInBattle,
  called: string | null,
): WeaponOffer[] {
  const { context, ship } = offering;
  const { t, battle } = context;
  return shots(offering, target, called).map((shot) => {
    const { name = "", img = "", profiles } = ship.weapons[shot.weapon] ?? {};
    const profile = profiles?.galleon;
    const effect = profile?.grapples ? t("Galleon.grapples") : (profile?.damage ?? "");
    const figures = joined([
      effect,
      profile &&
        battle.options.chaseRolls &&
        t("Galleon.reach", { nearest: profile.nearest, farthest: profile.farthest }),
      deckOf(ship, shot.weapon)?.module.name,
    ]);
    const warning = blockedBy(t, actionRefusal(context, ship, shot));
    const odds = shotOdds(offering, shot);
    return { ...offer(offering, shot), ...odds, id: shot.weapon, name, img, figures, effect, warning };
  });
}

/** As many of these as can be declared together, as JSON. Blank if none can. */
function together({ context, ship }: OfferContext, actions: readonly CrewAction[]): string {
  let hands = handsFree(context.battle, ship);
  const { actions: declared } = ship.slot.declaration;
  const able = actions
    .filter((action) => !declarationRefusal(context, ship, action))
    .filter((action) => {
      const post = postFor(action);
      const covered =
        post !== "deck" &&
        declared.some((one) => one.action.by === undefined && postFor(one.action) === post);
      return action.by !== undefined || covered || hands-- > 0;
    });
  return able.length > 0 ? JSON.stringify(able) : "";
}

export function broadside(offering: OfferContext, target: GalleonInBattle, called: string | null): string {
  const inRange = shots(offering, target, called).filter(
    (shot) => !actionRefusal(offering.context, offering.ship, shot),
  );
  return inRange.length > 1 ? together(offering, inRange) : "";
}

/** Last round's orders, for a viewer who has given none in this one. */
export function repetition(offering: OfferContext): string {
  const isOwn = (action: CrewAction): boolean => isOffered(offering, action);
  const { declaration, previous } = offering.ship.slot;
  return declaration.actions.some(({ action }) => isOwn(action))
    ? ""
    : together(offering, previous.filter(isOwn));
}

export interface CourseOffer extends Offer {
  course: string;
  name: string;
  hint: string;
}

/** A course is toward one enemy only where there are several. */
export function courseOffers(offering: OfferContext, target: GalleonInBattle | null): CourseOffer[] {
  const { t, battle } = offering.context;
  if (!battle.options.chaseRolls || !worksPost(offering, "helm")) return [];
  return COURSES.map((course) => ({
    ...offer(offering, {
      kind: "steer",
      ...worker(offering, "helm"),
      course,
      ...(target && course !== "flee" && { target: target.id }),
    }),
    course,
    name: t(`Galleon.Course.${course}.name`),
    hint: t(`Galleon.Course.${course}.hint`),
  }));
}

/** One offer for each named person whom the viewer commands, and one for a hand. */
export function crewOffers(
  offering: OfferContext,
  task: CrewActionOf<"repair" | "douse" | "cut">,
): (Offer & { person: string })[] {
  const { context, ship } = offering;
  const named = namedAboard(context.battle, ship).filter(isUp);
  return [...named.map(({ id }) => ({ ...task, by: id })), task]
    .filter((action) => isOffered(offering, action))
    .map((action) => ({
      ...offer(offering, action),
      person: action.by ?? "",
      // Another click sends another hand.
      ...(action.by === undefined && { chosen: false }),
    }));
}
