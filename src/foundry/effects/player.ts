// Plays this user's effects on the canvas and on any open plan. It draws frames only while there is something to show.
import type { Change } from "../../engine/history/changes.ts";
import type { Position } from "../../engine/hex.ts";
import { viewsOf } from "../../rulesets/index.ts";
import { closest } from "../../ui/dom/controls.ts";
import { drawOverPlans, PLAN, placeOnPlan, removeOverlay } from "../../ui/dom/effect-overlay.ts";
import type { Place } from "../../ui/effects/brush.ts";
import type { Cue, Motion, Spot } from "../../ui/effects/cue.ts";
import { type Arrivals, Show } from "../../ui/effects/show.ts";
import { timelineOf } from "../../ui/effects/timeline.ts";
import { restingPlace, showAt, shownPlace } from "../canvas/ship-place.ts";
import { followToken } from "../canvas/ship-map.ts";
import { t } from "../i18n.ts";
import { setting } from "../settings.ts";
import { inEveryWindow } from "../sheets/base/browser-windows.ts";
import { isVessel, type VesselActor } from "../store/actors.ts";
import { combatantOf, combatOf } from "../store/battle-documents.ts";
import { hexesOffMap, positionOf } from "../store/placement.ts";
import { sceneVessels } from "../store/view-context.ts";
import { playSound } from "./sound.ts";
import { SpriteLayer } from "./sprite-layer.ts";

type VesselToken = Token.Implementation & { actor: VesselActor };

const show = new Show();
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** The user's choices, as they stood at the last refresh. */
let wanted: { motion: Motion; sound: boolean } = { motion: "off", sound: false };
/** The vessels' tokens on the canvas, by the UUIDs of their Actors. */
let tokens = new Map<string, VesselToken>();
let sailing: Token.Implementation[] = [];
let overlaid: Element[] = [];
let layer: SpriteLayer | null = null;
let ticker: PIXI.Ticker | null = null;

function motionNow(): Motion {
  const chosen = setting("motion");
  return chosen === "full" && (prefersStill.matches || canvas.photosensitiveMode) ? "still" : chosen;
}

/** Where a linked ship has several tokens, it is the one in the battle. */
function vesselTokens(): Map<string, VesselToken> {
  const found = new Map<string, VesselToken>();
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) {
    if (!isVessel(token.actor)) continue;
    const { uuid } = token.actor;
    const combat = found.has(uuid) && combatOf(uuid);
    if (!found.has(uuid) || (combat && combatantOf(combat, uuid)?.token === token.document))
      found.set(uuid, token as VesselToken);
  }
  return found;
}

/** A token that is hidden from this user, or out of their sight, has no place. */
function placeOnCanvas({ ship }: Spot): Place | null {
  const token = tokens.get(ship);
  return token && !token.destroyed && token.visible ? shownPlace(token) : null;
}

function windowsWithPlans(): Element[] {
  const open = [...foundry.applications.instances.values()].filter((app) => app.rendered);
  return open.map(({ element }) => element).filter((element) => element.querySelector(PLAN));
}

function moveTokens(): void {
  const moving = [...show.places()].flatMap(([id, place]) => {
    const token = tokens.get(id);
    if (!token || token.destroyed) return [];
    showAt(token, place);
    followToken(token);
    return token;
  });
  for (const token of sailing)
    if (!token.destroyed && !moving.includes(token as VesselToken)) showAt(token, null);
  sailing = moving;
}

function drawCanvas(isNeeded: boolean): void {
  const parent = isNeeded && canvas.ready ? canvas.interface : null;
  if (!parent || layer?.root.destroyed) {
    layer?.destroy();
    layer = null;
  }
  if (!parent) return;
  layer ??= new SpriteLayer(parent);
  const pixel = 1 / parent.worldTransform.a;
  const stage = { brush: layer, placeOf: placeOnCanvas, hex: canvas.grid?.size ?? 0, pixel };
  show.drawWear(stage, wanted.motion === "still");
  show.draw(stage, wanted.motion === "still");
  layer.endFrame();
}

function drawPlans(isNeeded: boolean): void {
  const hosts = isNeeded ? windowsWithPlans() : [];
  for (const host of overlaid) if (!hosts.includes(host)) removeOverlay(host);
  for (const host of hosts) drawOverPlans(host, (stage) => show.draw(stage, wanted.motion === "still"));
  overlaid = hosts;
}

/** Gives whether there is more to draw. */
function drawFrame(): boolean {
  const sounds = show.advance(performance.now());
  // Until the user's first gesture, Foundry would save the sounds up and then play them all at once.
  if (wanted.sound && !game.audio.locked) for (const name of sounds) playSound(name).catch(console.warn);
  const isSeen = wanted.motion !== "off";
  moveTokens();
  drawCanvas(isSeen && (show.isPlaying || show.hasWear));
  drawPlans(isSeen && show.isPlaying);
  return show.isPlaying || (isSeen && show.hasWear);
}

function frame(): void {
  try {
    if (drawFrame()) return;
  } catch (error) {
    // An error that reached the ticker would stop it, and freeze the whole canvas.
    console.error(error);
    show.skip();
    moveTokens();
  }
  ticker?.remove(frame);
  ticker = null;
}

function wake(): void {
  // With the canvas turned off there are still plans and sounds. This priority is that of Foundry's own animations.
  ticker ??= (canvas.app?.ticker ?? PIXI.Ticker.shared).add(frame, undefined, PIXI.UPDATE_PRIORITY.LOW + 1);
}

/** Reads the user's choices, and which vessels are on the canvas. */
function readStage(): void {
  wanted = { motion: motionNow(), sound: setting("sound") };
  tokens = vesselTokens();
}

/** Also reads how battered each vessel looks. */
export function refreshEffects(): void {
  readStage();
  const find = sceneVessels(canvas.scene?.id ?? null);
  const wear = [...tokens].flatMap(([id, { actor }]) => {
    const shown = find(actor);
    return shown ? [[id, viewsOf(shown.context.rules).wear(shown.ship)] as const] : [];
  });
  show.setWear(new Map(wear));
  if (show.hasWear) wake();
}

/** Where the vessels that these changes move will be drawn. One beyond the canvas's edge has no course to show. */
function arrivalsOf(changes: readonly Change[]): Arrivals {
  const places = new Map<string, Place>();
  for (const [id, token] of tokens) {
    const moves = changes.filter(({ path }) => path[1] === id && path[2] === "position");
    const before = moves.length > 0 && hexesOffMap(token.document) === 0 && positionOf(token.document);
    if (!before) continue;
    const parts = moves.map(({ path: [, , , field], after }) => (field ? { [field]: after } : after));
    places.set(id, restingPlace(token, Object.assign(before, ...parts) as Position));
  }
  return { places, hex: canvas.grid?.size ?? 0 };
}

/**
 * Queues the timeline of some cues, unless none of it is in this user's view. With `moves`, its ships sail their courses.
 * Gives a function that lets it begin, or drops it.
 */
export function queueCues(cues: Cue[], moves: readonly Change[]): (begins: boolean) => void {
  const timeline = timelineOf(t, cues);
  readStage();
  const plans = windowsWithPlans();
  const isInView = timeline.clips.some(
    ({ on }) => placeOnCanvas(on) ?? plans.some((host) => placeOnPlan(host, on)),
  );
  if (!isInView || (wanted.motion === "off" && !wanted.sound)) return () => undefined;
  const release = show.add(timeline, wanted.motion === "full" ? arrivalsOf(moves) : undefined);
  wake();
  return (begins) => release(begins ? performance.now() : null);
}

export function isSailing(): boolean {
  return show.isSailing;
}

export function skipEffects(): void {
  show.skip();
}

export function watchSkips(): void {
  inEveryWindow(({ page }) =>
    page.addEventListener(
      "pointerdown",
      // The right button pans the canvas, which a user may do to watch.
      (event) => void (event.button === 0 && closest(event, `#board, ${PLAN}`) && skipEffects()),
      { capture: true },
    ),
  );
  Hooks.on("canvasTearDown", skipEffects);
}
