// Pans this user's view after the ships in it, when one command moves them all. Their own ships come first.
import type { Point } from "../../ui/map-layout.ts";
import { hexesOffMap } from "../store/placement.ts";
import { isRuled } from "../store/ruled.ts";
import { isShipOnHexes } from "./steering.ts";

type ShipToken = TokenDocument.Implementation;

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Documented, and missing from the v13 types. */
      moveToken: (token: ShipToken, movement: { origin: Point }, operation: object) => void;
    }
  }
}

/** Foundry's default speed for a token, so that the view arrives with the ships. */
const HEXES_A_SECOND = 6;

/** Where each token of the latest update started from. */
const origins = new Map<ShipToken, Point>();

function isInView(stage: PIXI.Container, point: Point): boolean {
  const { x, y } = stage.toGlobal(point);
  return x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
}

function follow(): void {
  const starts = new Map(origins);
  origins.clear();
  const { interface: stage, scene } = canvas;
  if (!canvas.ready || !stage || !scene) return;
  const inView = scene.tokens
    .filter((token) => isShipOnHexes(token) && (game.user.isGM || !token.hidden) && hexesOffMap(token) === 0)
    .map((token) => {
      const to = token.getCenterPoint({ x: token._source.x, y: token._source.y });
      return { from: starts.get(token) ?? to, to, moved: starts.has(token), own: token.isOwner };
    })
    .filter(({ from }) => isInView(stage, from));
  const watched = inView.some(({ own }) => own) ? inView.filter(({ own }) => own) : inView;
  if (!inView.every(({ moved }) => moved) || watched.every(({ to }) => isInView(stage, to))) return;

  const centre = stage.toLocal({ x: innerWidth / 2, y: innerHeight / 2 });
  const panned = (axis: "x" | "y"): number =>
    centre[axis] + watched.reduce((sum, { from, to }) => sum + to[axis] - from[axis], 0) / watched.length;
  void canvas.animatePan({ x: panned("x"), y: panned("y"), speed: HEXES_A_SECOND * scene.grid.size });
}

export function followShips(): void {
  Hooks.on("moveToken", (token, { origin }, operation) => {
    if (!isRuled(operation) || token.parent !== canvas.scene) return;
    if (origins.size === 0) setTimeout(follow);
    if (!origins.has(token)) origins.set(token, token.getCenterPoint(origin));
  });
}
