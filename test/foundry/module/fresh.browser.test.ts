// Nothing that Wildspace keeps of a battle outlasts a change to the documents that it was read from.
import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import { begin, fell, grappled } from "./deck-fight.ts";
import { dragonIn } from "./host-monsters.ts";
import { found } from "./hosts.ts";
import { answer } from "../helpers.ts";

/** How often a sheet is drawn because of something. */
async function drawsOf(gm: Seat, ship: string, change: () => Promise<unknown>) {
  await gm.run(`
    globalThis.draws = 0;
    Hooks.once("renderApplicationV2", function count({ document }) {
      if (document?.uuid === "${ship}") draws++;
      else Hooks.once("renderApplicationV2", count);
    });`);
  await change();
  return gm.run<number>("return draws");
}

test("a host gets a ship's present AC at any moment, and sheets follow all who are read into a battle", async () => {
  const { gm, hammer, squid } = await grappled("pf1");
  await gm.openSheet(hammer.token);

  // A host's own class hears of an update before any hook does.
  expect(
    await gm.run(`
      const ship = ${found(hammer.actor)};
      const ac = () => ship.system.attributes.ac.normal.total;
      const [before, heard, { _onUpdate }] = [ac(), [], Actor.prototype];
      Actor.prototype._onUpdate = function (...given) {
        heard.push(ac() - before);
        return _onUpdate.apply(this, given);
      };
      await ship.update({ "system.armourRating": ship.system.armourRating - 2 });
      Actor.prototype._onUpdate = _onUpdate;
      return heard;`),
  ).toEqual([2]);

  await gm.placeActor(await gm.create("Actor", dragonIn("pf1")), { i: 3, j: 3 });
  await answer(gm, {}, "Make the creature");
  // The double's Items hold no effects, so the hook is called as Foundry calls it for one.
  const toggleOnItem = `
    const [parent] = game.actors.getName("Old Rime (own sheet)").items;
    Hooks.callAll("updateActiveEffect", { parent }, { disabled: true }, {}, game.user.id);`;
  expect(await drawsOf(gm, hammer.actor, () => gm.run(toggleOnItem))).toBe(1);

  // Whether a squad stands decides whether it can be shot at.
  await begin(gm);
  await gm.openSheet(squid.token);
  expect(await drawsOf(gm, squid.actor, () => fell(gm, "Squidship marine", 1))).toBe(1);
});
