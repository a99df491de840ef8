import * as v from "valibot";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import { type Terrain, TERRAIN_LIMITS, type TerrainKind } from "../../engine/state/terrain.ts";
import { validate } from "../../engine/validate.ts";
import { SeedSchema } from "../../forecast/options.ts";
import type { Hex } from "../../rulesets/3e/hexes/hex.ts";
import { DENSITIES, FIELD_KINDS, scatterField } from "../../rulesets/3e/terrain/scatter.ts";
import { type Answers, choices, field, number, type Prompt } from "../../ui/forms/form.ts";
import { type BattleButton, flagOf, host, withFlags } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { ask } from "../sheets/dialogs.ts";
import { isShip } from "../store/actors.ts";
import { queueEdit } from "../store/edit.ts";
import { centreOf, hexGrid, positionOf } from "../store/placement.ts";
import { allAccepted } from "../store/ruled.ts";
import { hexesWhere, TERRAIN_TYPE } from "./regions.ts";

// Turns terrain into Regions, and scatters or removes a whole field of it.

const COLOURS: Record<TerrainKind, string> = {
  asteroid: "#b08d6a",
  rubble: "#d0b070",
  nebula: "#a070e0",
  "dead-magic": "#70d0b0",
};

/** One Region for each patch, marked as part of the scene's field. */
export function fieldRegions(grid: foundry.grid.HexagonalGrid, terrain: Terrain): object[] {
  const outline = (hex: Hex): number[] =>
    grid.getVertices(centreOf(grid, hex)).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  return terrain.map(({ kind, hexes }) => ({
    name: t(`Terrain.${kind}`),
    color: COLOURS[kind],
    shapes: hexes.map((hex) => ({ type: "polygon", points: outline(hex) })),
    behaviors: [{ name: t(`Terrain.${kind}`), type: host.typeName(TERRAIN_TYPE), system: { kind } }],
    ...withFlags({ field: true }),
  }));
}

function fieldOf(scene: Scene.Implementation): string[] {
  return scene.regions.filter((region) => flagOf(region, "field") === true).flatMap(({ id }) => id ?? []);
}

export function hasField(scene: Scene.Implementation): boolean {
  return fieldOf(scene).length > 0;
}

/** Regions that the GM drew are left. */
export function removeField(scene: Scene.Implementation): Promise<void> {
  return queueEdit(() => scene.deleteEmbeddedDocuments("Region", fieldOf(scene)));
}

const ScatterSchema = v.object({
  kind: v.picklist(FIELD_KINDS),
  density: v.picklist(DENSITIES),
  seed: SeedSchema,
});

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

/** The new field is made before the old one goes, so that a failure loses nothing. */
async function scatter(scene: Scene.Implementation, answers: Answers): Promise<Refusal | null> {
  const grid = hexGrid(scene);
  const terms = validate(ScatterSchema, { ...answers, seed: number(answers.seed) });
  if (!grid) return refusal("Terrain.noMap");
  if (isRefusal(terms)) return terms;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const sceneRect = new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight);
  const area = hexesWhere(scene, sceneRect, ({ x, y }) => sceneRect.contains(x, y));
  if (area.length > TERRAIN_LIMITS.hexes)
    return refusal("Terrain.sceneTooLarge", { name: scene.name, most: TERRAIN_LIMITS.hexes });
  const ships = scene.tokens.contents.flatMap((token) => (isShip(token.actor) && positionOf(token)) || []);
  const regions = fieldRegions(grid, scatterField({ ...terms, area, ships }));
  await queueEdit(async () => {
    const old = fieldOf(scene);
    await allAccepted(regions, scene.createEmbeddedDocuments("Region", regions as never));
    await scene.deleteEmbeddedDocuments("Region", old);
  });
  return null;
}

/** A refused form opens again with what was typed. */
export async function askToScatter(scene: Scene.Implementation): Promise<void> {
  if (!hexGrid(scene)) return warn(refusal("Terrain.noMap"));
  const prompt = scatterPrompt();
  let answers = await ask(prompt);
  while (answers) {
    const refused = await scatter(scene, answers);
    answers = refused && (await ask(prompt, { answers, refusal: refused }));
  }
}

export function fieldButtons(scene: Scene.Implementation): BattleButton[] {
  const remove = { label: t("Scatter.remove"), icon: "eraser", small: true, press: () => removeField(scene) };
  return [
    { label: t("Scatter.title"), icon: "meteor", small: true, press: () => askToScatter(scene) },
    ...(hasField(scene) ? [remove] : []),
  ];
}
