import { describe, expect, test } from "vitest";
import { contractsOf, shareWorld } from "../fixture.ts";

const shared = shareWorld();
const contract = contractsOf(shared);

describe("animation", () => {
  contract(
    "the canvas is a PIXI application, whose ticker calls its listeners in each frame",
    "T board app; T canvas-animation ticker, priority",
    `let frames = 0;
     const count = () => frames++;
     canvas.app.ticker.add(count, undefined, PIXI.UPDATE_PRIORITY.LOW + 1);
     double.paint();
     canvas.app.ticker.remove(count);
     return frames`,
    1,
  );
  contract(
    "the canvas tells whether the user has asked for photosensitive mode",
    "T board photosensitiveMode, which is cached from the core setting",
    `const before = canvas.photosensitiveMode;
     await game.settings.set("core", "photosensitiveMode", true);
     const after = canvas.photosensitiveMode;
     await game.settings.set("core", "photosensitiveMode", false);
     return [before, after]`,
    [false, true],
  );
});

describe("audio", () => {
  test("a sound waits for the user's first gesture, and tells if it could not be loaded [T helper locked, play, PlayData; T sound failed]", async () => {
    const { gm } = shared;
    await gm.reload();
    const state = () => gm.run("return [game.audio.locked, double.played]");
    await gm.run(
      `globalThis.sound = foundry.audio.AudioHelper.play({ src: "icons/svg/mystery-man.svg" }, false);`,
    );
    expect(await state()).toEqual([true, []]);
    await gm.page.keyboard.press("Shift");
    expect(await gm.run("return (await sound).failed")).toBe(true);
    expect(await state()).toEqual([
      false,
      [{ src: "icons/svg/mystery-man.svg", volume: 1, channel: "interface" }],
    ]);
  });
});
