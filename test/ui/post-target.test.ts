import { expect, test } from "vitest";
import { shipPanel } from "../../src/rulesets/3e/views/panel/index.ts";
import { PanelController } from "../../src/ui/panel-controller.ts";
import { t } from "../rulesets/galleon/fleet.ts";
import { contextOf } from "../support/engine.ts";
import { at, person, player, ship } from "../support/fleet.ts";
import { fight } from "../support/table.ts";

test("a Post has the bar's target until another is picked, which may be a friend", () => {
  const table = fight(
    [
      ship("wasp", { posts: { deck: { named: ["Toma"] } }, side: "Navy" }),
      ship("friend", { position: at(0, 1), side: "Navy" }),
      ship("foe", { position: at(0, 3), side: "Pirates" }),
    ],
    { people: [person("Toma")] },
  );
  const shown = {
    context: { ...contextOf(table.battle, player("Toma")), t, tilt: 0 },
    ship: table.ship("wasp"),
  };
  const host = { shown: () => shown, personId: () => "Toma", followsBar: true };
  const post = new PanelController(() => shipPanel, host);
  expect(post.selectionFor(shown).target).toBe("foe");
  post.select("target", "friend");
  expect(post.selectionFor(shown).target).toBe("friend");
});
