import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LocalBattle } from "../../src/referee/local-battle.ts";
import { FORMAT } from "../../src/engine/migrate.ts";
import { standings } from "../../src/engine/status.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { CARDS } from "../../src/rulesets/views.ts";
import { allSeeing } from "../../src/ui/cards/line.ts";
import { cardText } from "../../src/ui/cards/text.ts";
import { ENGLISH } from "../../src/ui/english.ts";
import { explain, translator } from "../../src/ui/i18n.ts";
import FORMAT_1 from "../fixtures/format-1/outcomes.json";
import FORMAT_2 from "../fixtures/format-2/outcomes.json";
import { ROOT } from "../support/build.ts";
import { contextOf } from "../support/engine.ts";

const t = translator(ENGLISH.WILDSPACE);

const FROZEN = [FORMAT_1, FORMAT_2].flatMap((outcomes, index) =>
  Object.entries(outcomes).map(([name, outcome]) => [name, index + 1, outcome] as const),
);

describe.each(FROZEN)("the %s battle file of format %i", (name, frozenAs, outcome) => {
  const text = readFileSync(join(ROOT, `test/fixtures/format-${frozenAs}`, `${name}.json`), "utf8");
  const open = () => LocalBattle.open(BATTLE_FILES.read(text));

  it("opens whole, and is saved again with nothing dropped or altered", () => {
    const { format, ...stored } = JSON.parse(text);
    expect(format).toBe(frozenAs);
    expect(open().toFile()).toMatchObject(stored);
  });

  it("plays to where it was saved, with a log that tells of every ship", () => {
    const { battle, history } = open();
    expect({ ...battle.order, ships: standings(contextOf(battle)) }).toMatchObject(outcome);
    const log = history.flatMap(({ events }) => cardText(CARDS.sections(allSeeing(t), events))).join("\n");
    for (const ship of outcome.ships) expect(log).toContain(ship.name);
    expect(log).not.toMatch(/WILDSPACE|undefined|NaN/);
  });

  it("can be played on, and undone", () => {
    const seat = open();
    const saved = seat.battle;
    expect(
      seat.play((context) => (saved.order.step ? [{ type: "endTurn" }] : AUTOPILOTS.nextTurn(context))),
    ).toBeNull();
    expect(seat.battle).not.toEqual(saved);
    seat.undo();
    expect(seat.battle).toEqual(saved);
  });

  it("is refused for its format alone, once a newer version has saved it", () => {
    const newer = { ...JSON.parse(text), format: FORMAT + 1, weather: "ion storm" };
    expect(explain(t, BATTLE_FILES.read(JSON.stringify(newer)))).toBe(
      `The file has format ${FORMAT + 1}, and this version reads up to ${FORMAT}. Update Wildspace to open it.`,
    );
  });
});
