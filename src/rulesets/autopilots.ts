// The autopilot of each kind of vessel. It is apart from the registry because only the referee, the forecast and the
// encounter builder need it, so a player's browser never downloads it.
import { type Autopilot, Autopilots } from "../engine/autopilot.ts";
import type { VesselKind } from "../engine/ruleset.ts";
import { shipEncounters } from "./3e/autopilot/encounters.ts";
import { shipAutopilot } from "./3e/autopilot/turn.ts";
import { SHIP } from "./3e/vessel.ts";
import { galleonAutopilot } from "./galleon/autopilot/turn.ts";
import { galleon } from "./galleon/ruleset.ts";
import { RULESETS } from "./index.ts";

export const AUTOPILOTS = new Autopilots(
  RULESETS,
  new Map<VesselKind, Autopilot>([
    [SHIP, { ...shipAutopilot, encounters: shipEncounters }],
    [galleon.vessel, galleonAutopilot],
  ]),
);
