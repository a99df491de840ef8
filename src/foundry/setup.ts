// All that is registered at `init`, whoever owns the world.
import { RULESETS } from "../rulesets/index.ts";
import { offerApi } from "./api.ts";
import { offerActionBar } from "./bar/action-bar.ts";
import { followShips } from "./canvas/camera.ts";
import { registerKeybindings } from "./canvas/keybindings.ts";
import { watchPlacing } from "./canvas/placed-by-hand.ts";
import { onMove, onTurn, withoutShipTrails } from "./canvas/steering.ts";
import { withCards } from "./chat/message.ts";
import { watchCrew } from "./crew/hooks.ts";
import { DOCUMENT_FIELDS } from "./data/documents.ts";
import { CardModel, modelOf } from "./data/models.ts";
import { applyDefaults } from "./documents/defaults.ts";
import { guardRefits } from "./documents/refit-guard.ts";
import { watchRenames } from "./documents/renames.ts";
import { guardNewerData } from "./format.ts";
import { host } from "./host.ts";
import { openSocket } from "./referee/socket.ts";
import { registerTriggers } from "./referee/triggers.ts";
import { refresh, refreshCards, refreshOnChange } from "./refresh.ts";
import { registerSettings } from "./settings.ts";
import { trackCurrentWindow } from "./sheets/base/browser-windows.ts";
import { watchButtons } from "./sheets/base/buttons.ts";
import { CrewSheet } from "./sheets/crew-sheet.ts";
import { WildspaceItemSheet } from "./sheets/item-sheet.ts";
import { watchOverrides } from "./sheets/override.ts";
import { watchShipEdits } from "./ship/edited-by-hand.ts";
import { migrateImports } from "./store/migration.ts";
import { offerTerrainTools } from "./terrain/field-tools.ts";
import { registerTerrain } from "./terrain/regions.ts";
import { watchTerrain } from "./terrain/watch.ts";
import { registerTools } from "./tools/menus.ts";
import { withBattles, withEndings, withHiddenShips } from "./tracker/combat.ts";
import { watchNames } from "./tracker/numbering.ts";
import { withBattleControls } from "./tracker/tracker.ts";
import { VESSEL_SHEETS } from "./vessel-sheets.ts";

function registerModels(): void {
  for (const [name, types] of Object.entries(DOCUMENT_FIELDS))
    for (const [type, entries] of Object.entries(types))
      Object.assign(CONFIG[name as "Actor"].dataModels, { [host.typeName(type)]: modelOf(entries, type) });
  Object.assign(CONFIG.ChatMessage.dataModels, { [host.typeName("card")]: CardModel });
}

/** Offers each type's gauge for its token's bar. */
export function registerBars(): void {
  for (const { type, bar } of [...RULESETS.kinds, { type: "crew", bar: "hitPoints" }])
    Object.assign(CONFIG.Actor.trackableAttributes, {
      [host.typeName(type)]: { bar: bar ? [bar] : [], value: [] },
    });
}

function registerSheet(documentClass: unknown, sheet: unknown, types: string[]): void {
  const options = {
    types: types.map((type) => host.typeName(type)),
    makeDefault: true,
    label: "WILDSPACE.Sheet.label",
  };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    documentClass as never,
    host.id,
    sheet as never,
    options,
  );
}

export function setUp(): void {
  registerModels();
  registerTerrain();
  CONFIG.Combat.documentClass = withEndings(
    withBattles(CONFIG.Combat.documentClass as never) as never,
  ) as never;
  CONFIG.Combatant.documentClass = withHiddenShips(CONFIG.Combatant.documentClass as never) as never;
  CONFIG.ChatMessage.documentClass = withCards(CONFIG.ChatMessage.documentClass as never) as never;
  CONFIG.Token.documentClass = withoutShipTrails(CONFIG.Token.documentClass);
  CONFIG.ui.combat = withBattleControls(CONFIG.ui.combat as never) as never;
  for (const [type, sheet] of Object.entries({ ...VESSEL_SHEETS, crew: CrewSheet }))
    registerSheet(Actor, sheet, [type]);
  registerSheet(Item, WildspaceItemSheet, Object.keys(DOCUMENT_FIELDS.Item));
  registerSettings(refresh, refreshCards);
  registerKeybindings();
  offerActionBar();
  trackCurrentWindow();
  watchButtons();
  applyDefaults();
  guardNewerData();
  migrateImports();
  watchOverrides(refresh);
  offerApi();
  watchShipEdits();
  watchRenames();
  watchNames();
  watchCrew();
  guardRefits();
  watchPlacing();
  followShips();
  refreshOnChange();
  watchTerrain(refresh);
  offerTerrainTools();
  registerTools();
  Hooks.on("preMoveToken", onMove);
  Hooks.on("preUpdateToken", onTurn);
  Hooks.once("ready", () => {
    openSocket();
    registerTriggers();
    refresh();
  });
}
