// Draws a token away from its document's position, and at another size.
//
// Foundry keeps a token's `position` and never touches its `pivot` or `scale`. Setting those two carries along its
// hit area and all of its children: the border, bars, status icons, target marks and turn marker. The art is a mesh
// in another group, whose position and scale Foundry does reset, so they are set again after every refresh.
import type { Position } from "../../engine/hex.ts";
import type { Place } from "../../ui/effects/brush.ts";
import { between, type Disc, lengthOf, type Point } from "../../ui/map-layout.ts";
import { bowOf, placementAt } from "../store/placement.ts";

type Placeable = Token.Implementation;

/** Which of a token's parts Foundry has just reset. */
export type Refreshed = Partial<Record<"refreshSize" | "refreshMesh", boolean>>;

interface Pose {
  /** The token's centre at rest, and where it is drawn when it is there. */
  rest: Point;
  berth: Disc;
  /** The same for the place that it is gliding from. */
  left?: { rest: Point; berth: Disc } | undefined;
  /** The scale that Foundry gave the art, and the one last set here. */
  art?: { given: Point; set: Point } | undefined;
}

const DEGREE = Math.PI / 180;
/** A token's rotation counts from south, and a place's angle from east. */
const SOUTH = 90;

const poses = new WeakMap<Placeable, Pose>();
/** The tokens that are being shown along a course. */
const sailing = new WeakMap<Placeable, Place>();

/** Where a token's centre is, or will be at the end of its glide. */
export function restOf({ document }: Placeable): Point {
  return document.getCenterPoint({ x: document._source.x, y: document._source.y });
}

export function spanOf({ w, h }: Placeable): number {
  return Math.min(w, h);
}

/** Where a vessel's token will be once it has reached a position, before any fan moves it. */
export function restingPlace(token: Placeable, position?: Position): Place {
  const { document } = token;
  const { x, y, rotation } = (position && placementAt(document, position)) ?? document;
  const angle = (bowOf(document, rotation) + SOUTH) * DEGREE;
  return { ...document.getCenterPoint({ x, y }), angle, radius: spanOf(token) / 2 };
}

/** Where any token is drawn in this frame, in the scene's pixels. A moving ship eases from one berth to the next. */
export function shownPlace(token: Placeable): Place {
  const place = sailing.get(token) ?? restingPlace(token);
  const pose = poses.get(token);
  if (!pose) return place;
  const from = pose.left ?? pose;
  const [gone, toGo] = [lengthOf(from.rest, place), lengthOf(place, pose.rest)];
  const share = toGo === 0 ? 1 : gone / (gone + toGo);
  const [berth, rest] = [between(from.berth, pose.berth, share), between(from.rest, pose.rest, share)];
  const radius = from.berth.radius + share * (pose.berth.radius - from.berth.radius);
  return { x: place.x + berth.x - rest.x, y: place.y + berth.y - rest.y, angle: place.angle, radius };
}

/** Where a place's bow points, in degrees clockwise from south. */
export function degreesOf({ angle }: Place): number {
  return angle / DEGREE - SOUTH;
}

function draw(token: Placeable, pose: Pose, place: Place, refreshed: Refreshed): void {
  const scale = (2 * place.radius) / spanOf(token);
  const centre = token.document.getCenterPoint({ x: 0, y: 0 });
  token.scale.set(scale);
  token.pivot.set(
    centre.x - (place.x - token.position.x) / scale,
    centre.y - (place.y - token.position.y) / scale,
  );
  // In a fan, the corners of a token's own shape would reach over its neighbours.
  if (token.shape)
    token.hitArea = scale === 1 ? token.shape : new PIXI.Circle(centre.x, centre.y, spanOf(token) / 2);

  const { mesh } = token;
  if (!mesh || mesh.destroyed) return;
  const found = { x: mesh.scale.x, y: mesh.scale.y };
  // Only a scale from Foundry is taken as the art's own. One from another module may already include ours.
  const isReset =
    (refreshed.refreshSize || refreshed.refreshMesh) && lengthOf(found, pose.art?.set ?? found) > 0;
  const given = pose.art && !isReset ? pose.art.given : found;
  pose.art = { given, set: { x: given.x * scale, y: given.y * scale } };
  mesh.scale.copyFrom(pose.art.set);
  mesh.position.set(place.x, place.y);
  if (sailing.has(token) && !token.document.lockRotation)
    mesh.angle = degreesOf(place) - bowOf(token.document, 0);
}

/** Puts a token back in its berth, after Foundry has refreshed it. */
export function keepInBerth(token: Placeable, refreshed: Refreshed = {}): void {
  const pose = poses.get(token);
  if (pose) draw(token, pose, shownPlace(token), refreshed);
}

export function berthOf(token: Placeable): Disc | null {
  return poses.get(token)?.berth ?? null;
}

/** Says where a token is drawn once it is at rest. Null gives it back to Foundry. */
export function setBerth(token: Placeable, berth: Disc | null): void {
  const [old, rest] = [poses.get(token), restOf(token)];
  if (berth) {
    const hasSailed = old && lengthOf(old.rest, rest) > 0;
    const left = hasSailed ? { rest: old.rest, berth: old.berth } : old?.left;
    poses.set(token, { rest, berth, left, art: old?.art });
    keepInBerth(token);
  } else if (old) {
    poses.delete(token);
    draw(token, old, shownPlace(token), {});
  }
}

/** Shows a token at a point of a course, on this screen alone, or with null back where its document is. */
export function showAt(token: Placeable, place: Place | null): void {
  if (place) sailing.set(token, place);
  else sailing.delete(token);
  keepInBerth(token);
  if (!place) token.renderFlags.set({ refreshPosition: true, refreshRotation: true });
}
