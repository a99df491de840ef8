import { expect, test } from "vitest";
import { CARDS } from "../../src/rulesets/index.ts";
import { allSeeing } from "../../src/ui/cards/line.ts";
import { digestLine } from "../../src/ui/cards/text.ts";
import { t } from "../rulesets/galleon/fleet.ts";

const morale = { cause: "halfHull", dc: 15, roll: { face: 2, total: 2 }, modifiers: [], result: "strikes" };

test.each([
  [{ type: "morale", ...morale }, "Squid: Strikes its colours"],
  [{ type: "wrecked" }, "Squid: Wrecked"],
])("a digest names the vessel that a fate befalls: $type", (event, text) => {
  const sections = CARDS.sections(allSeeing(t), [{ ...event, ship: { id: "squid", name: "Squid" } }]);
  expect(digestLine(t, sections).verdicts).toEqual([{ tone: "grave", text }]);
});
