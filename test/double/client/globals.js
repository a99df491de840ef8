import { ApplicationV2, instances } from "./applications/application.js";
import { ChatLog, ChatPopout } from "./applications/chat.js";
import { DialogV2 } from "./applications/dialog.js";
import { ActorDirectory, CompendiumDirectory, Settings } from "./applications/directories.js";
import { DocumentSheetConfig, DocumentSheetV2 } from "./applications/document-sheet.js";
import "./applications/elements.js";
import { FormDataExtended } from "./applications/form-data.js";
import { notifications } from "./applications/notifications.js";
import { HandlebarsApplicationMixin } from "./applications/parts.js";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.js";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.js";
import { TextEditor } from "./applications/text-editor.js";
import { CombatTracker } from "./applications/tracker.js";
import { AudioHelper } from "./audio.js";
import { canvas } from "./canvas/canvas.js";
import { PrimaryCanvasContainer, PrimaryCanvasGroup, PrimarySpriteMesh } from "./canvas/primary.js";
import { loadTexture } from "./canvas/textures.js";
import { Token } from "./canvas/token.js";
import { CONST } from "./constants.js";
import { ForcedDeletion, ForcedReplacement } from "./data/changes.js";
import { DataModelValidationError } from "./data/field.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { randomUniform, Roll, TERMS } from "./dice.js";
import * as documents from "./documents/all.js";
import { Document } from "./documents/document.js";
import { getDocumentClass } from "./documents/kinds.js";
import { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid } from "./grid.js";
import { Hooks } from "./hooks.js";
import { localizeDataModel } from "./i18n.js";
import { CompendiumCollection } from "./packs.js";
import { strict } from "./strict.js";
import * as utilities from "./utils.js";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.js";

const { isPlainObject, mapValues, lineage: _lineage, ...utils } = utilities;

function namespace(name, members) {
  return strict(
    name,
    mapValues(members, (member, key) =>
      isPlainObject(member) ? namespace(`${name}.${key}`, member) : member,
    ),
  );
}

function createConfig() {
  const config = {
    ui: strict("CONFIG.ui", {
      combat: CombatTracker,
      chat: ChatLog,
      actors: ActorDirectory,
      compendium: CompendiumDirectory,
      settings: Settings,
    }),
    Dice: strict("CONFIG.Dice", { randomUniform }),
    statusEffects: ["dead", "unconscious", "sleep", "stun", "prone", "paralysis"].map((id) => ({
      id,
      name: id,
    })),
    specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead" }),
    time: strict("CONFIG.time", { roundTime: 0 }),
  };
  for (const documentClass of Object.values(documents)) {
    const { documentName } = documentClass;
    config[documentName] = strict(`CONFIG.${documentName}`, {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
    });
  }
  config.Actor.trackableAttributes = {};
  config.ChatMessage.batchSize = 100;
  return strict("CONFIG", config);
}

export function defineGlobals(generation) {
  const operators = generation >= 14 ? { operators: { ForcedDeletion, ForcedReplacement } } : {};
  const foundry = namespace("foundry", {
    CONST,
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { apps: { ChatPopout }, tabs: { ActorDirectory, ChatLog, CombatTracker } },
      ux: { FormDataExtended, TextEditor },
    },
    audio: { AudioHelper },
    canvas: {
      loadTexture,
      containers: { PreciseText: PIXI.Text },
      placeables: { Token },
      primary: { PrimaryCanvasContainer, PrimarySpriteMesh },
      groups: { PrimaryCanvasGroup },
    },
    data: {
      fields: { ...fields },
      regionBehaviors: { RegionBehaviorType: class extends TypeDataModel {} },
      validation: { DataModelValidationError },
      ...operators,
    },
    dice: { Roll, terms: TERMS },
    documents: { ...documents, collections: { CompendiumCollection } },
    grid: { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid },
    helpers: { Localization: { localizeDataModel } },
    utils: { ...utils, fromUuid, fromUuidSync, parseUuid },
  });
  const ui = strict("ui", { notifications: strict("ui.notifications", notifications) });
  Object.assign(globalThis, documents, {
    foundry,
    ui,
    canvas,
    CONST,
    CONFIG: createConfig(),
    Hooks: strict("Hooks", Hooks),
  });
  Object.assign(globalThis, { Roll, fromUuid, fromUuidSync, getDocumentClass });
  if (generation >= 14)
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
}
