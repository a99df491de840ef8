import { offerApi } from "../api.ts";
import { followShips } from "../canvas/camera.ts";
import { keepHeadings } from "../canvas/headings.ts";
import { registerKeybindings } from "../canvas/keybindings.ts";
import { clearOffMapOnMove } from "../canvas/off-map.ts";
import { watchSightings } from "../canvas/sightings.ts";
import { onMove, onTurn } from "../canvas/steering.ts";
import { WildspaceMessage } from "../chat/message.ts";
import { watchCrew } from "../crew/hooks.ts";
import { CardData } from "../data/card.ts";
import { CombatantData, CombatData } from "../data/combat.ts";
import { CrewData } from "../data/crew.ts";
import { FeatData } from "../data/feat.ts";
import { ShipData } from "../data/ship.ts";
import { WeaponData } from "../data/weapon.ts";
import { WildspaceActor } from "../documents/actor.ts";
import { applyDefaults } from "../documents/defaults.ts";
import { watchRenames } from "../documents/renames.ts";
import { guardNewerData } from "../format.ts";
import { GalleonData, ModuleData } from "../galleon/data.ts";
import { guardRefits } from "../galleon/refit-guard.ts";
import { GalleonSheet } from "../galleon/sheet.ts";
import { openSocket } from "../referee/socket.ts";
import { registerTriggers } from "../referee/triggers.ts";
import { refresh, refreshCards, refreshOnChange } from "../refresh.ts";
import { registerSettings, SYSTEM_ID } from "../settings.ts";
import { ignoreDoubleClicks } from "../sheets/base/single-click.ts";
import { CrewSheet } from "../sheets/crew-sheet.ts";
import { WildspaceItemSheet } from "../sheets/item-sheet.ts";
import { watchOverrides } from "../sheets/override.ts";
import { watchMounts } from "../ship/mounts.ts";
import { ShipSheet } from "../ship/sheet.ts";
import { watchWrecks } from "../ship/wrecks.ts";
import { registerTools } from "../tools/menus.ts";
import { WildspaceCombat } from "../tracker/combat.ts";
import { WildspaceTracker } from "../tracker/tracker.ts";

function registerDocuments(): void {
  Object.assign(CONFIG.Actor.dataModels, { ship: ShipData, galleon: GalleonData, crew: CrewData });
  Object.assign(CONFIG.Item.dataModels, { weapon: WeaponData, module: ModuleData, feat: FeatData });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.Combatant.dataModels, { base: CombatantData });
  Object.assign(CONFIG.Actor, { documentClass: WildspaceActor });
  Object.assign(CONFIG.ChatMessage, { documentClass: WildspaceMessage });
  Object.assign(CONFIG.Combat, { documentClass: WildspaceCombat });
  CONFIG.Actor.trackableAttributes = {
    ship: { bar: ["hull"], value: [] },
    galleon: { bar: [], value: [] },
    crew: { bar: ["hitPoints"], value: [] },
  };
}

function registerApplications(): void {
  const register = (documentClass: unknown, sheet: unknown, ...types: string[]): void => {
    const options = { types, makeDefault: true, label: "WILDSPACE.Sheet.label" };
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      documentClass as never,
      SYSTEM_ID,
      sheet as never,
      options,
    );
  };
  register(Actor, ShipSheet, "ship");
  register(Actor, GalleonSheet, "galleon");
  register(Actor, CrewSheet, "crew");
  register(Item, WildspaceItemSheet, "weapon", "module", "feat");
  Object.assign(CONFIG.ui, { combat: WildspaceTracker });
}

Hooks.once("init", () => {
  registerDocuments();
  registerApplications();
  registerSettings(refresh, refreshCards);
  registerKeybindings();
  applyDefaults();
  guardNewerData();
  watchOverrides(refresh);
  offerApi();
  watchMounts();
  watchRenames();
  watchWrecks();
  watchCrew();
  guardRefits();
  ignoreDoubleClicks();
  keepHeadings();
  watchSightings();
  followShips();
  clearOffMapOnMove();
  refreshOnChange();
  registerTools();
  Hooks.on("preMoveToken", onMove);
  Hooks.on("preUpdateToken", onTurn);
});

Hooks.once("ready", () => {
  openSocket();
  registerTriggers();
  refresh();
});
