// Where the encounter builder finds enemies: among the world's own vessels, and in the compendiums.
import { groupBy, uniqBy } from "es-toolkit";
import type { Ruleset } from "../../engine/ruleset.ts";
import { namedCrewOf, type Vessel } from "../../engine/state/vessel.ts";
import type { EnemySource } from "../../forecast/dom/encounter-builder.ts";
import { encountersOf } from "../../forecast/encounter/forces.ts";
import { NUMBER } from "../../ui/names.ts";
import { t } from "../i18n.ts";
import { isVessel, kindOf, type VesselActor, vesselOf } from "../store/actors.ts";
import { documentsOf, isPlayed, outsideBattle } from "../store/battle-documents.ts";
import { rulesOf } from "../store/read.ts";
import type { CatalogDocument } from "./catalog.ts";

/** A vessel that can be copied into a battle. Hands take the posts of its named crew, who stay with the original. */
function enemyFrom(rules: Ruleset, vessel: Vessel): Vessel {
  const copy = structuredClone(vessel);
  rules.vessel.handOver(copy, namedCrewOf(copy), [], rules);
  return copy;
}

/** Its name without a note in brackets that its token leaves out, as in "Old Rime (ship scale)". */
function plainName({ name, prototypeToken: token }: VesselActor): string {
  return token.name && name.startsWith(`${token.name} (`) ? token.name : name;
}

/** Fresh copies of the world's vessels, but for those that are lost, the party's, the players' or on their side. */
function worldEnemies(rules: Ruleset, actors: VesselActor[], party: VesselActor[]): Vessel[] {
  const friends = new Set(["friendly", ...party.map((actor) => vesselOf(actor).side).filter(Boolean)]);
  return actors
    .filter((actor) => !party.includes(actor) && !isPlayed(actor))
    .filter(({ prototypeToken }) => prototypeToken.disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY)
    .map((actor) => ({ ...vesselOf(actor), name: plainName(actor) }))
    .filter(
      (vessel) =>
        !friends.has(vessel.side) && !rules.vessel.isLost(vessel) && !rules.vessel.isPrize?.(vessel),
    )
    .map((vessel) => {
      const copy = enemyFrom(rules, vessel);
      encountersOf(rules)?.renew(rules, copy);
      return copy;
    });
}

/** Each design once. Earlier battles leave numbered copies of stock ships in the world, which would crowd out the rest. */
function designs(vessels: Vessel[]): Vessel[] {
  return uniqBy(vessels, ({ name, img, weapons }) =>
    JSON.stringify([name.replace(NUMBER, ""), img, Object.values(weapons).map((weapon) => weapon.name)]),
  );
}

/** Everything first, then the world alone, all of the compendiums, and each compendium by itself. */
export function enemySources(partyIds: string[], inPacks: readonly CatalogDocument[]): EnemySource[] {
  const rules = rulesOf(documentsOf(outsideBattle(partyIds)));
  const ofKind = (documents: readonly unknown[]): VesselActor[] =>
    documents.filter(isVessel).filter((actor) => kindOf(actor) === rules.vessel);
  const actors = ofKind(game.actors.contents);
  const world = worldEnemies(
    rules,
    actors,
    actors.filter(({ uuid }) => partyIds.includes(uuid)),
  );
  const packs = Object.entries(groupBy(ofKind(inPacks), ({ pack }) => pack ?? "")).map(([id, held]) => ({
    id,
    label: t("EnemySource.pack", { title: game.packs.get(id)?.title ?? id }),
    vessels: held.map((actor) => enemyFrom(rules, vesselOf(actor))),
  }));
  const packed = packs.flatMap(({ vessels }) => vessels);
  const groups = { all: [...packed, ...world], world, packs: packed };
  return [
    ...Object.entries(groups).map(([id, vessels]) => ({
      id,
      label: t(`EnemySource.${id}`),
      vessels: designs(vessels),
    })),
    ...packs,
  ];
}
