import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readBattleFile } from "../../src/battle/file.ts";
import { HotSeat } from "../../src/battle/hot-seat.ts";
import { FORMAT } from "../../src/battle/state/kinds.ts";
import { nextOrders } from "../../src/tactics/autopilot.ts";
import { standings } from "../../src/tactics/standing.ts";
import { cardSections } from "../../src/views/card/card.ts";
import { allSeeing } from "../../src/views/card/line.ts";
import { cardText } from "../../src/views/card/text.ts";
import { ENGLISH } from "../../src/views/english.ts";
import { translator } from "../../src/views/language.ts";
import { explain } from "../../src/views/words.ts";
import outcomes from "../fixtures/format-1/outcomes.json";
import { ROOT } from "../support/build.ts";

const say = translator(ENGLISH.WILDSPACE);

describe.each(Object.keys(outcomes))("the %s battle file of format 1", (name) => {
  const text = readFileSync(join(ROOT, "test/fixtures/format-1", `${name}.json`), "utf8");
  const open = () => HotSeat.replay(readBattleFile(text));

  it("opens whole, and is saved again with nothing dropped or altered", () => {
    const { format, ...stored } = JSON.parse(text);
    expect(format).toBe(1);
    expect(open().toFile()).toMatchObject(stored);
  });

  it("plays to where it was saved, with a log that tells of every ship", () => {
    const { battle, history } = open();
    expect({ ...battle.order, ships: standings(battle) }).toMatchObject(outcomes[name]);
    const log = history.flatMap(({ events }) => cardText(cardSections(allSeeing(say), events))).join("\n");
    for (const ship of outcomes[name].ships) expect(log).toContain(ship.name);
    expect(log).not.toMatch(/WILDSPACE|undefined|NaN/);
  });

  it("can be played on, and undone", () => {
    const seat = open();
    const saved = seat.battle;
    expect(
      seat.play((situation) => (saved.order.step ? [{ type: "endTurn" }] : nextOrders(situation))),
    ).toBeNull();
    expect(seat.battle).not.toEqual(saved);
    seat.undo();
    expect(seat.battle).toEqual(saved);
  });

  it("is refused for its format alone, once a newer version has saved it", () => {
    const newer = { ...JSON.parse(text), format: FORMAT + 1, weather: "ion storm" };
    expect(explain(say, readBattleFile(JSON.stringify(newer)))).toBe(
      `The file has format ${FORMAT + 1}, and this version reads up to ${FORMAT}. Update Wildspace to open it.`,
    );
  });
});
