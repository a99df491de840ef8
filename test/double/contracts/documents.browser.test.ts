import { describe, expect, test } from "vitest";
import { contractsOf, outcomeOf, shareWorld } from "../fixture.ts";

describe.each([13, 14] as const)("documents in v%i", (generation) => {
  const shared = shareWorld(generation);
  const contract = contractsOf(shared);

  contract(
    "a document's source is what _initializeSource gives, and does not exist until then",
    "T14 data DataModel#_initializeSource",
    `class Named extends CONFIG.Actor.documentClass {
       _initializeSource(data, options) {
         return super._initializeSource({ ...data, name: "_source" in this ? "Late" : "Early" }, options);
       }
     }
     return new Named((await newTree()).toObject())._source.name`,
    "Early",
  );
  contract(
    "objects merge, and arrays are replaced",
    "wiki api/document",
    `const tree = await newTree({ system: { rings: [1, 2], nests: { wren: 1 } } });
     await tree.update({ system: { rings: [7], nests: { owl: 2 } } });
     return [tree.system.rings, tree.system.nests]`,
    [[7], { wren: 1, owl: 2 }],
  );
  contract(
    "an operator removes a key, or replaces an object",
    "#13090",
    `const tree = await newTree({ system: { nests: { wren: 1, owl: 2 } } });
     await tree.update({ "system.nests": removing("wren") });
     const thinned = tree.system.nests;
     await tree.update({ system: replacing("nests", { jay: 3 }) });
     return [thinned, tree.system.nests]`,
    [{ owl: 2 }, { jay: 3 }],
  );
  contract(
    "without recursion an inner object is replaced",
    "T14 backend UpdateOperation.recursive",
    `const tree = await newTree({ flags: { world: { a: 1 } } });
     return (await tree.update({ flags: { world: { b: 2 } } }, { recursive: false })).flags`,
    { world: { b: 2 } },
  );
  contract(
    "hooks get only what differs, or all that was given with diff off",
    "T14 backend UpdateOperation.diff",
    `const tree = await newTree();
     const keys = [];
     const id = Hooks.on("updateActor", (_, changed) => keys.push(Object.keys(changed).sort()));
     await tree.update({ name: "Tree", sort: 1 });
     await tree.update({ name: "Tree" }, { diff: false });
     Hooks.off("updateActor", id);
     return keys`,
    [
      ["_id", "sort"],
      ["_id", "name"],
    ],
  );
  contract(
    "a vetoed write resolves to nothing",
    "T document Document.create, #update, #delete",
    `const tree = await newTree();
     for (const step of ["Create", "Update", "Delete"]) Hooks.once("pre" + step + "Actor", () => false);
     return [await newTree(), await tree.update({ name: "Elm" }), await tree.delete(), game.actors.get(tree.id).name]`,
    [undefined, undefined, undefined, "Tree"],
  );
  contract(
    "a batch returns the documents that were not vetoed",
    "T document Document.updateDocuments",
    `const trees = await Actor.create([1, 2, 3].map((sort) => ({ name: "Tree", type: "tree", sort })));
     Hooks.once("preUpdateActor", () => false);
     return (await Actor.updateDocuments(trees.map(({ id }) => ({ _id: id, name: "Elm" })))).map(({ sort }) => sort)`,
    [2, 3],
  );
  contract(
    "a pre-update hook may alter the changes",
    "T hooks PreUpdateDocument",
    `Hooks.once("preUpdateActor", (_, changes) => void (changes.name += "!"));
     return (await (await newTree()).update({ name: "Elm" })).name`,
    "Elm!",
  );
  contract(
    "noHook skips only the hook before the write",
    "T14 backend UpdateOperation.noHook",
    `const [tree, heard] = [await newTree(), hear("preUpdateActor", "updateActor")];
     await tree.update({ name: "Elm" }, { noHook: true });
     return heard`,
    ["updateActor"],
  );
  contract(
    "a given id is kept only on request",
    "T14 backend CreateOperation.keepId",
    `const data = { _id: foundry.utils.randomID(), content: "Hello" };
     const made = [await ChatMessage.create(data), await ChatMessage.create(data, { keepId: true })];
     return made.map(({ id }) => id === data._id)`,
    [false, true],
  );
  contract(
    "creating a world document again replaces it, with no error",
    "#9223, #14156",
    `const _id = foundry.utils.randomID();
     await ChatMessage.create({ _id, content: "First", flavor: "Old" }, { keepId: true });
     await ChatMessage.create({ _id, content: "Second" }, { keepId: true });
     return game.messages.filter(({ id }) => id === _id).map(({ content, flavor }) => [content, flavor])`,
    [["Second", ""]],
  );
  contract(
    "children get new ids when keepEmbeddedIds is off",
    "#10349",
    `const data = { name: "Tree", type: "tree", items: [{ _id: "pippin0000000000", name: "Pippin", type: "fruit" }] };
     const made = [await Actor.create(data, { keepEmbeddedIds: true }), await Actor.create(data, { keepEmbeddedIds: false })];
     return made.map(({ items }) => [items.size, items.has("pippin0000000000")])`,
    [
      [1, true],
      [1, false],
    ],
  );
  contract(
    "children are merged through their parent, and fire no hooks",
    "#9761; T14 actor-delta syntheticActorUpdate",
    `const tree = await newTree({ items: ["A", "B"].map((name) => ({ name, type: "fruit" })) });
     const heard = hear("updateItem", "createItem", "updateActor");
     await tree.update({ items: [{ _id: tree.items.getName("B").id, name: "C" }, { name: "D", type: "fruit" }] });
     return [tree.items.map(({ name }) => name), heard]`,
    [["A", "C", "D"], ["updateActor"]],
  );
  contract(
    "flags are set, merged and unset on any document",
    "T document Document#setFlag, #unsetFlag",
    `const found = [];
     for (const made of [ChatMessage.create({}), Combat.create({}), JournalEntry.create({ name: "Log" })]) {
       const document = await made;
       await document.setFlag("orchard", "crop", { a: 1, b: 2 });
       await document.setFlag("orchard", "crop", { c: 3 });
       await document.unsetFlag("orchard", "crop.a");
       found.push(document.getFlag("orchard", "crop"));
     }
     return found`,
    Array(3).fill({ b: 2, c: 3 }),
  );
  contract(
    "updateSource writes nothing, and gives the difference",
    "T data DataModel#updateSource",
    `const [tree, heard] = [await newTree(), hear("updateActor")];
     return [tree.updateSource({ name: "Tree", "system.height": 4 }), tree.system.height, heard]`,
    [{ system: { height: 4 } }, 4, []],
  );
  contract(
    "updateSource throws on invalid data",
    "T14 data DataModel#updateSource",
    `const tree = await newTree();
     return [await refuses(() => tree.updateSource({ name: "" })), tree.name]`,
    [true, "Tree"],
  );
  contract(
    "toObject copies the stored values, and reset restores them",
    "T data DataModel#toObject, #reset",
    `const tree = await newTree();
     tree.system.height = 50;
     tree.toObject().system.height = 60;
     const heights = [tree.toObject(), tree.toObject(false)].map(({ system }) => system.height);
     tree.reset();
     return [...heights, tree.system.height]`,
    [1, 50, 1],
  );
  contract(
    "a clone is not saved, and has no id",
    "T document Document#clone",
    `const clone = (await newTree()).clone({ name: "Twin" });
     return [clone.name, clone.id, game.actors.getName("Twin")]`,
    ["Twin", null, undefined],
  );
  contract(
    "a key that validateKey rejects is dropped",
    "T fields TypedObjectField validateKey",
    `const { NumberField, TypedObjectField } = foundry.data.fields;
     return new TypedObjectField(new NumberField(), { validateKey: (key) => key !== "b" && undefined }).clean({ a: "1", b: 2 })`,
    { a: 1 },
  );
  contract(
    "a UUID field takes null or a UUID of its type",
    "T fields DocumentUUIDField",
    `const field = new foundry.data.fields.DocumentUUIDField({ type: "Actor" });
     return [null, "", "Item.pippin0000000000", "Actor.pippin0000000000"].map((value) => !field.validate(value))`,
    [true, false, false, true],
  );
  contract(
    "a write draws an open sheet once, unless render is off",
    "T14 backend render; T client-document apps",
    `const tree = await newTree({ items: [{ name: "A", type: "fruit" }] });
     await tree.sheet.render({ force: true });
     const heard = hear("renderTreeSheet");
     for (const render of [false, true]) {
       await tree.update({ name: String(render) }, { render });
       await tree.items.contents[0].update({ name: String(render) }, { render });
     }
     return () => heard.length`,
    2,
  );
  contract(
    "renderSheet opens the new document's sheet",
    "T14 backend CreateOperation.renderSheet",
    `const tree = await Actor.create({ name: "Tree", type: "tree" }, { renderSheet: true });
     return () => tree.sheet.rendered`,
    true,
  );

  contract(
    "an unlinked token's actor is its base under its delta",
    "T token TokenDocument#actor; #8973",
    `const tree = await newTree({ system: { nests: { wren: 1 } } });
     const token = await newToken(tree);
     const heard = hear("preUpdateActor", "updateActor", "updateToken");
     await token.actor.update({ "system.nests.owl": 2, "system.height": 1 });
     await tree.update({ "system.height": 20 }, { noHook: true });
     return [token.toObject().delta, token.actor.system.nests, token.actor.system.height, heard]`,
    [
      { system: { nests: { owl: 2 } } },
      { wren: 1, owl: 2 },
      20,
      ["preUpdateActor", "updateActor", "updateActor"],
    ],
  );
  contract(
    "an operator acts on the delta, so the base's keys come back",
    "T actor-delta ActorDelta#updateSyntheticActor",
    `const tree = await newTree({ system: { nests: { wren: 1, jay: 1 } } });
     const { actor } = await newToken(tree);
     await actor.update({ "system.nests": { wren: 5, owl: 2 } });
     await actor.update({ "system.nests": { ...removing("wren"), ...removing("owl") } });
     const removed = actor.system.nests;
     await actor.update({ system: replacing("nests", { jay: 1 }) });
     await tree.update({ "system.nests.jay": 9 });
     return [removed, actor.system.nests]`,
    [
      { wren: 1, jay: 1 },
      { wren: 1, jay: 1 },
    ],
  );
  contract(
    "many deltas change in one write, with no Actor hook and no cleaning",
    "#9566, #12611",
    `const tokens = [await newToken(), await newToken()];
     await tokens[0].actor.update({ "system.nests": { wren: 1, owl: 2 } });
     const heard = hear("preUpdateActor", "updateActor");
     const delta = { system: { height: "7", nests: removing("wren") } };
     await canvas.scene.updateEmbeddedDocuments("Token", tokens.map(({ id }) => ({ _id: id, delta })));
     return [tokens.map(({ actor }) => actor.system.height), tokens[0].toObject().delta.system, heard]`,
    [[7, 7], { height: "7", nests: { owl: 2 } }, []],
  );
  contract(
    "a token's items are its own",
    "#8973",
    `const tree = await newTree({ items: [{ name: "Pippin", type: "fruit" }] });
     const [first, second] = [(await newToken(tree)).actor, (await newToken(tree)).actor];
     await first.items.contents[0].update({ name: "Russet" });
     await second.items.contents[0].delete();
     await tree.update({ name: "Elm" });
     return [tree, first, second].map(({ items }) => items.map(({ name }) => name))`,
    [["Pippin"], ["Russet"], []],
  );
  contract(
    "a wall stops a move unless the update ignores walls",
    "T14 token Database.MovementEntry",
    `await canvas.scene.update({ "flags.double.wall": 1500 });
     const token = await newToken();
     const stopped = (await token.update({ y: 2000 }))._source.y;
     await token.update({ y: 2000 }, { movement: { [token.id]: { constrainOptions: { ignoreWalls: true } } } });
     return [stopped < 1500, token._source.y]`,
    [true, 2000],
  );

  test("updateSource needs changes that it may alter [T14 data DataModel#updateSource]", async () => {
    const script = `const tree = await newTree(); return refuses(() => tree.updateSource(Object.freeze({ sort: 1 })))`;
    expect(await outcomeOf(shared.gm, script)).toBe(true);
    expect(shared.world.errors.splice(0)).toEqual([expect.stringContaining("frozen")]);
  });

  contract(
    "an unsaved document has no UUID, from v14 on",
    "T14 document Document#uuid",
    `return new Actor({ name: "Tree", type: "tree" }).uuid === null`,
    generation === 14,
  );
});
