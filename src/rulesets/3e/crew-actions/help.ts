// Help by a spell or a skill that the rules do not know. A player offers it, and the GM confirms it.
import * as v from "valibot";
import { record, requireGm } from "../../../engine/context.ts";
import { type EventDetails, vesselRef } from "../../../engine/events.ts";
import { orRefuse, type Refusal, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { PersonId, VesselId } from "../../../engine/state/fields.ts";
import { returnToPosts } from "../boarding/rounds.ts";
import { fighterAt } from "../crew/fighters.ts";
import { outRefusal } from "../crew/permissions.ts";
import { mendHull } from "../damage/hull.ts";
import { addLastingBoost } from "../rolls/boosts.ts";
import { hullPoints } from "../state/constants.ts";
import { type Help, HELP_FIELDS } from "../state/crew-actions.ts";
import { combatantNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { actedRefusal, type Officer, officerNamed, officerRefusal, spendAction } from "./officers.ts";

function recordHelp(
  context: ShipCommandContext,
  ship: Ship,
  help: Help,
  ruling: EventDetails["help"]["ruling"],
): void {
  const { who, target, ...terms } = help;
  const helped = context.battle.ships[target] ?? ship;
  record(context, "help", ship, {
    ...terms,
    by: context.battle.people[who]?.name ?? "",
    target: vesselRef(helped),
    ruling,
  });
}

function checkAmount({ effect, amount }: Pick<Help, "effect" | "amount">): void {
  if (effect === "hull" && hullPoints(amount) < 1) refuse("tooLittleMended");
  if (effect !== "hull" && (amount === 0 || Math.abs(amount) > BOUNDS.bonus.max))
    refuse("badHelp", { most: BOUNDS.bonus.max });
}

function grantHelp(context: ShipCommandContext, ship: Ship, help: Help): void {
  const { battle } = context;
  const { effect, amount, name, turns } = help;
  recordHelp(context, ship, help, "granted");
  if (amount === 0) return;
  const target = combatantNamed(context, help.target);
  if (effect === "hull") return mendHull(context, target, hullPoints(amount));
  addLastingBoost(battle, target, { kind: effect, value: amount, name }, turns);
}

/** Leaves help for the GM to rule on. With an amount of 0, the GM also says what it does. */
export function offerHelp(context: ShipCommandContext, ship: Ship, help: Help): void {
  if (ship.slot) ship.slot.offers = [...ship.slot.offers.filter(({ who }) => who !== help.who), help];
  recordHelp(context, ship, help, "offered");
}

export function helpRefusal(context: ShipContext, ship: Ship, officer: Officer): Refusal | null {
  return officerRefusal(context, ship, officer) ?? actedRefusal(context, ship, officer);
}

/** The GM's own help needs no confirming. */
export const help = shipCommand(
  "help",
  {
    ship: VesselId,
    ...HELP_FIELDS,
    turns: v.optional(HELP_FIELDS.turns),
    target: v.optional(VesselId),
  },
  (context, command) => {
    const { who, name, effect, amount, turns = 1 } = command;
    const ship = combatantNamed(context, command.ship);
    const target = combatantNamed(context, command.target ?? ship.id);
    const officer = orRefuse(officerNamed(context.battle, ship, who));
    orRefuse(helpRefusal(context, ship, officer) ?? outRefusal(target));
    if (name.trim() === "") refuse("blankName");
    checkAmount(command);
    spendAction(context, ship, officer, officer.post !== "helm");
    const help = { who, name, effect, amount, turns, target: target.id };
    if (context.viewer.gm) return grantHelp(context, ship, help);
    offerHelp(context, ship, help);
  },
);

/** Help that is declined gives its action back. */
export const ruleOnHelp = shipCommand(
  "ruleOnHelp",
  {
    ship: VesselId,
    who: PersonId,
    allow: v.boolean(),
    /** What the GM allows, in place of what was offered. */
    terms: v.optional(v.pick(v.strictObject(HELP_FIELDS), ["effect", "amount", "turns", "target"])),
  },
  (context, { ship: id, who, allow, terms }) => {
    requireGm(context);
    const ship = combatantNamed(context, id);
    const help = { ...(ship.slot.offers.find((offer) => offer.who === who) ?? refuse("noOffer")), ...terms };
    if (allow && help.amount !== 0) checkAmount(help);
    ship.slot.offers = ship.slot.offers.filter((offer) => offer.who !== who);
    if (allow) return grantHelp(context, ship, help);
    ship.slot.turn.busyPeople = ship.slot.turn.busyPeople.filter((busy) => busy !== who);
    const fighter = fighterAt(context.battle, { ship: id, who });
    if (fighter) returnToPosts([fighter]);
    recordHelp(context, ship, help, "declined");
  },
);
