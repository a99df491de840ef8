import { expect, test } from "vitest";
import { Meeting, partyOnly, withLadenEnemies } from "../../src/forecast/encounter/set-up.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { t } from "../rulesets/galleon/fleet.ts";
import { sample } from "./samples.ts";

test("only an encounter's enemies are given goods, and its battle goes just as it would without them", () => {
  const { battle, rules } = sample("mirror").context;
  const [own, other] = Object.values(battle.ships);
  const force = { vessels: [other], grade: null, weight: 0 };
  const bare = new Meeting(partyOnly(battle, rules, [own]), null, 5).against(force, "Foes");
  const laden = withLadenEnemies(bare, force, t);
  expect(laden.ships.map(({ stores, cargo }) => [stores.gold > 0, Object.keys(cargo).length > 0])).toEqual([
    [false, false],
    [true, true],
  ]);
  const played = (file) =>
    playBatch({ battle: BATTLE_FILES.opening(file).battle, seed: file.seed, from: 0, runs: 3 });
  expect(played(laden)).toEqual(played(bare));
});
