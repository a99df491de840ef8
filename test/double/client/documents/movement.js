import { Hooks } from "../hooks.js";
import { randomID } from "../utils.js";

const POSITION = ["x", "y", "elevation", "width", "height"];

const positionOf = (data) => Object.freeze(Object.fromEntries(POSITION.map((key) => [key, data[key]])));

/** A token's centre stops where its path leaves the canvas, on a hex or not (foundryvtt#12217). */
function stopAtEdge(document, origin, changes) {
  const { width, height } = document.parent.dimensions;
  const [from, to] = [origin, { ...origin, ...changes }].map((place) => document.getCenterPoint(place));
  const allowed = (axis, limit) => {
    const end = Math.max(0, Math.min(limit, to[axis]));
    return end === to[axis] ? 1 : Math.max(0, (end - from[axis]) / (to[axis] - from[axis]));
  };
  const share = Math.min(allowed("x", width), allowed("y", height));
  if (share < 1)
    for (const axis of ["x", "y"]) changes[axis] = Math.round(origin[axis] + share * (to[axis] - from[axis]));
}

/** The double's only wall runs across a scene at the height in its `flags.double.wall`. */
function stopAtWall(document, origin, changes, options) {
  const wall = document.parent.flags.double?.wall;
  const asked = options.movement?.[document.id] ?? (game.release.generation >= 14 ? options : undefined);
  if (wall === undefined || asked?.constrainOptions?.ignoreWalls) return;
  if (origin.y < wall !== (changes.y ?? origin.y) < wall) changes.y = wall - 1;
}

/** Adds the move to the token's history, which travels whole with the update. */
function record(document, { id: movementId, origin, destination }, changes) {
  const history = document._source._movementHistory;
  const waypoint = (place) => ({
    ...place,
    action: "walk",
    snapped: false,
    explicit: false,
    checkpoint: true,
    userId: game.userId,
    movementId,
  });
  changes._movementHistory = [...(history.length ? history : [waypoint(origin)]), waypoint(destination)];
}

/** Lets `preMoveToken` veto a change of position, and turns a token that was moved by hand. */
export function vetMovement({ document, changes }, options) {
  const origin = positionOf(document._source);
  if ("x" in changes || "y" in changes) stopAtEdge(document, origin, changes);
  stopAtWall(document, origin, changes, options);
  const destination = positionOf({ ...origin, ...changes });
  if (POSITION.every((key) => origin[key] === destination[key])) return;

  const { method = "api", autoRotate = ["dragging", "keyboard"].includes(method) } =
    options.movement?.[document.id] ?? {};
  const fixed = {
    id: randomID(),
    method,
    origin,
    destination,
    passed: { waypoints: [destination] },
    pending: { waypoints: [] },
  };
  const movement = { ...fixed, autoRotate, showRuler: false };
  for (const key of Object.keys(fixed)) Object.defineProperty(movement, key, { writable: false });

  if (!Hooks.call("preMoveToken", document, Object.seal(movement), options)) {
    for (const key of POSITION) delete changes[key];
    return;
  }
  if (movement.autoRotate) {
    changes.rotation = (Math.atan2(destination.y - origin.y, destination.x - origin.x) * 180) / Math.PI - 90;
  }
  if (document._shouldRecordMovementHistory()) record(document, movement, changes);
  options._movement = { ...options._movement, [document.id]: movement };
}

export function announceMovement(document, options, userId) {
  const movement = options._movement?.[document.id];
  if (movement) Hooks.callAll("moveToken", document, movement, options, game.users.get(userId));
}
