import type { CardData } from "./data/card.ts";
import type { CombatantData, CombatData } from "./data/combat.ts";
import type { CrewData } from "./data/crew.ts";
import type { FeatData } from "./data/feat.ts";
import type { ShipData } from "./data/ship.ts";
import type { WeaponData } from "./data/weapon.ts";
import type { GalleonData, ModuleData } from "./galleon/data.ts";

declare module "fvtt-types/configuration" {
  /** Nothing of ours touches `game` before the hook that fills it. */
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { ship: typeof ShipData; galleon: typeof GalleonData; crew: typeof CrewData };
    Item: { weapon: typeof WeaponData; module: typeof ModuleData; feat: typeof FeatData };
    ChatMessage: { card: typeof CardData };
    Combat: { base: typeof CombatData };
    Combatant: { base: typeof CombatantData };
  }

  interface FlagConfig {
    TableResult: { wildspace: { effect?: string } };
  }

  interface SettingConfig {
    "core.messageMode": string;
  }

  namespace Hooks {
    interface HookConfig {
      "wildspace.preCommand": (command: object) => boolean | undefined;
      "wildspace.resolved": (command: object, events: readonly { type: string }[]) => void;
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.PreMovementOptions,
        operation: object,
      ) => boolean;
    }
  }
}
