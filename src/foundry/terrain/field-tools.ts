// The GM's buttons and forms that scatter or remove a field of terrain. The referee does the work, in `field.ts`.
import { uniq } from "es-toolkit";
import { refusal } from "../../engine/refusal.ts";
import { DENSITIES, FIELD_KINDS } from "../../rulesets/3e/terrain/scatter.ts";
import { askUntilAccepted } from "../../ui/dispatch.ts";
import { choices, field, number, type Prompt } from "../../ui/forms/form.ts";
import { type BattleButton, host } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { sendOperation } from "../referee/operation.ts";
import { ask } from "../sheets/dialogs.ts";
import { hexGrid } from "../store/placement.ts";
import type { REMOVE_FIELD, SCATTER_FIELD } from "./field.ts";
import { fieldOf } from "./regions.ts";

async function removeField(scene: Scene.Implementation): Promise<void> {
  const names = uniq(fieldOf(scene).map(({ name }) => name));
  if (names.length === 0) return warn(refusal("Terrain.noField", { name: scene.name }));
  const hint = t("Scatter.removeHint", { names: game.i18n.getListFormatter().format(names) });
  const groups = [{ legend: scene.name, hint, fields: [] }];
  if (await ask({ title: t("Scatter.remove"), submit: t("Scatter.removeIt"), groups }))
    warn(await sendOperation<typeof REMOVE_FIELD>("removeField", { scene: scene.id ?? "" }));
}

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

async function askToScatter(scene: Scene.Implementation): Promise<void> {
  if (!hexGrid(scene)) return warn(refusal("Terrain.noMap"));
  await askUntilAccepted(ask, scatterPrompt(), (answers) => {
    const input = { ...answers, scene: scene.id, seed: number(answers.seed) };
    return sendOperation<typeof SCATTER_FIELD>("scatterField", input as never);
  });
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
