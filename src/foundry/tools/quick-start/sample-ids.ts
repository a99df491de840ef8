// A sample names its ships and people by slug, around hex 0, 0. A world needs UUIDs, and its own scene's hexes.
import type { BattleFile } from "../../../engine/battle-file.ts";
import type { Hex } from "../../../rulesets/3e/hexes/hex.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { crewSource, shipSource } from "../../data/creation-data.ts";
import { galleonSource } from "../../galleon/sources.ts";
import { t } from "../../i18n.ts";
import type { CatalogDocument } from "../catalog.ts";

/** The fields of a ship or a command that name a ship or a person. */
const NAMING = ["by", "id", "named", "person", "ship", "ships", "subject", "target", "who"];

export type SampleVessel = Pick<Ship, "id" | "name" | "img" | "side" | "hidden" | "position">;

/** All that gets a token and a place in the tracker. */
export function vesselsOf({ ships, galleons }: BattleFile): SampleVessel[] {
  return [...ships, ...galleons.map((galleon) => ({ ...galleon, position: null }))];
}

/** The id of the Actor in the sidebar, which an unlinked token's Actor shares. */
export function actorIdOf({ id }: { id: string }): string {
  return id.replace(/^.*Actor\./, "");
}

/** Halfway between the outermost ships along one axis. */
function midway({ ships }: BattleFile, axis: keyof Hex): number {
  const places = ships.map(({ position }) => position?.[axis] ?? 0);
  return Math.floor((Math.min(...places) + Math.max(...places)) / 2);
}

/** A vessel's token is given its Actor's id, so that an unlinked one's UUID is known before it is made. */
function newUuid(unlinkedOn: Scene.Implementation | null): string {
  const id = foundry.utils.randomID();
  return unlinkedOn ? `${unlinkedOn.uuid}.Token.${id}.Actor.${id}` : `Actor.${id}`;
}

/**
 * The same battle with a new UUID for everyone, and its ships around `centre`.
 * Given a scene, its vessels are unlinked tokens there.
 */
export function withNewIds(
  file: BattleFile,
  centre: Hex,
  unlinkedOn: Scene.Implementation | null,
): BattleFile {
  const uuids = new Map<unknown, string>([
    ...vesselsOf(file).map(({ id }) => [id, newUuid(unlinkedOn)] as const),
    ...file.people.map(({ id }) => [id, newUuid(null)] as const),
  ]);
  const renamed = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(renamed) : (uuids.get(value) ?? value);
  return JSON.parse(JSON.stringify(file), (key, value: unknown) => {
    if (key === "q" || key === "r") return Number(value) - midway(file, key) + centre[key];
    return NAMING.includes(key) ? renamed(value) : value;
  }) as BattleFile;
}

/** A battle file holds no descriptions, so each is taken from the compendium entry with the same picture. */
export function actorSources(
  { ships, galleons, people }: BattleFile,
  stock: readonly CatalogDocument[],
): object[] {
  const about = ({ img }: { img: string }, name?: string): string | undefined => {
    const alike = stock.filter((one) => one.img === img);
    return (alike.find((one) => one.name === name) ?? alike[0])?.system.stored.description;
  };
  return [
    ...people.map((person) => ({
      _id: actorIdOf(person),
      ...crewSource(person, ({ kind }) => ({ name: t(`FeatKind.${kind}`) }), about(person, person.name)),
    })),
    ...ships.map((ship) => ({ _id: actorIdOf(ship), ...shipSource(ship, about(ship, ship.name)) })),
    ...galleons.map((one) => ({ _id: actorIdOf(one), ...galleonSource(one, about(one, one.name)) })),
  ];
}
