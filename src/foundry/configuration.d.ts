declare module "fvtt-types/configuration" {
  /** Nothing of ours touches `game` before the hook that fills it. */
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "core.messageMode": string;
  }

  namespace Hooks {
    interface HookConfig {
      "wildspace.preCommand": (command: object) => boolean | undefined;
      "wildspace.resolved": (command: object, events: readonly { type: string }[]) => void;
      "wildspace.shown": (events: readonly { type: string }[]) => void;
      openDetachedWindow: (id: string, window: Window) => void;
      closeDetachedWindow: (id: string, window: Window) => void;
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.PreMovementOptions,
        operation: object,
      ) => boolean;
    }
  }
}
export {};
