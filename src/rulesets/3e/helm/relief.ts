// Who takes the helm from whom. A new helmsman is fresh, and starts from a standstill.
import * as v from "valibot";
import { overridable, record } from "../../../engine/context.ts";
import { orRefuse, refuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { PersonId, VesselId } from "../../../engine/state/fields.ts";
import { outRefusal, turnRefusal } from "../crew/permissions.ts";
import { helmLevel, moveHands, postIds, postOf, presentAt } from "../crew/posts.ts";
import { unseat } from "../crew/seating.ts";
import { can, shipNamed } from "../state/lookup.ts";
import { type Crewman, shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** Moves someone from the relief to the helm. A named person who held it joins the relief. */
function takeOver(context: ShipCommandContext, ship: Ship, { ref }: Crewman): void {
  const helm = postOf(ship, "helm");
  const waiting = postOf(ship, "relief");
  const { id } = ref;
  waiting.named = [...waiting.named.filter((other) => other !== id), ...helm.named];
  helm.named = id === null ? [] : [id];
  if (id === null) moveHands(waiting, helm, 1);
  ship.helm.hours = 0;
  ship.helm.strain = 0;
  ship.speed = 0;
  record(context, "relieved", ship, { by: ref });
}

/** Puts the first fit relief at a helm that has nobody. */
export function relieveHelmsman(context: ShipCommandContext, ship: Ship): void {
  const [relief] = helmLevel(context.battle, ship) === null ? presentAt(context.battle, ship, "relief") : [];
  if (relief) takeOver(context, ship, relief);
}

/** The named people at other posts who can work this helm, and one nameless hand of the relief. */
export function possibleHelmsmen({ battle }: ShipContext, ship: Ship): Crewman[] {
  if (!can(ship, "useHelm")) return [];
  const posts = postIds(ship).filter((post) => post !== "helm" && ship.posts[post]?.named.length);
  const canSteer = (id: string): boolean =>
    ship.helm.kind === "nonstandard" || !!battle.people[id]?.casterLevel;
  const named = posts
    .flatMap((post) => presentAt(battle, ship, post))
    .filter(({ ref }) => ref.id !== null && canSteer(ref.id));
  return [
    ...named,
    ...presentAt(battle, ship, "relief")
      .filter(({ ref }) => ref.id === null)
      .slice(0, 1),
  ];
}

/** The helm changes hands on the ship's own turn, before it has moved. */
export function changeOfHelmRefusal(context: ShipContext, ship: Ship): Refusal | null {
  const { begun, over } = (isUnderWay(context.battle) && ship.slot?.turn.move) || {};
  const late = begun || over ? refusal("helmChangeTooLate", { ship: ship.name }) : null;
  return outRefusal(ship) ?? turnRefusal(context, ship) ?? late;
}

export const takeHelm = shipCommand(
  "takeHelm",
  { ship: VesselId, who: v.optional(PersonId) },
  (context, { ship: id, who = null }) => {
    const ship = shipNamed(context, id);
    const values = { ship: ship.name };
    if (!context.viewer.owns(ship.id)) refuse("helmChangeByOwner", values);
    orRefuse(overridable(context, changeOfHelmRefusal(context, ship)));
    const chosen =
      possibleHelmsmen(context, ship).find(({ ref }) => ref.id === who) ?? refuse("cannotTakeHelm", values);
    if (who !== null) unseat(ship, who, context.rules);
    const helm = postOf(ship, "helm");
    moveHands(helm, postOf(ship, "relief"), helm.hands);
    takeOver(context, ship, chosen);
  },
);
