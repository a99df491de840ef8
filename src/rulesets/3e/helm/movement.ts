import { neighbour, type Position, turned } from "../../../engine/hex.ts";
import type { ShipTurn } from "../state/combat-state.ts";
import type { ManeuverClass } from "../state/helms.ts";

export const STEPS = ["ahead", "astern", "port", "starboard", "free-port", "free-starboard"] as const;
export type Step = (typeof STEPS)[number];

/** How a ship answers its helm this turn. */
export interface Handling {
  rating: number;
  maneuverClass: ManeuverClass;
  majorHelm: boolean;
  /** The points of its latest move; negative in reverse. */
  speed: number;
}

export type Move = ShipTurn["move"];

export interface Underway {
  position: Position;
  move: Move;
}

export const NO_MOVE: Move = { spent: 0, way: 0, turnsInHex: 0, begun: false, over: false };

export type StepFault =
  | "moveOver"
  | "noPoints"
  | "wrongWay"
  | "noReverse"
  | "turnsUsed"
  | "moveFirst"
  | "tooSlow";

const TURNS_IN_HEX: Record<ManeuverClass, number> = { A: Infinity, B: 2, C: 2, D: 1, E: 1, F: 1 };
const SPEED_CHANGE: Record<ManeuverClass, number> = { A: 3, B: 3, C: 3, D: 2, E: 2, F: 1 };
const TOP_REVERSE = 2;

/** A ship that has not left its hex is taken to carry on the way that it was going. */
export function wayOf(handling: Handling, move: Move): number {
  return move.way || (handling.speed < 0 ? -1 : 1);
}

/** The fewest and the most points that the ship can spend this turn, going one way. */
export function pointRange(handling: Handling, way: number): { least: number; most: number } {
  const change = SPEED_CHANGE[handling.maneuverClass] + (handling.majorHelm ? 1 : 0);
  const speed = handling.speed * way;
  const top = way < 0 ? Math.min(TOP_REVERSE, handling.rating) : handling.rating;
  const most = Math.max(0, Math.min(top, speed + change));
  return { least: Math.min(most, Math.max(0, speed - change)), most };
}

function turnCost(handling: Handling): number {
  return handling.maneuverClass === "A" ? 0 : 1;
}

function travelFault(handling: Handling, move: Move, way: number): StepFault | null {
  if (move.way === -way) return "wrongWay";
  if (way < 0 && handling.speed > 0) return "noReverse";
  return move.spent < pointRange(handling, way).most ? null : "noPoints";
}

function turnFault(handling: Handling, move: Move): StepFault | null {
  if (handling.maneuverClass === "F" && move.way === 0) return "moveFirst";
  if (move.turnsInHex >= TURNS_IN_HEX[handling.maneuverClass]) return "turnsUsed";
  return move.spent + turnCost(handling) <= pointRange(handling, wayOf(handling, move)).most
    ? null
    : "noPoints";
}

/** The free turn ends the move, so the ship must be under way and have spent all that it must. */
function freeTurnFault(handling: Handling, move: Move): StepFault | null {
  return move.spent >= Math.max(1, pointRange(handling, wayOf(handling, move)).least) ? null : "tooSlow";
}

/** Why a step is illegal, or null if it is legal. */
export function stepFault(handling: Handling, move: Move, step: Step): StepFault | null {
  if (move.over) return "moveOver";
  if (step === "ahead" || step === "astern") return travelFault(handling, move, step === "ahead" ? 1 : -1);
  return step.startsWith("free") ? freeTurnFault(handling, move) : turnFault(handling, move);
}

/** A turn that the ship cannot pay for becomes its free turn, if it may take that. */
export function intendedStep(handling: Handling, move: Move, step: Step): Step {
  if (step !== "port" && step !== "starboard") return step;
  return stepFault(handling, move, step) && !stepFault(handling, move, `free-${step}`)
    ? `free-${step}`
    : step;
}

export function afterStep(handling: Handling, { position, move }: Underway, step: Step): Underway {
  const { spent, way, turnsInHex, over } = move;
  if (step === "ahead" || step === "astern") {
    const { q, r } = neighbour(position, turned(position.heading, step === "ahead" ? 0 : 3));
    return {
      position: { q, r, heading: position.heading },
      move: { spent: spent + 1, way: step === "ahead" ? 1 : -1, turnsInHex: 0, begun: true, over },
    };
  }
  const free = step.startsWith("free");
  const cost = free ? 0 : turnCost(handling);
  return {
    position: {
      q: position.q,
      r: position.r,
      heading: turned(position.heading, step.endsWith("port") ? -1 : 1),
    },
    move: { spent: spent + cost, way, turnsInHex: turnsInHex + cost, begun: true, over: over || free },
  };
}

/** The points that a move still lacks of the fewest that the ship can spend. */
export function pointsOwed(handling: Handling, move: Move): number {
  return move.over ? 0 : Math.max(0, pointRange(handling, wayOf(handling, move)).least - move.spent);
}

/** The steps that a ship is carried on by if its turn ends now. */
export function coastingSteps(handling: Handling, move: Move): Step[] {
  return Array<Step>(pointsOwed(handling, move)).fill(wayOf(handling, move) > 0 ? "ahead" : "astern");
}
