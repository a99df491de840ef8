// Sheets put away the figures of rulesets that nobody in the world plays.
import { uniqBy } from "es-toolkit";
import { RULESETS, viewsOf } from "../../rulesets/index.ts";
import { isBattle } from "../host.ts";
import { setting } from "../settings.ts";
import { isVessel } from "../store/actors.ts";
import { documentsOfCombat } from "../store/battle-documents.ts";
import { rulesFor, rulesOf } from "../store/read.ts";

/** The ids of the world's ruleset, those of its battles, and those that its vessels and `owner` are played under. */
export function rulesetsInUse(owner?: unknown): Set<string> {
  const vessels = [...game.actors, owner].filter(isVessel);
  return new Set([
    setting("ruleset"),
    ...game.combats.filter(isBattle).map((combat) => rulesOf(documentsOfCombat(combat)).id),
    ...uniqBy(vessels, ({ type }) => type).map((vessel) => rulesFor(vessel).id),
  ]);
}

export interface PersonFields {
  legend: string;
  paths: string[];
  inUse: boolean;
}

/** The groups of a person's figures that only some rulesets read. */
export function personFieldGroups(): PersonFields[] {
  const used = rulesetsInUse();
  const groups = new Map<string, PersonFields>();
  for (const rules of RULESETS.all)
    for (const [legend, paths] of Object.entries(viewsOf(rules).personFields ?? {}))
      groups.set(legend, { legend, paths, inUse: used.has(rules.id) || !!groups.get(legend)?.inUse });
  return [...groups.values()];
}

/** The paths of the figures that no ruleset in use reads. */
export function unusedPersonFields(): string[] {
  return personFieldGroups().flatMap(({ paths, inUse }) => (inUse ? [] : paths));
}
