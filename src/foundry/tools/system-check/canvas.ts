// Tries the parts of the canvas, and the sound, where Foundry's own drawing and settings have the last word.
import { delay } from "es-toolkit";
import { distance, neighbour, type Position } from "../../../engine/hex.ts";
import { drawBurst } from "../../../ui/effects/damage.ts";
import { lengthOf } from "../../../ui/map-layout.ts";
import { berthOf, restOf, setBerth, spanOf } from "../../canvas/ship-place.ts";
import { addTerrainLayer, paintTerrain } from "../../canvas/terrain-art.ts";
import { playSound } from "../../effects/sound.ts";
import { SpriteLayer } from "../../effects/sprite-layer.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { setting } from "../../settings.ts";
import { centreOf, placementAt, positionOf } from "../../store/placement.ts";
import { sceneTerrain } from "../../terrain/regions.ts";
import { failWith } from "../failure.ts";
import { hexesOf, placeToken, sampleScene } from "../quick-start/sample-scene.ts";
import { type Skipped, tryEach } from "./check.ts";
import type { DocumentBatch } from "./document-batch.ts";

const LAYOUTS = ["HEXODDR", "HEXEVENR", "HEXODDQ", "HEXEVENQ"] as const;
const START = { q: 9, r: 6 };

function requireAt(token: TokenDocument.Implementation, wanted: Position): void {
  const found = positionOf(token);
  if (!found || distance(found, wanted) > 0 || found.heading !== wanted.heading)
    failWith("misplaced", { wanted: JSON.stringify(wanted), found: JSON.stringify(found) });
}

/** On each heading, a token must be read back where it was put, and must sail the way that its bow points. */
function sailAround(layout: (typeof LAYOUTS)[number]): void {
  const data = sampleScene(layout, setting("ruleset"), CONST.GRID_TYPES[layout]);
  const scene = new Scene.implementation(data as never);
  const token = new TokenDocument.implementation({ name: layout }, { parent: scene });
  for (let heading = 0; heading < 6; heading++) {
    const ahead = { ...neighbour(START, heading), heading };
    placeToken(token, { ...START, heading });
    requireAt(token, { ...START, heading });
    token.updateSource(placementAt(token, ahead) ?? {});
    requireAt(token, ahead);

    const [from, to] = [centreOf(hexesOf(scene), START), centreOf(hexesOf(scene), ahead)];
    const course = (Math.round((Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI) + 360) % 360;
    const bow = token._source.rotation;
    if (course !== bow % 360) failWith("askew", { bow, course });
  }
}

/** Nothing here is saved. */
export async function checkGrid(): Promise<string> {
  await tryEach(LAYOUTS, String, sailAround);
  return LAYOUTS.join(", ");
}

/** Places a ship whose prototype locks its art, as the world's Prototype Token Overrides may. */
export async function checkShipArt(batch: DocumentBatch): Promise<string> {
  const name = t("SystemCheck.title");
  const scene = await batch.make(Scene, { ...sampleScene(name, setting("ruleset")), navigation: false });
  const ship = await batch.make(Actor, {
    name,
    type: host.typeName("ship"),
    prototypeToken: { lockRotation: true },
  });
  const draft = await ship.getTokenDocument({}, { parent: scene });
  const [token] = (await scene.createEmbeddedDocuments("Token", [draft.toObject()])) ?? [];
  if (!token) failWith("notCreated", { type: "Token" });
  return token.lockRotation ? failWith("artLocked") : t("SystemCheck.Seen.shipArt");
}

/** Whether the layer is painted after the backgrounds at or below it, and before the tokens at or above it. */
function isInOrder(layer: foundry.canvas.primary.PrimaryCanvasContainer): boolean {
  const { SCENE, TOKENS } = foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS;
  layer.parent.sortChildren();
  const all = layer.parent.children as unknown as { elevation: number; sortLayer: number }[];
  const index = layer.parent.getChildIndex(layer);
  return (
    !all
      .slice(0, index)
      .some(({ sortLayer, elevation }) => sortLayer === TOKENS && elevation >= layer.elevation) &&
    !all
      .slice(index + 1)
      .some(({ sortLayer, elevation }) => sortLayer === SCENE && elevation <= layer.elevation)
  );
}

/** Paints one asteroid on this user's canvas, for a single frame. */
export async function checkTerrainArt(): Promise<string | Skipped> {
  const viewed = canvas.ready ? canvas.scene : null;
  if (!viewed) return { skipped: t("SystemCheck.Seen.noCanvas") };
  const layer = addTerrainLayer(viewed, sceneTerrain(viewed).plane);
  try {
    // The scene in view may have no hexes, so the asteroid is measured on one that is never saved.
    const hexes = new Scene.implementation(sampleScene(viewed.name, setting("ruleset")) as never);
    await paintTerrain(layer, hexes, [{ kind: "asteroid", hexes: [{ q: 2, r: 2 }] }]);
    if (layer.children.length === 0) failWith("noTerrainArt");
    if (!isInOrder(layer)) failWith("terrainOutOfOrder");
    // Foundry walks its primary objects in each frame, and would throw here on one that it cannot draw.
    canvas.app?.render();
    return t("SystemCheck.Seen.terrainArt");
  } finally {
    layer.destroy({ children: true });
  }
}

/** Long enough for Foundry to draw a few frames. */
const FRAMES_MS = 200;

/** Draws a token aside and smaller, on this screen alone. It must stay so while Foundry refreshes each part of it. */
export async function checkFan(): Promise<string | Skipped> {
  const token = canvas.ready ? canvas.tokens?.placeables.find(({ visible }) => visible) : undefined;
  const mesh = token?.mesh;
  if (!token || !mesh) return { skipped: t("SystemCheck.Seen.noToken") };
  const [berth, rest, span] = [berthOf(token), restOf(token), spanOf(token)];
  const trial = { x: rest.x + span, y: rest.y, radius: span / 5 };
  const wanted = (mesh.scale.x * trial.radius) / (berth?.radius ?? span / 2);
  const isFoundAt = (point: PIXI.IPointData): boolean => {
    const { x, y } = token.toLocal(point, token.parent);
    return token.hitArea?.contains(x, y) ?? false;
  };
  try {
    setBerth(token, trial);
    for (const flag of ["refresh", "refreshMesh", "refreshState"]) {
      token.renderFlags.set({ [flag]: true });
      await delay(FRAMES_MS);
      if (lengthOf(mesh, trial) > 1 || Math.abs(mesh.scale.x / wanted - 1) > 0.01) failWith("artAstray");
      if (!isFoundAt(trial) || isFoundAt(rest)) failWith("pointerAstray");
    }
    return t("SystemCheck.Seen.fan");
  } finally {
    setBerth(token, berth);
  }
}

/** Paints a burst and a word for a single frame, on the layer that effects use. */
export function checkEffect(): string | Skipped {
  const { app, interface: parent } = canvas;
  if (!canvas.ready || !app || !parent) return { skipped: t("SystemCheck.Seen.noCanvas") };
  const layer = new SpriteLayer(parent);
  try {
    const at = { x: 0, y: 0 };
    drawBurst({ brush: layer, at, size: 100, age: 0.2, seed: 0 }, "fire");
    layer.write(t("Card.hit"), at, 24, 0xffffff, 1);
    layer.endFrame();
    app.render();
    const isDrawn = layer.root.worldVisible && layer.root.getLocalBounds().width > 0;
    return isDrawn ? t("SystemCheck.Seen.effect") : failWith("noEffect");
  } finally {
    layer.destroy();
  }
}

export async function checkSound(): Promise<string | Skipped> {
  if (game.audio.locked) return { skipped: t("SystemCheck.Seen.audioLocked") };
  const sound = await playSound("bolt");
  return !sound || sound.failed ? failWith("noSound") : t("SystemCheck.Seen.sound");
}
