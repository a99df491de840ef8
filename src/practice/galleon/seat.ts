import { yetToDeclare } from "../../battle/galleon/declaring.ts";
import { fighting, phaseOf } from "../../battle/galleon/fleet.ts";
import type { Battle } from "../../battle/state/battle.ts";
import { NO_PICKS, pick, type Picks } from "../../views/galleon/picks.ts";

/** The galleons that the battle is waiting for: to act, to declare, or else to roll. */
function awaited(battle: Battle): string[] {
  if (battle.order.active !== null) return [battle.order.active];
  const fleet = fighting(battle);
  const late =
    phaseOf(battle) === "declaring" ? fleet.filter((ship) => yetToDeclare(battle, ship).length > 0) : [];
  return (late.length > 0 ? late : fleet.filter(({ slot }) => slot.initiative === null)).map(({ id }) => id);
}

/** Which galleon the player commands for the moment, and what they have picked on it. */
export class GalleonSeat {
  shown = "";
  picks: Picks = NO_PICKS;
  #moment = "";

  /** Goes to the next ship that is waited for, whenever that changes. */
  follow(battle: Battle): void {
    const ships = awaited(battle);
    const moment = JSON.stringify([battle.order.round, ships]);
    if (moment !== this.#moment) this.select("ship", ships[0] ?? Object.keys(battle.galleons)[0] ?? "");
    this.#moment = moment;
  }

  select(name: string, value: string): void {
    if (name !== "ship") this.picks = pick(this.picks, name, value);
    else if (value !== this.shown) [this.shown, this.picks] = [value, NO_PICKS];
  }
}
