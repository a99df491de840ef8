import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import { createCharacter, describePackages } from "./module/hosts.ts";
import { beginMelee } from "../support/melee.ts";
import { joinAsGM, newWorld } from "./helpers.ts";

/** By name, each ship that a user can see: how far it is drawn from its document, and what is drawn with it. */
function mapOf(seat: Seat) {
  return seat.run<Record<string, { x; y; width; marks: string[]; name: string; found: boolean }>>(`
    const layer = canvas.interface.getChildByName("wildspace-ships");
    const part = (name, { id }) => layer.getChildByName(name + " " + id, true);
    const names = (parent) => parent.children.map(({ name }) => name).filter(Boolean);
    const drawn = canvas.tokens.placeables.filter((token) => part("marks", token).visible || part("words", token).visible);
    return Object.fromEntries(drawn.map((token) => [token.name, {
      x: Math.round(token.mesh.x - token.center.x) + 0,
      y: Math.round(token.mesh.y - token.center.y) + 0,
      width: Math.round(token.mesh.width),
      marks: names(part("marks", token)),
      name: names(part("words", token)).join(),
      found: double.tokenAt(token.mesh) === token && part("marks", token).x === token.mesh.x,
    }]));`);
}

function grapplesOf(seat: Seat) {
  return seat.run(`return canvas.interface.getChildByName("grapples", true).children.length`);
}

describePackages((options) => {
  test("a melee can be read and pointed at, betrays no hidden ship, and is redrawn only for what is ours", async () => {
    const world = await newWorld(options);
    const gm = await joinAsGM(world);
    await gm.createScene({ grid: { type: 4 } });
    const ships = await beginMelee(gm);
    const ann = await world.join("Ann");
    await ann.target(ships["Black Consort"].token);

    const map = await mapOf(ann);
    expect(Object.values(map).map(({ name, found }) => [name, found])).toEqual(
      Object.keys(ships).map((name) => [name, true]),
    );
    expect(Object.values(map).filter(({ x, y }) => x || y)).toHaveLength(11);
    expect(await ann.tokenPlace(ships.Kestrel.token)).toMatchObject({
      ...(await ann.tokenPlace(ships.Thrall.token)),
      rotation: 240,
    });
    expect(map.Resolute.marks).toEqual(["halo", "ring", "circle", "conditions", "bow"]);
    expect(map["Black Consort"].marks).toEqual(["ring", "reticle", "diamond", "conditions", "bow"]);
    expect(map.Swift.width).toBeLessThan(0.7 * map.Sovereign.width);
    expect(await grapplesOf(ann)).toBe(3);
    const drawCalls = `return double.drawCalls(canvas.interface.getChildByName("wildspace-ships"))`;
    expect(await ann.run(drawCalls)).toBeLessThanOrEqual(20);

    // Whatever Foundry resets is set again, and never twice over.
    for (const flag of ["refresh", "refreshMesh", "refreshState"])
      await ann.run(
        `for (const token of canvas.tokens.placeables) token.renderFlags.set({ ${flag}: true });`,
      );
    expect(await mapOf(ann)).toEqual(map);

    // A hidden ship leaves the same map as no ship, and a name for owners is not shown to others.
    await gm.update(ships["Red Lamprey"].token, { hidden: true });
    await gm.update(ships.Halcyon.token, { displayName: 40 });
    const hidden = await mapOf(ann);
    expect([hidden["Good Fortune"], hidden.Halcyon]).toMatchObject([{ x: 0, y: 0 }, { name: "" }]);
    expect([hidden["Red Lamprey"], await grapplesOf(ann), await grapplesOf(gm)]).toEqual([undefined, 2, 3]);
    await gm.delete(ships["Red Lamprey"].token);
    expect(await mapOf(ann)).toEqual(hidden);

    // In every frame of a glide the ring is on the art, and the ship that is left behind has the hex to itself.
    await ann.run(`
      globalThis.frames_ = [];
      globalThis.watching = Hooks.on("refreshToken", ({ name, id, mesh }) => {
        if (name !== "Sting") return;
        const { x, y } = canvas.interface.getChildByName("marks " + id, true);
        frames_.push({ y: Math.round(y), astray: Math.hypot(x - mesh.x, y - mesh.y) });
      });`);
    await gm.dragToken(ships.Sting.token, await gm.tokenPlace(ships.Swift.token));
    const frames = await ann.run<{ y: number; astray: number }[]>(
      `Hooks.off("refreshToken", watching); return frames_`,
    );
    expect(new Set(frames.map(({ y }) => y)).size).toBeGreaterThan(1);
    expect(frames.filter(({ astray }) => astray > 0)).toEqual([]);
    const moved = await mapOf(ann);
    expect([moved["Deep Thought"].x, moved.Sting.x + moved.Swift.x, moved.Sting.found]).toEqual([0, 0, true]);

    // Chat, a stranger and a stranger's token redraw nothing of ours.
    await gm.openSheet(ships.Resolute.token);
    await gm.run(`
      globalThis.drawn = [];
      Hooks.on("renderApplicationV2", (app) => "showsBattle" in app && drawn.push(app.id));
      await ChatMessage.create({ content: "Who has the biscuits?" });
      const [crate] = await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Crate", x: 100, y: 100 }]);
      await crate.update({ x: 300 });`);
    const stranger = await ("modules" in options
      ? createCharacter(gm, "dnd5e", "Stranger")
      : gm.create("Actor", { name: "Stranger", type: "crew" }));
    await gm.update(stranger, { name: "Passer-by" });
    const crate = `const { pivot, scale, nameplate } = canvas.scene.tokens.getName("Crate").object;
      return [drawn, pivot.x, scale.x, nameplate.renderable]`;
    expect(await gm.run(crate)).toEqual([[], 0, 1, true]);
    await gm.update(ships.Gadfly.actor, { system: { hull: { value: 0 } } });
    expect(await gm.run("return drawn.length")).toBeGreaterThan(0);

    // With no hexes there are no fans, and the art is as large as its token.
    await gm.run(`
      await canvas.scene.tokens.getName("Crate").delete();
      await canvas.scene.update({ grid: { type: CONST.GRID_TYPES.SQUARE } });`);
    const { Resolute, Gadfly } = await mapOf(ann);
    expect([Resolute, Gadfly]).toMatchObject([
      { x: 0, y: 0, width: 100, name: "Resolute" },
      { x: 0, y: 0, width: 100, marks: expect.arrayContaining(["wreck"]) },
    ]);
  });
});
