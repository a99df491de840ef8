import { LocalBattle } from "../../src/engine/local-battle.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { ROOT } from "../support/build.ts";

const { battles } = readLibrary(ROOT);

export const SAMPLES = [...battles.keys()];

/** A sample battle, played up to where it opens. */
export function sample(name: string) {
  return LocalBattle.replay(BATTLE_FILES, structuredClone(battles.get(name))) as LocalBattle;
}
