import { uniq } from "es-toolkit";
import * as v from "valibot";
import { refusal } from "../../engine/refusal.ts";
import { Id } from "../../engine/state/fields.ts";
import { type Terrain, TERRAIN_LIMITS, type TerrainKind } from "../../engine/state/terrain.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import type { Plan } from "../../referee/ports.ts";
import { SeedSchema } from "../../forecast/options.ts";
import type { Hex } from "../../engine/hex.ts";
import { DENSITIES, FIELD_KINDS, scatterField } from "../../rulesets/3e/terrain/scatter.ts";
import { choices, field, number, type Prompt } from "../../ui/forms/form.ts";
import { type BattleButton, flagOf, host, withFlags } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { operation, sendOperation } from "../referee/operation.ts";
import { ask } from "../sheets/dialogs.ts";
import { isShip } from "../store/actors.ts";
import { alteration, creation, deletion, newUuid } from "../store/documents.ts";
import { centreOf, hexGrid, positionOf } from "../store/placement.ts";
import { hexesWhere, TERRAIN_TYPE } from "./regions.ts";

// Turns terrain into Regions, and scatters or removes a whole field of it.

const COLOURS: Record<TerrainKind, string> = {
  asteroid: "#b08d6a",
  rubble: "#d0b070",
  nebula: "#a070e0",
  "dead-magic": "#70d0b0",
};

/** One Region for each patch, marked as part of the scene's field. */
export function fieldRegions(
  scene: Scene.Implementation,
  grid: foundry.grid.HexagonalGrid,
  terrain: Terrain,
): DocumentChange[] {
  const outline = (hex: Hex): number[] =>
    grid.getVertices(centreOf(grid, hex)).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  return terrain.map(({ kind, hexes }) =>
    creation(newUuid("Region", scene.uuid), {
      name: t(`Terrain.${kind}`),
      color: COLOURS[kind],
      shapes: hexes.map((hex) => ({ type: "polygon", points: outline(hex) })),
      behaviors: [{ name: t(`Terrain.${kind}`), type: host.typeName(TERRAIN_TYPE), system: { kind } }],
      ...withFlags({ field: true }),
    }),
  );
}

/** Regions that the GM drew are no part of it. */
function fieldOf(scene: Scene.Implementation): RegionDocument.Implementation[] {
  return scene.regions.filter((region) => flagOf(region, "field") === true);
}

/** Puts some Regions, or none, in the place of the scene's field. */
function replacingField(scene: Scene.Implementation, regions: DocumentChange[], key: string): Plan {
  // Each change of field also sets this flag, so an earlier one cannot be undone from under it and leave two fields.
  const edition = alteration(scene, withFlags({ field: foundry.utils.randomID() }));
  return {
    scope: { combat: null, scene: scene.id, actors: [] },
    documents: [...regions, edition, ...fieldOf(scene).map(deletion)],
    notice: { key, values: { scene: scene.name } },
  };
}

export const REMOVE_FIELD = operation("removeField", { scene: Id }, (input) => {
  const scene = game.scenes.get(input.scene);
  return scene && fieldOf(scene).length > 0 ? replacingField(scene, [], "fieldRemoved") : null;
});

async function removeField(scene: Scene.Implementation): Promise<void> {
  const names = uniq(fieldOf(scene).map(({ name }) => name));
  if (names.length === 0) return warn(refusal("Terrain.noField", { name: scene.name }));
  const hint = t("Scatter.removeHint", { names: game.i18n.getListFormatter().format(names) });
  const groups = [{ legend: scene.name, hint, fields: [] }];
  if (await ask({ title: t("Scatter.remove"), submit: t("Scatter.removeIt"), groups }))
    warn(await sendOperation(REMOVE_FIELD, { scene: scene.id ?? "" }));
}

const SCATTER_FIELDS = {
  scene: Id,
  kind: v.picklist(FIELD_KINDS),
  density: v.picklist(DENSITIES),
  seed: SeedSchema,
};

function scatterPrompt(): Prompt {
  const fields = [
    field(t, "fieldKind", "select", { name: "kind", choices: choices(t, "Field", FIELD_KINDS) }),
    field(t, "density", "select", { choices: choices(t, "Density", DENSITIES, "middling") }),
    field(t, "seed", "number", { value: Math.ceil(CONFIG.Dice.randomUniform() * 9999) }),
  ];
  return {
    title: t("Scatter.title"),
    submit: t("Scatter.submit"),
    groups: [{ legend: t("Scatter.legend"), hint: t("Scatter.hint"), fields }],
  };
}

export const SCATTER_FIELD = operation("scatterField", SCATTER_FIELDS, ({ scene: id, ...terms }) => {
  const scene = game.scenes.get(id);
  const grid = hexGrid(scene);
  if (!scene || !grid) return refusal("Terrain.noMap");
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const sceneRect = new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight);
  const area = hexesWhere(scene, sceneRect, ({ x, y }) => sceneRect.contains(x, y));
  if (area.length > TERRAIN_LIMITS.hexes)
    return refusal("Terrain.sceneTooLarge", { name: scene.name, most: TERRAIN_LIMITS.hexes });
  const ships = scene.tokens.contents.flatMap((token) => (isShip(token.actor) && positionOf(token)) || []);
  const regions = fieldRegions(scene, grid, scatterField({ ...terms, area, ships }));
  return replacingField(scene, regions, "fieldScattered");
});

/** A refused form opens again with what was typed. */
async function askToScatter(scene: Scene.Implementation): Promise<void> {
  if (!hexGrid(scene)) return warn(refusal("Terrain.noMap"));
  const prompt = scatterPrompt();
  let answers = await ask(prompt);
  while (answers) {
    const terms = { ...answers, scene: scene.id, seed: number(answers.seed) };
    const refused = await sendOperation(SCATTER_FIELD, terms as never);
    answers = refused && (await ask(prompt, { answers, refusal: refused }));
  }
}

export function fieldButtons(scene: Scene.Implementation): BattleButton[] {
  const remove = { label: t("Scatter.remove"), icon: "eraser", press: () => removeField(scene) };
  return [
    { label: t("Scatter.title"), icon: "meteor", press: () => askToScatter(scene) },
    ...(fieldOf(scene).length > 0 ? [remove] : []),
  ];
}

/** Adds buttons to Foundry's Region tools, for a scene that has no battle yet. */
export function offerTerrainTools(): void {
  const tools = [
    { id: "askToScatter", run: askToScatter, title: "WILDSPACE.Scatter.title", icon: "fa-solid fa-meteor" },
    { id: "removeField", run: removeField, title: "WILDSPACE.Scatter.remove", icon: "fa-solid fa-eraser" },
  ];
  Hooks.on("getSceneControlButtons", ({ regions }) => {
    if (!regions || !game.user.isGM) return;
    for (const { id, run, title, icon } of tools) {
      const name = `${host.id}-${id}`;
      const order = Object.keys(regions.tools).length + 1;
      const onChange = (): void => void (canvas.scene && run(canvas.scene));
      regions.tools[name] = { name, title, icon, order, button: true, onChange };
    }
  });
}
