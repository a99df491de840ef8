// Follows changes to a scene's terrain, and warns of too much of it or of a ship inside an asteroid.
import { refusal } from "../../engine/refusal.ts";
import { terrainOf } from "../../rulesets/3e/terrain/terrain-map.ts";
import { warn } from "../i18n.ts";
import { isShip } from "../store/actors.ts";
import { positionOf } from "../store/placement.ts";
import { isRuled } from "../store/ruled.ts";
import { forgetTerrain, sceneTerrain } from "./regions.ts";

type Region = RegionDocument.Implementation;
type Behaviour = RegionBehavior.Implementation;

function warnOfShipsInRock(
  scene: Scene.Implementation,
  tokens: readonly TokenDocument.Implementation[],
): void {
  const ships = tokens.filter(({ actor, hidden }) => isShip(actor) && (game.user.isGM || !hidden));
  for (const token of ships)
    if (terrainOf(sceneTerrain(scene)).has("asteroid", positionOf(token)))
      warn(refusal("Terrain.insideAsteroid", { name: token.name }));
}

function watchPlacing(): void {
  const placed = (token: TokenDocument.Implementation, operation: object, userId: string): void => {
    if (token.parent && userId === game.user.id && !isRuled(operation))
      warnOfShipsInRock(token.parent, [token]);
  };
  Hooks.on("createToken", placed);
  Hooks.on("updateToken", (token, changes, operation, userId) => {
    if ("x" in changes || "y" in changes) placed(token, operation, userId);
  });
}

/** The scenes whose terrain this user has just changed by hand. */
const edited = new Set<Scene.Implementation>();

/** Foundry calls a hook for each Region of a write, so the scene is read once, after the last of them. */
function reviewSoon(scene: Scene.Implementation): void {
  if (edited.has(scene)) return;
  edited.add(scene);
  setTimeout(() => {
    edited.delete(scene);
    warn(sceneTerrain(scene).refusal);
    warnOfShipsInRock(scene, scene.tokens.contents);
  });
}

function watchRegions(onChange: () => void): void {
  const changed = (region: Region | null, [operation, userId]: unknown[]): void => {
    if (!region?.parent) return;
    forgetTerrain(region.parent, [region]);
    if (userId === game.user.id && !isRuled(operation as object)) reviewSoon(region.parent);
    onChange();
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Region`, (region: Region, ...rest: unknown[]) => changed(region, rest.slice(-2)));
    Hooks.on(`${verb}RegionBehavior`, ({ parent }: Behaviour, ...rest: unknown[]) =>
      changed(parent, rest.slice(-2)),
    );
  }
  Hooks.on("updateScene", (scene) => forgetTerrain(scene, scene.regions.contents));
}

/** Tells the listener when a scene's terrain may have changed. */
export function watchTerrain(onChange: () => void): void {
  watchRegions(onChange);
  watchPlacing();
}
