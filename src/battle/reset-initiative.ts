import { gmRefusal } from "./authority.ts";
import { type Play, record } from "./play.ts";
import { insist } from "./refusal.ts";

/** Blanks every roll. The turn stays where it is, and ships that have not rolled again do so when it passes. */
export function resetInitiative(play: Play): void {
  insist(gmRefusal(play));
  const { ships, galleons } = play.battle;
  const rolled = [...Object.values(ships), ...Object.values(galleons)].filter(
    ({ slot }) => slot && slot.initiative !== null,
  );
  for (const { slot } of rolled) if (slot) Object.assign(slot, { initiative: null, rollOff: [] });
  const named = rolled.find(({ hidden }) => !hidden) ?? rolled[0];
  if (named) record(play, "initiativeReset", named, {});
}
