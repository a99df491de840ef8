// Where a vessel is drawn, which need not be where its token's document is.
import type { Position } from "../../engine/hex.ts";
import type { Place } from "../../ui/effects/brush.ts";
import { bowOf, placementAt } from "../store/placement.ts";

const DEGREE = Math.PI / 180;
/** A token's rotation counts from south, and a place's angle from east. */
const SOUTH = 90;

/** The tokens that are being shown along a course. */
const sailing = new WeakMap<Token.Implementation, Place>();

/** Where a vessel is drawn while it lies still: as its token is now, or once it has reached a position. */
export function restingPlace(token: Token.Implementation, position?: Position): Place {
  const { document } = token;
  const { x, y, rotation } = (position && placementAt(document, position)) ?? document;
  return {
    ...document.getCenterPoint({ x, y }),
    angle: (bowOf(document, rotation) + SOUTH) * DEGREE,
    radius: Math.min(token.w, token.h) / 2,
  };
}

/** Where a vessel is drawn in this frame. Every effect is aimed by this. */
export function shownPlace(token: Token.Implementation): Place {
  return sailing.get(token) ?? restingPlace(token);
}

/** The rotation that its art is drawn with in this frame. */
export function shownRotation(token: Token.Implementation): number {
  const place = sailing.get(token);
  return place ? place.angle / DEGREE - SOUTH - bowOf(token.document, 0) : token.document.rotation;
}

/**
 * Draws a token at a place, on this screen alone, or with null back where it rests. Foundry puts the art back
 * whenever it refreshes the token, so this is called in every frame, just before the canvas is painted.
 */
export function showAt(token: Token.Implementation, place: Place | null): void {
  if (!place) {
    sailing.delete(token);
    token.pivot.set(0, 0);
    return token.renderFlags.set({ refreshPosition: true, refreshRotation: true });
  }
  sailing.set(token, place);
  const { x, y } = restingPlace(token);
  // The pivot carries the name, the bars and the badges along.
  token.pivot.set(x - place.x, y - place.y);
  token.mesh?.position.set(place.x, place.y);
  if (token.mesh && !token.document.lockRotation) token.mesh.angle = shownRotation(token);
}
