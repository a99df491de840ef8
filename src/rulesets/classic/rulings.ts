import type { Rulings } from "../../engine/ruleset.ts";
import { ready } from "../3e/boarding/actions.ts";
import { SHIP_RULINGS } from "../3e/rulings.ts";

export const classicRulings: Rulings = { ...SHIP_RULINGS, commands: { ...SHIP_RULINGS.commands, ready } };
