import type { CommandRules } from "../../engine/ruleset.ts";
import { grant } from "./boarding/actions.ts";
import { cross } from "./boarding/crossing.ts";
import { beginFight, endFight } from "./boarding/fights.ts";
import { announceDecksWon, takePrize } from "./boarding/prizes.ts";
import { strike } from "./boarding/strike.ts";
import { sell, stow, transfer } from "./campaign/hold.ts";
import { dock, provision } from "./campaign/port.ts";
import { buy, rebuild, refitHull } from "./campaign/shipyard.ts";
import { keepPrize, sellPrize, stripPrize } from "./campaign/spoils.ts";
import { adjust } from "./campaign/tallies.ts";
import { voyage } from "./campaign/voyage.ts";
import { cutLines, grapple } from "./contact/grappling.ts";
import { collide, ram } from "./contact/ramming.ts";
import { crewAction } from "./crew-actions/crew-action.ts";
import { offerHelp, ruleOnHelp } from "./crew-actions/help.ts";
import { addCondition, clearCondition, editCondition } from "./damage/gm-commands.ts";
import { harm } from "./damage/harm.ts";
import { mend } from "./damage/repairs.ts";
import { orderFireAtWill } from "./gunnery/at-will.ts";
import { fire, volley } from "./gunnery/fire.ts";
import { reload, unload } from "./gunnery/loading.ts";
import { leave } from "./helm/leaving.ts";
import { sail, steer } from "./helm/steering.ts";
import { throttle } from "./helm/throttle.ts";
import type { ShipCommandContext, ShipRules } from "./ship-rules.ts";
import { encounter } from "./sighting/encounter.ts";
import { keepWatch, reveal, search } from "./sighting/sightings.ts";
import { group, rollInitiative } from "./turns/initiative.ts";
import { castOff, partAfterBusiness, standDown } from "./turns/stand-down.ts";
import { endRound, endTurn, passTime, resume, start, stepBack } from "./turns/turns.ts";

const commands: CommandRules<ShipRules> = {
  rollInitiative,
  group,
  start,
  endTurn,
  endRound,
  stepBack,
  resume,
  standDown,
  passTime,
  fire,
  volley,
  fireAtWill: orderFireAtWill,
  reload,
  unload,
  steer,
  sail,
  throttle,
  leave,
  ram,
  collide,
  grapple,
  cutLines,
  harm,
  mend,
  dock,
  addCondition,
  editCondition,
  clearCondition,
  beginFight,
  endFight,
  cross,
  strike,
  grant,
  takePrize,
  crewAction,
  help: offerHelp,
  ruleOnHelp,
  encounter,
  reveal,
  search,
  adjust,
  voyage,
  provision,
  transfer,
  stow,
  sell,
  buy,
  refitHull,
  rebuild,
  keepPrize,
  sellPrize,
  stripPrize,
};

/** How a ruleset that is played with ships carries commands out, if it adds none of its own. */
export const SHIP_RULINGS = {
  commands,
  castOff,
  afterCommand(context: ShipCommandContext): void {
    partAfterBusiness(context);
    announceDecksWon(context);
    keepWatch(context);
  },
};
