import { expect, test } from "vitest";
import HAND_OVER from "../../fixtures/hand-over/world.json";
import { panel, sceneOf, status } from "../module/deck-fight.ts";
import { combatsIn, inHost, undo } from "../module/hosts.ts";
import { answer, button, newWorld, nextTurn, systemOf, wordsOf } from "../helpers.ts";

test(
  "a boarding that format 2 had handed over holds the ships still until it is ended",
  { tags: ["sweep"] },
  async () => {
    const world = await newWorld({ ...inHost("dnd5e"), data: HAND_OVER, generation: 14 });
    const [gm, ann] = [await world.join("GM"), await world.join("Ann")];
    const [hammer] = HAND_OVER.records.Actor;
    await expect.poll(() => status(ann)).toContain("The ships are held still");
    await nextTurn(gm, 4);
    const end = async () => {
      await gm.click(button(panel(gm), "End the deck fight"));
      await answer(gm, { Squidship: true }, "End the deck fight");
    };
    await end();
    await undo(gm);
    expect([await sceneOf(ann), await status(ann)]).toEqual(["Deck", expect.stringContaining("held still")]);

    await end();
    expect([
      await wordsOf(ann.messages.last()),
      await sceneOf(ann),
      await combatsIn(gm),
      await gm.run(`return game.scenes.getName("Deck").tokens.map(({ name }) => name)`),
      (await systemOf(gm, `Actor.${hammer._id}`)).posts,
    ]).toEqual([
      expect.stringMatching(
        /Hammership.*Holds its deck.*Toma.*Squidship.*Yields.*Fallen: Raider.*Take the prize/,
      ),
      "Stars",
      ["*Hammership, Squidship"],
      ["Pirate"],
      hammer.system.posts,
    ]);
    await nextTurn(gm);
    expect(await gm.run("return game.combat.round")).toBe(2);
  },
);
