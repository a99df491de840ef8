// The action bar aboard a galleon. Every offer is read off the panel.
import { compact } from "es-toolkit";
import { isInBattle } from "../../../engine/state/vessel.ts";
import {
  autopilotOffer,
  type BarButton,
  type BarModel,
  type BarOffer,
  waitingText,
} from "../../../ui/action-bar.ts";
import { namedChoices } from "../../../ui/forms/form.ts";
import { counted, joined, type ViewContext } from "../../../ui/i18n.ts";
import { declaredAs, yetToDeclare } from "../declaring.ts";
import { fighting, phaseOf } from "../lookup.ts";
import type { Galleon } from "../state.ts";
import { bridgeOf, type GalleonPanel } from "./bridge.ts";
import { isOffered, type Offer, type OfferContext, shotOdds } from "./offers.ts";
import type { RoundView } from "./round.ts";
import type { GalleonSelection } from "./selection.ts";
import { visibleEnemies } from "./summary.ts";

/** What each kind of offer is worth, out of 100. */
const WORTH = {
  carryOutAll: 95,
  carryOut: 90,
  broadside: 85,
  shot: 70,
  douse: 68,
  repetition: 60,
  /** A weapon that the broadside declares anyway, after the first two. */
  spareShot: 30,
  task: 45,
  shotOutOfRange: 25,
};

/** Declares an action, or withdraws it once it is declared. */
function declaring({
  actions,
  blocked,
  chosen,
  number,
}: Offer): Pick<BarButton, "data" | "blocked" | "pressed"> {
  const data = chosen ? { order: "withdraw", number: String(number) } : { order: "declare", actions };
  return { data, blocked, pressed: chosen };
}

function declarations(
  { context: { t } }: OfferContext,
  panel: GalleonPanel,
): (BarOffer | "" | false | undefined)[] {
  if (!panel.declaring) return [];
  const { broadside, repetition, weapons, tasks } = panel.declaring;
  const inRange = weapons.filter(({ warning }) => !warning);
  return [
    broadside &&
      inRange.some(({ chosen }) => !chosen) && {
        data: { order: "declare", declares: "all", actions: broadside },
        icon: "crosshairs",
        label: t("Galleon.broadside"),
        detail: counted(t, "Bar.weapons", inRange.length),
        worth: WORTH.broadside,
      },
    ...weapons.map((weapon) => ({
      ...declaring(weapon),
      icon: "crosshairs",
      label: t("Panel.fireWeapon", { weapon: weapon.name }),
      detail: weapon.warning || joined([weapon.chance || weapon.bonus, weapon.effect]),
      hint: joined([weapon.odds, weapon.figures, weapon.who]),
      worth: weapon.warning
        ? WORTH.shotOutOfRange
        : broadside && inRange.indexOf(weapon) > 1
          ? WORTH.spareShot
          : WORTH.shot,
    })),
    repetition && {
      data: { order: "declare", declares: "again", actions: repetition },
      icon: "repeat",
      label: t("Galleon.repeat"),
      worth: WORTH.repetition,
    },
    ...tasks.map(({ title, note, icon, offers }) => {
      const able = offers.filter(({ blocked }) => !blocked);
      // A hand is sent if one is free, since a named person would give up their own action.
      const offer = panel.post ? able[0] : able.at(-1);
      return (
        offer && {
          ...declaring(offer),
          icon,
          label: title,
          detail: joined([offer.bonus, offer.who]),
          hint: note,
          worth: icon === "fire-extinguisher" ? WORTH.douse : WORTH.task,
        }
      );
    }),
  ];
}

function triggers(offering: OfferContext, panel: GalleonPanel): BarOffer[] {
  const { t } = offering.context;
  return (panel.declared?.actions ?? []).flatMap(({ trigger, number, icon, title, who, bonus, detail }) => {
    const { action } = declaredAs(offering.ship, number);
    if (!trigger || !isOffered(offering, action)) return [];
    const shot = action.kind === "fire" && !trigger.blocked ? shotOdds(offering, action) : null;
    const weapon = action.kind === "fire" && offering.ship.weapons[action.weapon]?.name;
    return {
      data: { order: "carryOut", number: String(number) },
      icon,
      label: weapon ? t("Panel.fireWeapon", { weapon }) : title,
      detail: joined([shot?.chance || bonus, who]),
      hint: joined([title, shot?.odds, detail, t("Panel.modifiedClick")]),
      blocked: trigger.blocked,
      worth: WORTH.carryOut,
    };
  });
}

/** Done declaring, which stays pressed until initiative is due, then the roll, and in the ship's turn End turn. */
function endOf({ t, battle }: ViewContext, { round }: GalleonPanel): BarButton | null {
  const find = (wanted: string): RoundView["buttons"][number] | undefined =>
    round?.buttons.find(({ order }) => order === wanted);
  const [roll, endTurn] = [find("rollInitiative"), find("endTurn")];
  const done = { icon: "check", label: t("Galleon.ready") };
  if (find("ready")) return { ...done, data: { order: "ready" }, pressed: false };
  // The GM may roll at any time, but is not asked to until every ship has declared.
  const early =
    phaseOf(battle) === "declaring" &&
    fighting(battle).some(
      (one) => !battle.selfFlying.includes(one.id) && yetToDeclare(battle, one).length > 0,
    );
  if (roll && !roll.blocked && !early)
    return { data: { order: roll.order }, icon: "dice-d20", label: t("Galleon.roll"), hint: roll.label };
  if (find("unready"))
    return { ...done, data: { order: "unready" }, hint: t("Galleon.unready"), pressed: true };
  if (!endTurn) return null;
  return {
    data: { order: endTurn.order },
    icon: "forward-step",
    label: endTurn.label,
    blocked: endTurn.blocked ?? "",
  };
}

export function galleonBar(
  context: ViewContext,
  ship: Galleon,
  selection: GalleonSelection,
  person: string | null,
): BarModel {
  const { t, battle } = context;
  const panel = bridgeOf(context, ship, selection, person);
  const { note = "", buttons = [] } = panel.round ?? {};
  const end = endOf(context, panel);
  const ownTurn = battle.order.active === ship.id;
  const offering = isInBattle(ship) ? { context, ship, person } : null;
  const all = buttons.find(({ order }) => order === "carryOut");
  const offers = compact([
    ...(offering ? [...triggers(offering, panel), ...declarations(offering, panel)] : []),
    all && { data: { order: all.order }, icon: "forward", label: all.label, worth: WORTH.carryOutAll },
    panel.gm && ownTurn && autopilotOffer(t, context.rules.vessel.isPlayed(ship)),
  ]);
  const choices = namedChoices(visibleEnemies(context, ship), panel.enemy?.id);
  const courses = (panel.declaring?.courses ?? []).map((course) => ({
    ...declaring(course),
    label: course.name,
    detail: joined([course.bonus, course.hint]),
    hint: course.hint,
  }));
  const waits = phaseOf(battle) === "acting" && !ownTurn && buttons.length === 0 && !ship.slot?.defeated;
  return {
    post: panel.post?.name ?? "",
    due: ownTurn || (!!end && !end.pressed),
    status: waits ? waitingText(context, ship) : note,
    warning: "",
    // A shot that is already declared keeps its target.
    fields:
      panel.declaring && choices.length > 0 ? [{ name: "target", label: t("Panel.target"), choices }] : [],
    offers,
    helm: courses.length > 0 ? { buttons: courses, status: "" } : null,
    end,
  };
}
