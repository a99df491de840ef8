// Battle files for a battle of the player's own, from stock vessels.
import type { BattleFile } from "../../engine/battle-file.ts";
import { FORMAT } from "../../engine/migrate.ts";
import { orRefuse } from "../../engine/refusal.ts";
import type { Person } from "../../engine/state/person.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import type { Force } from "../../forecast/encounter/forces.ts";
import type { EncounterRequest } from "../../forecast/encounter/request.ts";
import { asPlayed, Meeting, partyOnly } from "../../forecast/encounter/set-up.ts";
import { forceName } from "../../forecast/encounter/view.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { t } from "../../ui/english.ts";
import { freeName } from "../../ui/names.ts";
import { vesselsIn } from "../battle/sides.ts";

/** The posts of the stock crew on the player's first vessel. Gunners take its weapons in order. */
const OFFICERS = {
  captain: "captain",
  helmsman: "helm",
  lookout: "lookout",
  marine: "deck",
  sorcerer: "deck",
};
const GUNNERS = ["catapult-gunner", "ballista-gunner"];

export interface Plan {
  ruleset: string;
  own: Vessel[];
  enemy: Vessel[];
  field: EncounterRequest["field"];
  crewActions: boolean;
  morale: boolean;
  heroes: boolean;
  /** Whether the player's first vessel has named people aboard. */
  officers: boolean;
}

function forceOf(vessels: Vessel[]): Force {
  return { vessels, grade: null, weight: 0 };
}

/** Seats the stock crew, on deck where the vessel lacks their post. A creature has no posts to take. */
function seatOfficers({ ruleset }: Plan, vessel: Vessel, crew: readonly Person[]): Person[] {
  if ("creature" in vessel && vessel.creature) return [];
  const rules = RULESETS.get(ruleset);
  const weapons = Object.keys(vessel.weapons);
  const posts = new Map([
    ...Object.entries(OFFICERS),
    ...GUNNERS.slice(0, weapons.length).map((id, index) => [id, weapons[index]] as const),
  ]);
  const aboard = crew.filter(({ id }) => posts.has(id));
  for (const { id } of aboard) {
    const post = rules.vessel.postIds(vessel).find((one) => one === posts.get(id));
    rules.vessel.seat(vessel, id, post ?? "deck", rules);
  }
  return aboard;
}

/** The player's side alone. */
export function partyOf(plan: Plan, crew: readonly Person[]): BattleFile {
  const { ruleset, crewActions, morale, heroes } = plan;
  const options = { crewActions, morale, heroes };
  const empty = orRefuse(BATTLE_FILES.check({ format: FORMAT, ruleset, options }));
  const { battle, rules } = BATTLE_FILES.opening(empty);
  const vessels: Vessel[] = [];
  for (const [index, stock] of plan.own.entries()) {
    const name = freeName(
      stock.name,
      vessels.map((one) => one.name),
    );
    vessels.push({ ...structuredClone(stock), id: `own-${index + 1}`, name, side: t("Practice.ownSide") });
  }
  const people = plan.officers && vessels[0] ? seatOfficers(plan, vessels[0], crew) : [];
  const played = vessels.map((vessel) => asPlayed(rules.vessel, vessel));
  return { ...partyOnly(battle, rules, played), people };
}

/** Names a battle after its two sides, and gives the enemy's a name. */
export function named(file: BattleFile, plan: Plan, enemy: string): BattleFile {
  const vessels = vesselsIn(file).map((vessel, index) =>
    index < plan.own.length ? vessel : { ...vessel, side: t("Practice.enemySide") },
  );
  const name = t("Practice.versus", { own: forceName(t, forceOf(plan.own)), enemy });
  return { ...file, name: name.slice(0, 200), [RULESETS.get(file.ruleset).vessel.key]: vessels };
}

/** Both sides, facing each other. The seed scatters the terrain. */
export function battleOf(plan: Plan, crew: readonly Person[], seed: number): BattleFile {
  const enemy = forceOf(plan.enemy);
  const file = new Meeting(partyOf(plan, crew), plan.field, seed).against(enemy, "");
  return named(file, plan, forceName(t, enemy));
}
