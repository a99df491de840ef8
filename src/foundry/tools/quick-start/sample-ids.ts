// A sample names its ships and people by slug, around hex 0, 0. A world needs UUIDs, and its own scene's hexes.
import type { BattleFile } from "../../../engine/battle-file.ts";
import { vesselsOf } from "../../../engine/context.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import type { BattleContext } from "../../../engine/ruleset.ts";
import { describeField, withIds } from "../../../engine/state/describe.ts";
import { BATTLE_FILES } from "../../../formats/battle-files.ts";
import type { Hex } from "../../../engine/hex.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { crewData, type DocumentData, vesselData, withTypeNames } from "../../data/creation-data.ts";
import { storedOf } from "../../data/models.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import type { CatalogDocument } from "../catalog.ts";

export type SampleVessel = Pick<Ship, "id" | "name" | "img" | "side" | "hidden" | "position">;

/** All that gets a token and a place in the tracker. */
export function sampleVessels(file: BattleFile): SampleVessel[] {
  return BATTLE_FILES.vessels(file).map(({ vessel }) => ({ position: null, ...vessel }));
}

/** The house rules that a sample turns on, since it is there to show them. */
export function houseRulesOf({ options }: BattleFile): string[] {
  return RULESETS.houseOptions.filter((name) => valueAt(options, [name]) === true);
}

/**
 * The sample with the two sides that a token's disposition gives, so that ships added later join one of them.
 * The players' side is that of a ship marked as theirs, or else the first.
 */
export function withTokenSides(file: BattleFile): BattleFile {
  const copy = structuredClone(file);
  const vessels = BATTLE_FILES.vessels(copy).map(({ vessel }) => vessel);
  const players = (copy.ships.find(({ played }) => played) ?? vessels[0])?.side;
  for (const vessel of vessels) vessel.side = vessel.side === players ? "friendly" : "hostile";
  return copy;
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
 * The same battle with a new UUID for everyone who is not `kept`, and its ships around `centre`.
 * Given a scene, its vessels are unlinked tokens there.
 */
export function withNewIds(
  file: BattleFile,
  centre: Hex,
  unlinkedOn: Scene.Implementation | null,
  kept: readonly string[],
): BattleFile {
  const uuids = new Map<string, string>([
    ...sampleVessels(file).map(({ id }) => [id, newUuid(unlinkedOn)] as const),
    ...file.people.map(({ id }) => [id, newUuid(null)] as const),
  ]);
  const renamed = withIds(describeField(BATTLE_FILES.schema), file, (id) =>
    kept.includes(id) ? id : (uuids.get(id) ?? id),
  );
  const shift = { q: centre.q - midway(file, "q"), r: centre.r - midway(file, "r") };
  return JSON.parse(JSON.stringify(renamed), (key, value: unknown) =>
    key === "q" || key === "r" ? Number(value) + shift[key] : value,
  ) as BattleFile;
}

/** A battle file holds no descriptions, so each is taken from the compendium entry with the same picture. */
export function actorSources(
  context: BattleContext,
  stock: readonly CatalogDocument[],
): (DocumentData & { _id: string })[] {
  const about = ({ img }: { img: string }, name?: string): string | undefined => {
    const alike = stock.filter((one) => one.img === img);
    const found = alike.find((one) => one.name === name) ?? alike[0];
    return found && storedOf<{ description: string }>(found).description;
  };
  return [
    ...Object.values(context.battle.people).map((person) => ({
      _id: actorIdOf(person),
      ...crewData(person, ({ kind }) => ({ name: t(`FeatKind.${kind}`) }), about(person, person.name)),
    })),
    ...Object.values(vesselsOf(context)).map((vessel) => ({
      _id: actorIdOf(vessel),
      ...vesselData(context.rules.vessel, vessel, about(vessel, vessel.name)),
    })),
  ].map((data) => withTypeNames(data, host.typeName));
}
