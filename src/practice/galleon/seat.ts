import type { Battle } from "../../engine/state/battle.ts";
import { shipsDue } from "../../rulesets/autopilots.ts";
import { NO_PICKS, pick, type Picks } from "../../rulesets/galleon/views/selection.ts";

/** Which galleon the player commands for the moment, and what they have picked on it. */
export class GalleonSelection {
  shown = "";
  picks: Picks = NO_PICKS;
  #moment = "";

  /** Goes to the next ship that is waited for, whenever that changes. */
  follow(battle: Battle): void {
    const ships = shipsDue(battle);
    const moment = JSON.stringify([battle.order.round, ships]);
    if (moment !== this.#moment) this.select("ship", ships[0] ?? Object.keys(battle.galleons)[0] ?? "");
    this.#moment = moment;
  }

  select(name: string, value: string): void {
    if (name !== "ship") this.picks = pick(this.picks, name, value);
    else if (value !== this.shown) [this.shown, this.picks] = [value, NO_PICKS];
  }
}
