import { Autopilots } from "../engine/autopilot.ts";
import { shipAutopilot } from "./3e/autopilot/turn.ts";
import { galleonAutopilot } from "./galleon/autopilot/turn.ts";

export const AUTOPILOTS = new Autopilots({
  classic: shipAutopilot,
  "skill-based": shipAutopilot,
  galleon: galleonAutopilot,
});
