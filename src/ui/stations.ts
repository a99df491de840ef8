// Whom a user's action bar can show, and which of them it shows.
import { maxBy } from "es-toolkit";
import { vesselsOf } from "../engine/context.ts";
import type { Person } from "../engine/state/person.ts";
import { inBattle, namedCrewOf, type Vessel } from "../engine/state/vessel.ts";
import { type BarButton, type BarModel, usableOffers } from "./action-bar.ts";
import type { ViewContext } from "./i18n.ts";

/** A place from which a user gives orders: a whole vessel, or one person aboard it. */
export interface Station {
  /** The id of the person, or else of the vessel. */
  id: string;
  ship: Vessel;
  person: Person | null;
}

/** A player has the vessels and the people that they own. The GM has every vessel, the players' last. */
export function stationsOf(context: ViewContext): Station[] {
  const { battle, rules, viewer } = context;
  const isPlayed = (ship: Vessel): number => Number(rules.vessel.isPlayed(ship));
  return inBattle(vesselsOf(context))
    .toSorted((a, b) => isPlayed(a) - isPlayed(b))
    .flatMap((ship) => [
      { id: ship.id, ship, person: null },
      ...(viewer.gm ? [] : namedCrewOf(ship)).flatMap((id) => {
        const person = battle.people[id];
        return person ? { id, ship, person } : [];
      }),
    ])
    .filter(({ id }) => viewer.owns(id));
}

/** How much a station has to do: its best offer's worth, 0 with only steering left, and -1 with nothing. */
function workOf({ due, offers, helm }: BarModel): number {
  // A pressed button is a declaration. One Done serves all of a player's people, so the next must be shown first.
  const isOpen = (buttons: readonly BarButton[]): boolean => !buttons.some(({ pressed }) => pressed);
  const best = isOpen(offers) ? usableOffers(offers)[0] : undefined;
  return due ? (best?.worth ?? (helm && isOpen(helm.buttons) ? 0 : -1)) : -1;
}

/** Follows the turn from station to station, unless the user has picked one during this turn. */
export class StationPicker {
  #shown = "";
  #picked = false;
  #turn = "";

  pick(id: string): void {
    [this.#shown, this.#picked] = [id, true];
  }

  unpick(id: string): void {
    if (id === this.#shown) this.#picked = false;
  }

  /** `barOf` is asked only about the stations that may be due, since a GM may have a whole fleet. */
  choose(
    { battle, viewer }: ViewContext,
    stations: readonly Station[],
    barOf: (station: Station) => BarModel,
  ): Station | undefined {
    const { round, active, step } = battle.order;
    const turn = JSON.stringify([round, active, step]);
    const sameTurn = turn === this.#turn;
    const last = stations.find(({ id }) => id === this.#shown);
    this.#turn = turn;
    this.#picked &&= sameTurn && !!last;
    // The bar stays with someone who is in the middle of their turn, so that no button moves under the pointer.
    const isBusy = (one: Station): boolean =>
      workOf(barOf(one)) >= 0 || (!one.person && barOf(one).due && barOf(one).end?.pressed === false);
    if (last && (this.#picked || (sameTurn && isBusy(last)))) return last;

    const acting = step?.ship ?? active;
    const due = stations.filter(
      (one) =>
        (acting === null ? !battle.selfFlying.includes(one.ship.id) : one.ship.id === acting) &&
        barOf(one).due,
    );
    // The GM takes one vessel at a time, and a player whichever of their stations has the most to do.
    const next = viewer.gm ? due[0] : maxBy(due, (one) => workOf(barOf(one)));
    // Out of turn, a gunner may still have a shot.
    const mayAct = (one: Station): boolean => !viewer.gm && usableOffers(barOf(one).offers).length > 0;
    const chosen = next ?? (last && mayAct(last) ? last : stations.find(mayAct)) ?? last ?? stations[0];
    this.#shown = chosen?.id ?? "";
    return chosen;
  }
}
