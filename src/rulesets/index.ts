// The only list of rulesets. Shared code reaches a ruleset through this file.
import { moveWeaponCommand } from "../engine/move-weapon.ts";
import { Registry } from "../engine/registry.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { Cards } from "../ui/cards/cards.ts";
import type { RulesetViews } from "../ui/ruleset-views.ts";
import { SHIP_ARMOURY } from "./3e/campaign/hold.ts";
import { shipViews } from "./3e/views/index.ts";
import { classic } from "./classic/ruleset.ts";
import { GALLEON_ARMOURY } from "./galleon/armoury.ts";
import { galleon } from "./galleon/ruleset.ts";
import { galleonViews } from "./galleon/views/index.ts";
import { skillBased } from "./skill-based/ruleset.ts";
import { skillBasedViews } from "./skill-based/views/index.ts";

interface Entry extends Ruleset {
  views: RulesetViews;
}

/** Only Classic's feats ask for these ranks. */
const classicViews: RulesetViews = {
  ...shipViews,
  personFields: { ...shipViews.personFields, "Sheet.featRanks": ["ranks.shipbuilding", "ranks.shipwright"] },
};

const moveWeapon = moveWeaponCommand([
  { rules: classic, armoury: SHIP_ARMOURY },
  { rules: galleon, armoury: GALLEON_ARMOURY },
]);

/** A weapon may move between a ship and a galleon, so neither one's ruleset can define that command. */
function withWeaponMoves<Rules extends Ruleset>(rules: Rules): Rules {
  return { ...rules, commands: { ...rules.commands, moveWeapon } };
}

export const RULESETS = new Registry<Entry>([
  { ...withWeaponMoves(classic), views: classicViews },
  { ...withWeaponMoves(skillBased), views: skillBasedViews },
  { ...withWeaponMoves(galleon), views: galleonViews },
]);

export const CARDS = new Cards(RULESETS.all.map(({ views }) => views.formatters));

export function viewsOf({ id }: Pick<Ruleset, "id">): RulesetViews {
  return RULESETS.get(id).views;
}
