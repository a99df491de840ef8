// The buttons among Foundry's Region tools, for a scene that has no battle yet.
import { host } from "../host.ts";
import { askToScatter, removeField } from "./field.ts";

const TOOLS = [
  { name: "askToScatter", run: askToScatter, title: "WILDSPACE.Scatter.title", icon: "fa-solid fa-meteor" },
  { name: "removeField", run: removeField, title: "WILDSPACE.Scatter.remove", icon: "fa-solid fa-eraser" },
] as const;

export function offerTerrainTools(): void {
  Hooks.on("getSceneControlButtons", ({ regions }) => {
    if (!regions || !game.user.isGM) return;
    for (const { name, run, title, icon } of TOOLS) {
      const id = `${host.id}-${name}`;
      const onChange = (): void => void (canvas.scene && run(canvas.scene));
      regions.tools[id] = {
        name: id,
        title,
        icon,
        order: Object.keys(regions.tools).length + 1,
        button: true,
        onChange,
      };
    }
  });
}
