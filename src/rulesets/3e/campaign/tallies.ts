// Figures that go up and down in play. A change to one is a command, so that two made at once both count.
import * as v from "valibot";
import type { CommandOf } from "../../../engine/command.ts";
import { ownerRefusal, record } from "../../../engine/context.ts";
import { isRecord, valueAt } from "../../../engine/plain-data.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { amount, AnyId, VesselId, whole } from "../../../engine/state/fields.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { validate } from "../../../engine/validate.ts";
import { forgetAbsentHands, postIds, postOf } from "../crew/posts.ts";
import { ANY_ID, TALLIES, TALLY_NAMES } from "../state/campaign.ts";
import { isWrecked, shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { toCopper } from "./prices.ts";

/** The record that holds a figure, and the name of the person, part, lot or weapon that it is of. */
function holderOf(
  context: ShipCommandContext,
  ship: Ship,
  { figure, of = "" }: CommandOf<"adjust">,
): { holder: Record<string, unknown>; name: string } {
  const person = figure === "hitPoints" && namedCrewOf(ship).includes(of) && context.battle.people[of];
  if (person && !context.viewer.owns(of)) refuse("notYourCharacter", { name: person.name });
  if (!person) orRefuse(ownerRefusal(context, ship));
  const path = TALLIES[figure].path.slice(0, -1).map((key) => (key === ANY_ID ? of : key));
  if (path[0] === "posts" && postIds(ship).includes(of)) postOf(ship, of);
  const holder = valueAt(person || ship, path);
  if (!isRecord(holder)) refuse("noSuchTally", { ship: ship.name });
  return { holder, name: (person || (ship.parts[of] ?? ship.cargo[of] ?? ship.weapons[of]))?.name ?? "" };
}

/** A change stops at the ends of a pool, such as a hull. Any other figure that it would take out of bounds is refused. */
function figureAfter(
  holder: Record<string, unknown>,
  before: number,
  { figure, by, to }: CommandOf<"adjust">,
): number | null {
  const { path, bounds, isGold, mayBeBlank } = TALLIES[figure];
  if ((by === undefined) === (to === undefined)) refuse("byOrTo");
  if (to === null && mayBeBlank) return null;
  const most = figure === "novices" ? holder.hands : holder.max;
  const full = figure === "novices" || path.at(-1) === "value" ? Number(most) : null;
  const sum = before + (by ?? 0);
  const wanted = by === undefined ? to : full === null ? sum : Math.max(bounds.min, Math.min(full, sum));
  const schema = (isGold ? amount : whole)({ ...bounds, max: full ?? bounds.max });
  const after = validate(schema, isGold && wanted ? toCopper(wanted) : wanted);
  return typeof after === "number" ? after : refuse(after.refused, { ...after.values, field: figure });
}

export const adjust = shipCommand(
  "adjust",
  {
    ship: VesselId,
    figure: v.picklist(TALLY_NAMES),
    of: v.optional(AnyId),
    by: v.optional(v.pipe(v.number(), v.finite())),
    to: v.nullish(v.number()),
  },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const { figure, of = "" } = command;
    const { holder, name } = holderOf(context, ship, command);
    if (figure === "hull" && ship.monster) refuse("Monster.byHitPoints", { name: ship.name });
    const key = TALLIES[figure].path.at(-1) ?? "";
    const [before, wasWreck] = [holder[key] as number | null, isWrecked(ship)];
    const after = figureAfter(holder, before ?? 0, command);
    if (after === before) return;
    holder[key] = after;
    if (figure === "hands") forgetAbsentHands(postOf(ship, of));
    if (wasWreck && !isWrecked(ship) && ship.slot && !ship.slot.surrendered) ship.slot.defeated = false;
    record(context, "adjusted", ship, { figure, name, before, after });
  },
  { addsUp: true, isEdit: true },
);
