import { describe, expect, test } from "vitest";
import { contractsOf, outcomeOf, shareWorld } from "../fixture.ts";

const shared = shareWorld();
const contract = contractsOf(shared);
const asAnn = async (script: string): Promise<unknown> => outcomeOf(await shared.seat("Ann"), script);

describe("permissions", () => {
  contract(
    "a GM passes every test without being given a level",
    "T14 document #getUserLevel, #testUserPermission",
    `const [ann, aide] = ["Ann", "Aide"].map((name) => game.users.getName(name));
     const tree = await newTree({ ownership: { default: 2 }, items: [{ name: "A", type: "fruit" }] });
     const [item] = tree.items;
     return [tree.getUserLevel(aide), tree.testUserPermission(aide, "OWNER"), item.getUserLevel(ann), item.testUserPermission(ann, "OWNER"), tree.hasPlayerOwner]`,
    [2, true, 2, false, false],
  );

  test("a player writes what they own, but not its ownership or a world setting [T fields gmOnly; wiki api/settings]", async () => {
    await shared.gm.run(
      `await newTree({ name: "Hers", ownership: { default: 3 } }); await newTree({ name: "His" })`,
    );
    const script = `const [hers, his] = ["Hers", "His"].map((name) => game.actors.getName(name));
      return Promise.all([() => hers.update({ sort: 1 }), () => his.update({ sort: 1 }), () => hers.update({ "ownership.default": 2 }),
        () => newTree(), () => game.settings.set("orchard", "year", 2)].map(refuses))`;
    expect(await asAnn(script)).toEqual([false, true, true, true, true]);
  });

  test("hooks before a write run on its sender, and those after it on everyone [T hooks PreUpdateDocument, UpdateDocument]", async () => {
    await shared.gm.run(
      `globalThis.heard = hear("preUpdateActor"); Hooks.once("updateActor", (_, changed, { mark }, userId) => heard.push(mark, userId))`,
    );
    await asAnn(`await game.actors.getName("Hers").update({ sort: 2 }, { mark: "mine" })`);
    expect(await shared.gm.run("return heard")).toEqual(["mine", (await shared.seat("Ann")).userId]);
  });

  test("an observer's sheet is disabled, buttons included [T document-sheet #isEditable, #_toggleDisabled]", async () => {
    await shared.gm.run(`await newTree({ name: "Seen", ownership: { default: 2 } })`);
    const script = `const [seen, unseen] = await Promise.all(["Seen", "His"].map((name) => game.actors.getName(name).sheet.render(true)));
      return [seen.isEditable, seen.element.querySelector("[data-action=grow]").disabled, unseen.rendered]`;
    expect(await asAnn(script)).toEqual([false, true, false]);
  });

  test("the socket names the sender, and does not echo [wiki api/sockets]", async () => {
    const listen = `globalThis.heard = []; game.socket.on("system.orchard", (...args) => heard.push(args))`;
    await shared.gm.run(listen);
    expect(await asAnn(`${listen}; game.socket.emit("system.orchard", "hello"); return () => heard`)).toEqual(
      [],
    );
    expect(await shared.gm.run("return heard")).toEqual([["hello", (await shared.seat("Ann")).userId]]);
  });

  contract(
    "the hotbar has fifty slots",
    "T user User#assignHotbarMacro",
    `const macro = await Macro.create({ name: "Eat", type: "script" });
     return [await refuses(() => game.user.assignHotbarMacro(macro, 50)), await refuses(() => game.user.assignHotbarMacro(macro, 51))]`,
    [false, true],
  );
});

describe("chat", () => {
  const ROLLS = "rolls: [4, 5].map((face) => Roll.fromTerms([newDie(6, face)]))";

  test.each([
    ["a public roll", `${ROLLS}`, [true, true]],
    ["her whisper", "author: ann, whisper: [gm]", [true, true]],
    ["a whisper to another", "whisper: [gm]", [false, false]],
    ["a roll whispered to another", `whisper: [gm], ${ROLLS}`, [true, false]],
    ["her whispered roll", `author: ann, whisper: [gm], ${ROLLS}`, [true, true]],
    ["her blind roll", `author: ann, whisper: [gm], blind: true, ${ROLLS}`, [true, false]],
  ])(
    "what a player sees of %s [T chat-message #visible, #isContentVisible, blind]",
    async (_, data, seen) => {
      const script = `const [gm, ann] = ["GM", "Ann"].map((name) => game.users.getName(name).id);
      const message = new ChatMessage({ author: gm, ${data} });
      return [message.visible, message.isContentVisible]`;
      expect(await asAnn(script)).toEqual(seen);
    },
  );

  test("a hidden message reaches every client, and shows ??? for each Roll [Foundry_WoD20#803]", async () => {
    const ann = await shared.seat("Ann");
    await shared.gm.run(
      `await ChatMessage.create([{ content: "Secret" }, { ${ROLLS} }].map((data) => ({ ...data, whisper: [game.userId] })))`,
    );
    expect(await ann.messages.locator(".dice-roll").allTextContents()).toEqual(["???", "???"]);
    expect([await ann.messages.count(), await ann.run("return game.messages.contents[0].content")]).toEqual([
      1,
      "Secret",
    ]);
  });

  test("only its author or a GM changes a message [#7831]", async () => {
    const script = `const own = await ChatMessage.create({ content: "Mine" });
      return Promise.all([own, game.messages.contents[0]].map((message) => refuses(() => message.update({ flavor: "New" }))))`;
    expect(await asAnn(script)).toEqual([false, true]);
  });

  contract(
    "the log is in the order of time",
    "T14 sidebar/tabs/chat ChatLog#postOne",
    `await ChatMessage.create({ content: "Early", timestamp: 1 });
     return () => ui.chat.element.querySelector(".message-content").textContent`,
    "Early",
  );
  contract(
    "a message has one pop-out, which follows it",
    "T14 chat-popout",
    `const message = await ChatMessage.create({ content: "Old" });
     for (const _ of [1, 2]) await new foundry.applications.sidebar.apps.ChatPopout({ message }).render(true);
     await message.update({ content: "New" });
     return () => [...document.querySelectorAll(".chat-popout .message-content")].map(({ textContent }) => textContent)`,
    ["New"],
  );
});

describe("compendiums", () => {
  const PACK = `const pack = game.packs.get("orchard.trees"); const [{ _id, uuid }] = pack.index;`;

  contract(
    "a UUID gives an index entry at once, and the document later",
    "T helpers fromUuidSync, fromUuid",
    `${PACK} return ["system" in fromUuidSync(uuid), (await fromUuid(uuid)).system.height, await refuses(() => fromUuidSync(uuid + ".Item.pippin0000000000")), await pack.getDocument("nothing000000000")]`,
    [false, 10, true, null],
  );
  contract(
    "an import has a new id, no sort, and its importer as owner",
    "T world-collection FromCompendiumOptions",
    `${PACK} const data = game.actors.fromCompendium(await pack.getDocument(_id));
     return ["_id" in data, "sort" in data, data.ownership[game.userId]]`,
    [false, false, 3],
  );
  contract(
    "a pack is written to only while it is unlocked",
    "T compendium-collection #locked, #configure",
    `${PACK} const apple = await pack.getDocument(_id);
     const locked = [await refuses(() => apple.update({ name: "Crab" })), apple.sheet.isEditable];
     await pack.configure({ locked: false });
     const heard = hear("updateActor", "updateItem", "updateCompendium");
     await apple.update({ name: "Crab" });
     await apple.items.contents[0].update({ name: "Russet" });
     return [locked, apple.sheet.isEditable, pack.index.get(_id).name, apple.items.contents[0].name, heard]`,
    [
      [true, false],
      true,
      "Crab",
      "Russet",
      ["updateActor", "updateCompendium", "updateItem", "updateCompendium"],
    ],
  );
  contract(
    "a world's own pack starts unlocked",
    "T compendium-collection .createCompendium",
    `const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ name: "own", label: "Own", type: "Actor" });
     const [elm, oak] = await Actor.create(["Elm", "Oak"].map((name) => ({ name, type: "tree" })), { pack: pack.collection });
     await oak.delete();
     return [elm.uuid.startsWith("Compendium.world.own.Actor."), pack.index.map(({ name }) => name), game.actors.getName("Elm")]`,
    [true, ["Elm"], undefined],
  );

  test("a player reads a pack's changes, and cannot make any [T compendium-collection #getUserLevel]", async () => {
    const script = `const [elm] = await game.packs.get("world.own").getDocuments();
      return [game.packs.get("orchard.trees").index.contents[0].name, elm.name, await refuses(() => elm.update({ name: "Ash" }))]`;
    expect(await asAnn(script)).toEqual(["Crab", "Elm", true]);
    await (await shared.seat("Ann")).reload();
    expect(await asAnn(script)).toEqual(["Crab", "Elm", true]);
  });
});

describe("settings", () => {
  test("the form offers a player no world setting, and saves the GM's for everyone [T client-settings config, scope]", async () => {
    const { gm } = shared;
    const ann = await shared.seat("Ann");
    expect(await (await ann.openSettings()).locator("label").allTextContents()).toEqual(["Shade"]);
    const form = await gm.openSettings();
    await form.getByLabel("Year").fill("7");
    await form.getByLabel("Shade").check();
    await gm.click(form.getByRole("button", { name: "Save Changes" }));
    const script = `return ["year", "shade"].map((key) => game.settings.get("orchard", key))`;
    expect([await gm.run(script), await ann.run(script)]).toEqual([
      [7, true],
      [7, false],
    ]);
  });
});

describe("an Assistant GM", () => {
  const activeGM = (): Promise<unknown> => asAnn("return game.users.activeGM?.name");

  test("is a GM, and may change settings until that is revoked [T user #isGM; T14 constants SETTINGS_MODIFY]", async () => {
    const aide = await shared.seat("Aide");
    const script = `return [game.user.isGM, await refuses(newTree), await refuses(() => game.settings.set("orchard", "year", game.actors.size + 10))]`;
    expect(await outcomeOf(aide, script)).toEqual([true, false, false]);
    await shared.gm.setSetting("core", "permissions", { SETTINGS_MODIFY: [4] });
    expect(await outcomeOf(aide, script)).toEqual([true, false, true]);
  });

  test("is the active GM only while no full GM is there [T users Users#activeGM; T14 hooks userConnected]", async () => {
    const aide = await shared.seat("Aide");
    await asAnn(`globalThis.heard = hear("userConnected")`);
    expect(await activeGM()).toBe("GM");
    await shared.gm.leave();
    expect(await activeGM()).toBe("Aide");
    await aide.leave();
    expect([await activeGM(), await asAnn("return heard.length")]).toEqual([undefined, 2]);
  });
});
