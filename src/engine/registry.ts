import { uniq } from "es-toolkit";
import * as v from "valibot";
import type { Command, CommandSchema, CommandTraits } from "./command.ts";
import { MORALE_OPTIONS } from "./morale.ts";
import {
  type BattleContext,
  type CommandDefinition,
  commandsIn,
  type Ruleset,
  type VesselKind,
} from "./ruleset.ts";
import { SHARED_COMMANDS } from "./shared-commands.ts";
import type { Battle, Options } from "./state/battle.ts";
import { describeField } from "./state/describe.ts";
import { keyed, maybe, Text } from "./state/fields.ts";
import { IDENTITY_FIELDS, type Vessel } from "./state/vessel.ts";
import { type Weapon, WEAPON_FIELDS, type WeaponProfiles } from "./state/weapon.ts";
import type { Viewer } from "./viewer.ts";

/** Some rulesets, and the schemas that they make up together. */
export class Registry<Listed extends Ruleset = Ruleset> {
  readonly all: readonly Listed[];
  readonly ids: readonly string[];
  readonly kinds: readonly VesselKind[];
  readonly worldOptions: v.ObjectEntries;
  readonly battleOptions: v.ObjectEntries;
  /** The names of the world's options that add rules of our own. */
  readonly houseOptions: readonly string[];
  readonly weaponFields: typeof WEAPON_FIELDS & { profiles: v.GenericSchema<object, WeaponProfiles> };
  /** Everything that can be asked of a battle, whether by a click, a macro or a battle file. */
  readonly commandSchema: v.GenericSchema<unknown, Command> & { options: readonly CommandSchema[] };
  readonly #commands: Record<string, CommandDefinition>;

  constructor(all: readonly Listed[]) {
    const merged = (entries: (v.ObjectEntries | undefined)[]): v.ObjectEntries =>
      Object.assign({}, ...entries) as v.ObjectEntries;
    const profiles = all.map(({ id, weaponProfile }) => ({ [id]: maybe(v.strictObject(weaponProfile)) }));

    this.all = all;
    this.ids = all.map(({ id }) => id);
    this.kinds = uniq(all.map(({ vessel }) => vessel));
    this.worldOptions = merged([...all.map(({ worldOptions }) => worldOptions), MORALE_OPTIONS]);
    this.houseOptions = Object.entries(this.worldOptions).flatMap(([name, schema]) =>
      describeField(schema).house ? name : [],
    );
    this.battleOptions = merged(all.map(({ battleOptions }) => battleOptions));
    this.weaponFields = { ...WEAPON_FIELDS, profiles: v.strictObject(merged(profiles)) as never };
    this.#commands = commandsIn(SHARED_COMMANDS, ...all.map(({ commands }) => commands));
    const weapon = this.weaponSchema;
    const schemas = Object.values(this.#commands).map((command) => command.schema(weapon));
    this.commandSchema = v.variant("type", schemas as CommandSchema[]) as never;
  }

  get(id: string): Listed {
    const rules = this.all.find((one) => one.id === id);
    if (!rules) throw new RangeError(`There is no ruleset "${id}".`);
    return rules;
  }

  /** What a type of command says of itself. Anything else, such as an undo, has no traits. */
  traitsOf(type: string): CommandTraits {
    return this.#commands[type] ?? {};
  }

  /** The first of those preferred that is played with this kind of vessel, or else the first that is. */
  playedWith<Rules extends Ruleset>(
    kind: VesselKind<Vessel, Rules>,
    ...preferred: (string | null | undefined)[]
  ): Rules {
    const fitting: Ruleset[] = this.all.filter(({ vessel }) => vessel === kind);
    return (preferred.flatMap((id) => fitting.filter((one) => one.id === id))[0] ?? fitting[0]) as Rules;
  }

  context(battle: Battle, viewer: Viewer): BattleContext<Listed> {
    return { battle, rules: this.get(battle.ruleset), viewer };
  }

  get optionsSchema(): v.GenericSchema<object, Options> {
    return v.strictObject({ ...this.worldOptions, ...this.battleOptions }) as never;
  }

  get weaponSchema(): v.GenericSchema<unknown, Weapon> {
    return v.strictObject({
      name: Text,
      img: v.optional(Text, ""),
      description: v.optional(v.string()),
      ...this.weaponFields,
    });
  }

  /** A vessel stores the fields of every ruleset of its kind, since a battle may change its ruleset. */
  combatStateFields(kind: VesselKind): v.ObjectEntries {
    const added = this.all.map(({ vessel, combatStateFields }) => vessel === kind && combatStateFields);
    return Object.assign({}, kind.combatStateFields, ...added) as v.ObjectEntries;
  }

  vesselSchema<Kind extends Vessel>(kind: VesselKind<Kind>): v.GenericSchema<unknown, Kind> {
    return v.strictObject({
      ...IDENTITY_FIELDS,
      ...kind.fields,
      ...kind.assembledFields,
      weapons: v.optional(keyed(this.weaponSchema, kind.limits.weapons), {}),
      slot: v.optional(v.nullable(v.strictObject(this.combatStateFields(kind))), {}),
    }) as never;
  }
}
