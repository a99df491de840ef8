// Which faces a command rolled, and which it was given.
import type { Command } from "../command.ts";
import { type Dice, type Die, type Purpose, PURPOSES } from "./dice.ts";

export type RolledDie = Die & { purpose: Purpose };
export type Face = Pick<RolledDie, "purpose" | "face">;

/** What a player may type, for a die that their own ship or people roll. */
const OWN_PURPOSES: readonly Purpose[] = ["initiative", "attack", "confirmation", "damage", "check"];

/** Which dice players may type by hand. */
export const TYPED_DICE = ["any", "own", "none"] as const;
export type TypedDice = (typeof TYPED_DICE)[number];

export function mayType(allowed: TypedDice, purpose: Purpose): boolean {
  return allowed === "any" || (allowed === "own" && OWN_PURPOSES.includes(purpose));
}

/** The command with every face that it rolled, so that it gives the same result again. */
export function asRolled(command: Command, rolled: readonly Face[]): Command {
  const dice: Command["dice"] = {};
  for (const { purpose, face } of rolled) (dice[purpose] ??= []).push(face);
  return { ...command, dice };
}

export function facesOf({ dice = {} }: Command): Face[] {
  return PURPOSES.flatMap((purpose) => dice[purpose]?.map((face) => ({ purpose, face })) ?? []);
}

/** Sorts dice into those that one of the faces accounts for, and the rest. */
export function matchFaces<Rolled extends Face>(
  dice: readonly Rolled[],
  faces: readonly Face[],
): [matched: Rolled[], others: Rolled[]] {
  const left = [...faces];
  const matched = dice.filter(({ purpose, face }) => {
    const index = left.findIndex((one) => one.purpose === purpose && one.face === face);
    return index >= 0 && left.splice(index, 1);
  });
  return [matched, dice.filter((die) => !matched.includes(die))];
}

/** A face, and how many attack rolls had been made when it fell. One with no count goes wherever one is lacking. */
type Scripted = Face & { attack?: number };

export function scriptOf(rolled: readonly Face[]): Scripted[] {
  let attack = 0;
  return rolled.map(({ purpose, face }) => ({
    purpose,
    face,
    attack: purpose === "attack" ? ++attack : attack,
  }));
}

/** The command's faces, each in the place of the script's face with the same purpose and position. */
export function editedScript(script: readonly Scripted[], command: Command): Scripted[] {
  return PURPOSES.flatMap((purpose) => {
    const places = script.filter((one) => one.purpose === purpose);
    return command.dice?.[purpose]?.map((face, index) => ({ ...places[index], purpose, face })) ?? [];
  });
}

/** Keeps each face with its own attack, so that changing one shot of a volley leaves the others as they were. */
export function scriptedDice(script: readonly Scripted[], fresh: Dice): Dice {
  const left = [...script];
  let attack = 0;
  return (sides, purpose) => {
    if (purpose === "attack") attack++;
    const next = (place: number | undefined): Scripted | undefined =>
      left.find((one) => one.purpose === purpose && one.attack === place);
    const found = next(attack) ?? next(undefined);
    if (found) left.splice(left.indexOf(found), 1);
    return found?.face ?? fresh(sides, purpose);
  };
}
