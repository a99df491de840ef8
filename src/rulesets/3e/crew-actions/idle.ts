// Who still has something to do in a ship's turn, and what leaving a post would cost.
import { isRefusal } from "../../../engine/refusal.ts";
import type { Person } from "../../../engine/state/person.ts";
import { GM } from "../../../engine/viewer.ts";
import { gunsBeingLoaded, loadingProgress } from "../gunnery/loading.ts";
import { isInPursuit } from "../helm/handling.ts";
import { isOut } from "../state/lookup.ts";
import type { Gun, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { actionsOf, crewAttempt } from "./crew-action.ts";
import { hasFinished } from "./finishing.ts";
import { hasActed, type Officer, officersOf } from "./officers.ts";

function gunLoadedBy(context: ShipContext, ship: Ship, who: string): Gun | undefined {
  return gunsBeingLoaded(context, ship).find(({ crew }) => crew.some(({ ref }) => ref.id === who));
}

/** Whether a gunner has nothing to do but load: the weapon is not ready, and no crew action is open. */
export function onlyLoads(context: ShipContext, ship: Ship, officer: Officer): boolean {
  return (
    !!gunLoadedBy(context, ship, officer.who) &&
    actionsOf(ship, officer).every((action) =>
      isRefusal(crewAttempt({ ...context, viewer: GM }, ship, officer, { action }, null)),
    )
  );
}

/** The weapon that would be loaded later if this person left the post. */
export function gunDelayedBy(context: ShipContext, ship: Ship, who: string): Gun | undefined {
  const gun = gunLoadedBy(context, ship, who);
  if (!gun) return undefined;
  const crew = gun.crew.filter(({ ref }) => ref.id !== who);
  const turnsLeft = (worked: Gun): number => loadingProgress(context, ship, worked).left;
  return crew.length === 0 || turnsLeft({ ...gun, crew }) > turnsLeft(gun) ? gun : undefined;
}

/** The named crew who have not used their action, while it is their ship's turn. */
export function yetToAct(context: ShipContext, ship: Ship): Person[] {
  const { battle } = context;
  const { options, order, people } = battle;
  if (!options.crewActions || order.active !== ship.id || order.step || isOut(ship)) return [];
  const isBusy = (officer: Officer): boolean =>
    hasActed(ship, officer) ||
    hasFinished(ship, officer.who) ||
    (officer.post === "helm" && (ship.slot?.turn.tried.includes("evade") || isInPursuit(context, ship))) ||
    onlyLoads(context, ship, officer);
  return officersOf(battle, ship).flatMap((officer) => {
    const person = people[officer.who];
    return person && !isBusy(officer) ? person : [];
  });
}
