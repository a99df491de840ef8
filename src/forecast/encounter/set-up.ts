import * as v from "valibot";
import { seededDice } from "../../engine/dice/seeded.ts";
import type { BattleFile } from "../../engine/battle-file.ts";
import type { GoodsLooks } from "../../engine/encounter-rules.ts";
import { FORMAT } from "../../engine/migrate.ts";
import type { Circumstances, Ruleset, VesselKind } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { namedCrewOf, type Vessel } from "../../engine/state/vessel.ts";
import type { Position } from "../../engine/hex.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { asset } from "../../ui/assets.ts";
import type { Translate } from "../../ui/i18n.ts";
import { encountersOf, enemiesOf, type Force, MOST_VESSELS } from "./forces.ts";

// Battle files for a party alone, and for its meeting with a force.

/** A vessel as a player's, which never fails morale, or as nobody's. */
export function asPlayed(kind: VesselKind, vessel: Vessel, played = true): Vessel {
  const { position = null } = vessel as Vessel & Partial<Circumstances>;
  return kind.assemble(vessel, { position, played, players: () => (played ? [vessel.id] : []) });
}

/** Some vessels and their crews, as they are now but in a battle that has not begun. */
export function partyOnly(battle: Battle, rules: Ruleset, vessels: readonly Vessel[]): BattleFile {
  const { options, criticalTable, terrain } = battle;
  const fresh = v.parse(v.strictObject(RULESETS.combatStateFields(rules.vessel)), {});
  const rested = vessels.map((vessel) => {
    const copy = { ...(JSON.parse(JSON.stringify(vessel)) as Vessel), hidden: false, slot: fresh };
    encountersOf(rules)?.rest(copy as Vessel);
    return copy;
  });
  return {
    format: FORMAT,
    name: "",
    ruleset: rules.id,
    options,
    criticalTable,
    terrain,
    ...Object.fromEntries(RULESETS.kinds.map((kind) => [kind.key, kind === rules.vessel ? rested : []])),
    people: vessels.flatMap(namedCrewOf).flatMap((id) => battle.people[id] ?? []),
    dice: [],
    seed: 1,
    commands: [],
  } as unknown as BattleFile;
}

/** The battle with goods aboard the force, whose vessels come last. They have dice of their own, so the battle's are unchanged. */
export function withLadenEnemies(file: BattleFile, force: Force, t: Translate): BattleFile {
  const rules = RULESETS.get(file.ruleset);
  const dice = seededDice((file.seed ?? 0) + 1);
  const looksOf: GoodsLooks = (kind) => ({ name: t(`TradeGoods.${kind}`), img: asset("items/cargo") });
  const vessels: Vessel[] = file[rules.vessel.key];
  const laden = vessels.map((vessel, index) =>
    index < vessels.length - force.vessels.length
      ? vessel
      : (encountersOf(rules)?.withPlunder?.(vessel, dice, looksOf) ?? vessel),
  );
  return { ...file, [rules.vessel.key]: laden };
}

/** A party in its place, to be set against any force. */
export class Meeting {
  readonly #party: BattleFile;
  readonly #rules: Ruleset;
  readonly #enemyPlaces: Position[];

  constructor(party: BattleFile, field: string | null, seed: number) {
    this.#rules = RULESETS.get(party.ruleset);
    this.#party = { ...party, seed };
    this.#enemyPlaces =
      encountersOf(this.#rules)?.place(this.#rules, this.#party, field, MOST_VESSELS, seededDice(seed)) ?? [];
  }

  /** The battle has not begun, so that each forecast run rolls its own initiative. */
  against(force: Force, side: string): BattleFile {
    const { key } = this.#rules.vessel;
    const own: Vessel[] = this.#party[key];
    const taken = [...own, ...this.#party.people].flatMap(({ id, name }) => [id, name]);
    const slot = v.parse(v.strictObject(RULESETS.combatStateFields(this.#rules.vessel)), {});
    const enemies = enemiesOf(force, this.#rules, side, taken).map((vessel, index) => {
      const position = this.#enemyPlaces[index];
      return { ...vessel, slot, ...(position && { position }) };
    });
    return { ...this.#party, [key]: [...own, ...enemies] };
  }
}
