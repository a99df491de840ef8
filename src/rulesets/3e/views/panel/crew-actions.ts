// The crew actions that one officer is offered.
import { checkChance, meanDamage } from "../../../../engine/dice/chances.ts";
import { sum } from "../../../../engine/dice/d20.ts";
import { crewRef } from "../../../../engine/events.ts";
import { obeysCommander } from "../../../../engine/state/person.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import type { Choice } from "../../../../ui/forms/form.ts";
import { blockedBy, crewName, joined, percent, postName, signed } from "../../../../ui/i18n.ts";
import { actionsOf, crewAttempt } from "../../crew-actions/crew-action.ts";
import { helpRefusal } from "../../crew-actions/help.ts";
import { onlyLoads } from "../../crew-actions/idle.ts";
import {
  commandsOfficer,
  hasActed,
  type Officer,
  officerRefusal,
  officersOf,
} from "../../crew-actions/officers.ts";
import { CREW_ACTION_RULES, layBonus } from "../../crew-actions/rules.ts";
import { commandersOf } from "../../crew/command.ts";
import { absenceRefusal } from "../../crew/permissions.ts";
import { postHeldBy } from "../../crew/posts.ts";
import { bearingBetween, bearingRefusal } from "../../gunnery/bearing.ts";
import { gunsOf, loadingOf } from "../../gunnery/guns.ts";
import { skillRoll } from "../../rolls/checks.ts";
import { modifiersFor } from "../../rolls/modifiers.ts";
import type { CrewActionKind } from "../../state/crew-actions.ts";
import { can, isOut } from "../../state/lookup.ts";
import type { Gun } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import { ACTION_ICONS } from "../cards/crew-actions.ts";
import { delayWarning, type ShipViewContext } from "../common/context.ts";
import type { ShipSelection } from "../common/selection.ts";
import { chosenTarget, otherShips } from "../common/targets.ts";

/** A large ship has more weapons than there is room to offer. */
const MOST_OFFERED = 6;

interface ActionButton {
  label: string;
  post: string;
  target: string;
  blocked: string;
}

interface ActionRow {
  action: CrewActionKind;
  icon: string;
  name: string;
  effect: string;
  /** The check, and its chance. */
  check: string;
  /** Null if it needs no check. */
  chance: number | null;
  /** Why none of its buttons can be used. */
  reason: string;
  buttons: ActionButton[];
}

export interface CrewActionsView {
  officers: Choice[];
  who: string;
  rows: ActionRow[];
  /** Why the officer can take none of them now. */
  reason: string;
  help: { blocked: string } | null;
  /** What leaving the post would cost. */
  warning: string;
}

/** Loaded weapons come first, then those that bear on the target, and then those that do the most damage. */
function weaponsToOffer(context: ShipViewContext, ship: Ship, target: Ship | null): string[] {
  const bearing = target && bearingBetween(context.rules, ship, target);
  const worth = (gun: Gun): number =>
    200 * Number(loadingOf(ship, gun.id).loaded) +
    100 * Number(!!bearing && !bearingRefusal(context.rules, gun, bearing)) +
    50 * Number(gun.crew.some(({ hand }) => hand === null)) +
    meanDamage(gun.profile.hull);
  return gunsOf(context, ship)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_OFFERED)
    .map(({ id }) => id);
}

/** The ship that is targeted, or else the nearest enemy. A demand passes over those that can never surrender. */
function targetFor(
  context: ShipViewContext,
  ship: Ship,
  action: CrewActionKind,
  chosen: Ship | null,
): Ship | null {
  const enemies = otherShips(context, ship).filter((other) => areEnemies(ship, other) && !isOut(other));
  const candidates = chosen ? [chosen, ...enemies] : enemies;
  return candidates.find((other) => action !== "demand" || can(other, "surrender")) ?? candidates[0] ?? null;
}

/** Someone who holds a post but cannot work it is told why, in place of their actions. */
function absenceView(
  { t, battle }: ShipViewContext,
  ship: Ship,
  personId: string | null,
): CrewActionsView | null {
  const person = battle.people[personId ?? ""];
  const post = person && postHeldBy(ship, person.id);
  if (!post || ship.posts[post]?.aboard) return null;
  const reason = blockedBy(t, absenceRefusal(ship, person));
  return { who: person.id, officers: [], rows: [], reason, warning: "", help: null };
}

function actionRow(
  context: ShipViewContext,
  ship: Ship,
  officer: Officer,
  action: CrewActionKind,
  chosen: Ship | null,
): ActionRow {
  const { t } = context;
  const { needs, check } = CREW_ACTION_RULES[action];
  const name = t(`CrewAction.${action}.name`);
  const target = needs === "target" ? targetFor(context, ship, action, chosen) : null;
  const button = (label: string, post?: string): ActionButton => ({
    label,
    post: post ?? "",
    target: target?.id ?? "",
    blocked: blockedBy(t, crewAttempt(context, ship, officer, { action, post }, target)),
  });
  const posts =
    needs === "post" || needs === "weapon"
      ? [...weaponsToOffer(context, ship, chosen), ...(needs === "post" ? ["helm", "lookout", "deck"] : [])]
      : null;
  const buttons = posts?.map((post) => button(postName(t, crewRef(ship, post)), post)) ?? [
    button(target?.name ?? t(`CrewAction.${action}.verb`)),
  ];
  const bonus =
    check && sum(modifiersFor(context, ship, skillRoll(officer.crewman, check.skill, officer.post)));
  const chance = check && checkChance(bonus ?? 0, check.dc);
  return {
    action,
    name,
    chance,
    icon: ACTION_ICONS[action],
    buttons,
    effect: t(`CrewAction.${action}.effect`, { bonus: signed(layBonus(officer)) }),
    check: check
      ? t("CrewAction.check", {
          skill: t(`Modifier.${check.skill}`),
          bonus: signed(bonus ?? 0),
          dc: check.dc,
          chance: percent(t, chance ?? 0),
        })
      : t("CrewAction.noCheck"),
    reason: buttons.every(({ blocked }) => blocked) ? (buttons[0]?.blocked ?? t("Panel.noWeapons")) : "",
  };
}

/** With a `personId`, for that person and the officers that they command. Otherwise for the officer picked, or else the first who is free. */
export function crewActionsView(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
  personId: string | null,
): CrewActionsView | null {
  const { t, battle } = context;
  if (!battle.options.crewActions || !ship.slot || isOut(ship)) return null;
  const leadsHands = personId !== null && commandersOf(battle, ship).includes(personId);
  const officers = officersOf(battle, ship).filter((one) =>
    personId === null
      ? commandsOfficer(context, ship, one)
      : one.who === personId || (leadsHands && obeysCommander(battle, one.crewman.ref.id)),
  );
  const officer =
    officers.find(({ who }) => who === selection.officer) ??
    officers.find(({ who }) => who === personId) ??
    officers.find((one) => !hasActed(ship, one)) ??
    officers[0];
  if (!officer) return absenceView(context, ship, personId);
  const target = chosenTarget(context, ship, selection.target);
  const label = (one: Officer): string =>
    joined([
      crewName(t, one.crewman.ref),
      one.crewman.ref.id !== null && postName(t, one.crewman.ref),
      battle.order.active === ship.id && hasActed(ship, one) && t("CrewAction.acted"),
    ]);
  return {
    who: officer.who,
    officers:
      personId === null || leadsHands
        ? officers.map((one) => ({ value: one.who, label: label(one), selected: one === officer }))
        : [],
    rows: actionsOf(ship, officer)
      .filter((action) => action !== "watch" || battle.terrain.length > 0)
      .map((action) => actionRow(context, ship, officer, action, target)),
    reason:
      blockedBy(t, officerRefusal(context, ship, officer)) ||
      (!hasActed(ship, officer) && onlyLoads(context, ship, officer) ? t("Gunnery.onlyLoads") : ""),
    warning: hasActed(ship, officer) ? "" : delayWarning(context, ship, officer.who),
    help:
      officer.crewman.ref.id === null ? null : { blocked: blockedBy(t, helpRefusal(context, ship, officer)) },
  };
}
