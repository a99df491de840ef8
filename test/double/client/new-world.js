import { getDocumentClass } from "./documents/kinds.js";
import { mergeObject } from "./utils.js";

export const nue = {
  /** Creates the welcome scene, and makes it the active one. */
  createDefaultScene(sceneData = {}) {
    const data = {
      _id: "NUEDEFAULTSCENE0",
      name: "Foundry Virtual Tabletop",
      active: true,
      grid: { type: 0 },
    };
    return getDocumentClass("Scene").create(mergeObject(data, sceneData), { keepId: true });
  },
};
