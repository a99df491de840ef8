import { offerApi } from "./api.ts";
import { CrewSheet } from "./applications/crew-sheet.ts";
import { WildspaceItemSheet } from "./applications/item-sheet.ts";
import { watchOverrides } from "./applications/override.ts";
import { ShipSheet } from "./applications/ship-sheet.ts";
import { ignoreDoubleClicks } from "./applications/single-click.ts";
import { WildspaceTracker } from "./applications/tracker.ts";
import { followShips } from "./canvas/camera.ts";
import { keepHeadings } from "./canvas/headings.ts";
import { registerKeybindings } from "./canvas/keybindings.ts";
import { watchSightings } from "./canvas/sightings.ts";
import { clearOffMapOnMove } from "./canvas/off-map.ts";
import { onMove, onTurn } from "./canvas/steering.ts";
import { watchCrew } from "./crew/hooks.ts";
import { CardData } from "./data/card.ts";
import { CombatantData, CombatData } from "./data/combat.ts";
import { CrewData } from "./data/crew.ts";
import { FeatData } from "./data/feat.ts";
import { ShipData } from "./data/ship.ts";
import { WeaponData } from "./data/weapon.ts";
import { WildspaceActor } from "./documents/actor.ts";
import { WildspaceMessage } from "./documents/chat-message.ts";
import { WildspaceCombat } from "./documents/combat.ts";
import { applyDefaults } from "./documents/defaults.ts";
import { watchMounts } from "./documents/mounts.ts";
import { watchRenames } from "./documents/renames.ts";
import { watchWrecks } from "./documents/wrecks.ts";
import { guardNewerData } from "./format.ts";
import { GalleonData, ModuleData } from "./galleon/data.ts";
import { guardRefits } from "./galleon/refit-guard.ts";
import { GalleonSheet } from "./galleon/sheet.ts";
import { takeUpDuties } from "./referee/duties.ts";
import { openSocket } from "./referee/socket.ts";
import { refresh, refreshCards, refreshOnChange } from "./refresh.ts";
import { registerSettings, SYSTEM_ID } from "./settings.ts";
import { openEntrances } from "./shipyard/entrances.ts";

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
  openEntrances();
  Hooks.on("preMoveToken", onMove);
  Hooks.on("preUpdateToken", onTurn);
});

Hooks.once("ready", () => {
  openSocket();
  takeUpDuties();
  refresh();
});
