// Every difference between Foundry v13 and v14.
import { CHAT_MODES, type ChatMode } from "../referee/history.ts";
import { host } from "./host.ts";

/** v14's value for "remove this key". */
declare const _del: unknown;

function isV13(): boolean {
  return game.release.generation < 14;
}

/** This user's choice of who sees their rolls. */
export function chatMode(): ChatMode {
  const chosen = isV13() ? game.settings.get("core", "rollMode") : game.settings.get("core", "messageMode");
  return CHAT_MODES.find((mode) => chosen?.startsWith(mode)) ?? "public";
}

/** The part of an update that removes a key from the object that it is spread into. */
export function removal(key: string): Record<string, unknown> {
  return isV13() ? { [`-=${key}`]: null } : { [key]: _del };
}

/** The options of an update that moves these tokens with no regard for walls or difficult terrain. */
export function unhindered(tokenIds: readonly (string | null)[]): object {
  const free = (): object => ({ constrainOptions: { ignoreWalls: true, ignoreCost: true } });
  return isV13() ? { movement: Object.fromEntries(tokenIds.map((id) => [id, free()])) as object } : free();
}

/** The part of a new scene's data that gives it a background. */
export function sceneBackground(src: string, color: string): object {
  if (isV13()) return { background: { src }, backgroundColor: color };
  // A token that names no level stands on the one with this id.
  const _id = "defaultLevel0000";
  return { initialLevel: _id, levels: [{ _id, name: host.manifest.title, background: { src, color } }] };
}
