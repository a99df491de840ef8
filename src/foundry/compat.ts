// Every difference between Foundry v13 and v14.
import { CHAT_MODES, type ChatMode } from "../referee/history.ts";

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

/** An entry of a context menu. `label` is a whole language key, and the functions are given the row that was clicked. */
export function menuEntry(
  label: string,
  icon: string,
  visible: (row: HTMLElement) => boolean,
  press: (row: HTMLElement) => void,
): object {
  const classes = `fa-solid fa-${icon}`;
  return isV13()
    ? { name: label, icon: `<i class="${classes}"></i>`, condition: visible, callback: press }
    : { label, icon: classes, visible, onClick: (_event: Event, row: HTMLElement) => press(row) };
}

/** The part of a new scene's data that gives it a background. In v14 that is a level, which has a name. */
export function sceneBackground(name: string, src: string, color: string): object {
  if (isV13()) return { background: { src }, backgroundColor: color };
  // A token that names no level stands on the one with this id.
  const _id = "defaultLevel0000";
  return { initialLevel: _id, levels: [{ _id, name, background: { src, color } }] };
}

type Rectangle = Record<"x" | "y" | "width" | "height", number>;

/** The part of a new tile's data that lays it over a rectangle. v13 places a tile by its corner, and v14 by its middle. */
export function tilePlace({ x, y, width, height }: Rectangle): Rectangle {
  return isV13() ? { x, y, width, height } : { x: x + width / 2, y: y + height / 2, width, height };
}

/** A level of a scene, and a height on it. A scene of v13 has no levels. */
export interface Plane {
  level?: string;
  elevation: number;
}

/** As much of v14's Level document as we read. */
interface Level {
  id: string;
  isView: boolean;
  elevation: { bottom: number | null; top: number | null };
}

/** The level with this id, or else the one that the scene opens on. */
function levelOf(scene: Scene.Implementation, id = ""): Level | undefined {
  if (isV13()) return undefined;
  const { levels, initialLevel } = scene as unknown as { levels: Map<string, Level>; initialLevel?: Level };
  return levels.get(id) ?? initialLevel;
}

/**
 * The part of a new token's data that stands it on the floor of a level, by default the one that its scene opens on.
 * Without it, v14 puts the token on a level with a fixed id, which the scene may not show or even have.
 */
export function onLevel(scene: Scene.Implementation, id?: string): Plane {
  const level = levelOf(scene, id);
  if (!level) return { elevation: 0 };
  const { bottom, top } = level.elevation;
  const hasFloor = bottom !== null && Number.isFinite(bottom);
  return { level: level.id, elevation: hasFloor ? bottom : Math.min(0, top ?? 0) };
}

export function planeOf({ _source }: TokenDocument.Implementation): Plane {
  const { level, elevation } = _source as Plane;
  return level === undefined ? { elevation } : { level, elevation };
}

/** Whether this user is looking at the plane's level of a scene that is in view. */
export function isLevelInView(scene: Scene.Implementation, { level }: Plane): boolean {
  return levelOf(scene, level)?.isView ?? true;
}

/** Whether a Region is on a plane's level and spans its height. In v14 it leaves out its own top, unless told not to. */
export function spansPlane({ _source }: RegionDocument.Implementation, { level, elevation }: Plane): boolean {
  const { levels = [] } = _source as { levels?: string[] };
  const {
    bottom,
    top,
    topInclusive = true,
  } = _source.elevation as Level["elevation"] & { topInclusive?: boolean };
  const isUnderTop =
    top === null || elevation < top || (elevation === top && (topInclusive || top === bottom));
  return (
    (levels.length === 0 || levels.includes(level ?? "")) && elevation >= (bottom ?? -Infinity) && isUnderTop
  );
}

/** As much of an ActiveEffect's source as says how long it lasts, in either generation. */
interface Lasting {
  duration: Partial<Record<"seconds" | "rounds" | "turns" | "startTime" | "value", number | null>> & {
    units?: string;
  };
  start?: { time: number } | null;
}

/**
 * The world time at which an effect runs out, if Foundry will not end it. v13 ends none. v14 ends those that are
 * measured in time, and counts the others by a Combat's rounds, which may be longer than a character's.
 */
export function effectEnd(effect: ActiveEffect.Implementation, roundSeconds: number): number | null {
  const { duration, start } = effect._source as Lasting;
  if (isV13()) {
    const seconds = duration.seconds || (duration.rounds || (duration.turns ? 1 : 0)) * roundSeconds;
    return seconds && typeof duration.startTime === "number" ? duration.startTime + seconds : null;
  }
  const rounds = { rounds: duration.value, turns: duration.value && 1 }[duration.units ?? ""];
  const isEnded = ((effect.duration as { remaining?: number }).remaining ?? 1) <= 0;
  return rounds && start && !isEnded ? start.time + rounds * roundSeconds : null;
}
