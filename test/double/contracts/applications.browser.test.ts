import { describe, expect, test } from "vitest";
import { contractsOf, shareWorld } from "../fixture.ts";

const shared = shareWorld();
const contract = contractsOf(shared);

/** Declares `Plain`, the least application that can be drawn. */
const PLAIN = `const { ApplicationV2, DialogV2 } = foundry.applications.api;
  class Plain extends ApplicationV2 { async _renderHTML() {} _replaceHTML() {} }`;
const SHEET = `const tree = await newTree(); const sheet = await tree.sheet.render({ force: true });`;

describe("windows", () => {
  contract(
    "one with no frame may insert itself before the hotbar, at the foot of the screen, which ignores the pointer",
    "T application #_insertElement, WindowConfiguration; custom-dnd5e SpeedFactorActionBar; pf2e-hud persistent HUD",
    `${PLAIN} class Docked extends Plain { _insertElement(element) { document.getElementById("hotbar").before(element); } }
     const app = await new Docked({ window: { frame: false, positioned: false } }).render(true);
     const { parentElement, nextElementSibling, className } = app.element;
     const found = [parentElement.id, nextElementSibling.id, className, getComputedStyle(app.element).pointerEvents];
     await app.close();
     return found`,
    ["ui-bottom", "hotbar", "", "none"],
  );
  contract(
    "a detached one has a browser window of its own, which a dialog joins only if it is given its id",
    "T14 application #detachWindow, WindowRenderOptions; T14 hooks openDetachedWindow; dnd5e#6815",
    `${PLAIN} const heard = hear("openDetachedWindow", "closeDetachedWindow");
     const app = await (await new Plain().render(true)).detachWindow();
     const pages = [];
     const render = (_, dialog) => (pages.push(dialog.element.ownerDocument), dialog.close());
     await DialogV2.prompt({ render });
     await DialogV2.prompt({ render, renderOptions: { window: { windowId: app.window.windowId } } });
     const page = app.element.ownerDocument;
     const places = [pages[0] === document, pages[1] === page, page.createElement("p") instanceof Element];
     await app.close();
     return [places, heard]`,
    [
      [true, true, false],
      ["openDetachedWindow", "closeDetachedWindow"],
    ],
  );
  contract(
    "a minimised one has the class minimized",
    "T14 application #minimize; dnd5e less/v2/character.less",
    `${PLAIN} const app = await new Plain().render(true);
     await app.minimize();
     const marked = app.element.matches(".minimized");
     await app.close();
     return marked`,
    true,
  );
  contract(
    "the chat log calls a class's getHTML, unless the class also has a renderHTML",
    "#12582; T14 sidebar/tabs/chat ChatLog.renderMessage",
    `let calls = 0;
     class Older extends ChatMessage { getHTML() { calls++; return super.getHTML(); } }
     class Both extends Older { renderHTML() { return super.renderHTML(); } }
     const render = async (Class) => (await CONFIG.ui.chat.renderMessage(new Class({})), calls);
     return [await render(Older), await render(Both)]`,
    [1, 1],
  );
  contract(
    "only a forced render opens one",
    "T application ApplicationV2#render",
    `${PLAIN} const app = new Plain();
     return [(await app.render()).rendered, (await app.render(true)).rendered, (await app.close()).rendered]`,
    [false, true, false],
  );
  contract(
    "options add up through the ancestors",
    "T application #_initializeApplicationOptions",
    `${PLAIN} class A extends Plain { static DEFAULT_OPTIONS = { classes: ["a"], tag: "form", position: { width: 1 } } }
     const { classes, tag, position } = new A({ classes: ["b"], tag: "aside", position: { height: 2 } }).options;
     return [classes.slice(-2), tag, position]`,
    [["a", "b"], "aside", { width: 1, height: 2 }],
  );
  contract(
    "the steps of a render and of closing come in order",
    "T application #_preRender to #_onClose",
    `${PLAIN} const [app, steps] = [new Plain(), []];
     for (const step of ["_preFirstRender", "_preRender", "_onFirstRender", "_onRender", "_postRender", "_preClose", "_onClose"])
       app[step] = () => void steps.push(step);
     await (await (await app.render(true)).render()).close();
     return steps.join(" ")`,
    "_preFirstRender _preRender _onFirstRender _onRender _postRender _preRender _onRender _postRender _preClose _onClose",
  );
  contract(
    "an error from _canRender becomes a warning",
    "T application #_canRender",
    `${PLAIN} const app = Object.assign(new Plain(), { _canRender() { throw new Error("Not now") } });
     return [(await app.render(true)).rendered, document.querySelector(".notification.warning").textContent]`,
    [false, "Not now"],
  );
  contract(
    "an action with no handler goes to _onClickAction",
    "T application #_onClickAction",
    `${PLAIN} const got = [];
     const app = await new Plain({ actions: { known: () => got.push("handler") } }).render(true);
     app._onClickAction = (_, target) => got.push(target.dataset.action);
     app.window.content.innerHTML = '<a data-action="known"></a><a data-action="other"></a>';
     for (const link of app.window.content.children) link.click();
     await app.close();
     return got`,
    ["handler", "other"],
  );
  contract(
    "a render can choose the tab",
    "T application RenderOptions.tab",
    `${SHEET} await sheet.render({ tab: "notes" });
     return [sheet.tabGroups.primary, sheet.element.querySelector(".tab.active").dataset.tab]`,
    ["notes", "notes"],
  );
  contract(
    "a render replaces only the parts that it names",
    "T handlebars-application PARTS",
    `${SHEET} const before = sheet.parts;
     await sheet.render({ parts: ["trunk"] });
     return ["trunk", "notes"].map((part) => sheet.parts[part] === before[part])`,
    [false, true],
  );
  contract(
    "a sheet is told what changed",
    "T document-sheet RenderOptions.renderContext",
    `${SHEET} let told;
     Hooks.once("renderTreeSheet", (app, element, context, { renderContext, renderData }) => (told = [renderContext, renderData.name]));
     await tree.update({ name: "Elm" });
     return () => told`,
    ["updateActor", "Elm"],
  );
  contract(
    "a submission takes extra data, and typed values",
    "T document-sheet #_prepareSubmitData; T form-data-extended",
    `${SHEET} sheet.form.elements["system.height"].value = "8";
     const typed = new foundry.applications.ux.FormDataExtended(sheet.form).object["system.height"];
     await sheet.submit({ updateData: { name: "Elm" } });
     return [typed, tree.system.height, tree.name]`,
    [8, 8, "Elm"],
  );
  contract(
    "a form's data leaves out disabled fields, and keeps read-only ones",
    "T form-data-extended Options",
    `const form = document.createElement("form");
     form.innerHTML = '<input name="a" value="1" disabled><input name="b" value="2" readonly>';
     return new foundry.applications.ux.FormDataExtended(form).object`,
    { b: "2" },
  );
  contract(
    "a dialog gives its button's action, its callback's result, or null",
    "T dialog DialogV2.wait",
    `${PLAIN} const buttons = [{ action: "a", label: "A" }, { action: "b", label: "B", callback: () => 0 }];
     const press = (action) => DialogV2.wait({ buttons, render: (_, { element }) => element.querySelector("[data-action=" + action + "]").click() });
     return [await press("a"), await press("b"), await press("close"), await refuses(() => new DialogV2({ buttons: [] }))]`,
    ["a", 0, null, true],
  );
  contract(
    "a dialog cleans text content, and not an element",
    "T dialog Configuration.content",
    `${PLAIN} const innerHTML = "<svg></svg>";
     const keeps = async (content) => {
       const dialog = await new DialogV2({ content, buttons: [{ action: "a", label: "A" }] }).render(true);
       const kept = dialog.element.querySelector("svg") !== null;
       await dialog.close();
       return kept;
     };
     return [await keeps(innerHTML), await keeps(Object.assign(document.createElement("div"), { innerHTML }))]`,
    [false, true],
  );
  contract(
    "a notification is cleaned HTML, with its values escaped",
    "T notifications NotifyOptions",
    `ui.notifications.info("<b>Bold</b><svg></svg>");
     ui.notifications.info("Hello {name}", { format: { name: "<i>" } });
     return [...document.querySelectorAll(".notification.info")].map(({ innerHTML }) => innerHTML)`,
    ["<b>Bold</b>", "Hello &lt;i&gt;"],
  );
  contract(
    "secrets are enriched only on request",
    "T text-editor EnrichmentOptions.secrets",
    `const { implementation } = foundry.applications.ux.TextEditor;
     const html = '<section class="secret">Gold</section>';
     return [await implementation.enrichHTML(html), (await implementation.enrichHTML(html, { secrets: true })) === html]`,
    ["", true],
  );
});

describe("keys", () => {
  for (const [html, taken] of [
    ["<form><button></button></form>", true],
    ["<button></button>", false],
    ['<form><button data-keyboard-focus="false"></button></form>', false],
    ['<input data-keyboard-focus="false">', false],
    ['<a tabindex="0" data-keyboard-focus></a>', true],
    ["<select></select>", true],
    ["<p contenteditable></p>", true],
  ] as const) {
    contract(
      `${html} ${taken ? "takes" : "leaves"} the keys`,
      "T keyboard-manager KeyboardManager#hasFocus",
      `const root = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML: '${html}' }));
       root.querySelector(":not(form)").focus();
       const { hasFocus } = game.keyboard;
       root.remove();
       return hasFocus`,
      taken,
    );
  }

  test("a binding is ignored after a click on a sheet's button [#7270]", async () => {
    const { gm } = shared;
    const sheet = await gm.openSheet(await gm.create("Actor", { name: "Tree", type: "tree" }));
    const dialogsAfterKey = async (): Promise<number> => {
      await gm.page.keyboard.press("p");
      await shared.world.settled();
      return gm.dialog.count();
    };
    await sheet.getByRole("button", { name: "Grow" }).focus();
    expect(await dialogsAfterKey()).toBe(0);
    await sheet.getByRole("button", { name: "Grow" }).blur();
    expect(await dialogsAfterKey()).toBe(1);
    await gm.dialog.getByLabel("Count").fill("3");
    await gm.click(gm.dialog.getByRole("button", { name: "Confirm" }));
    expect(gm.notifications.at(-1)?.text).toBe('{"count":3}');
  });
});

describe("helpers", () => {
  contract(
    "false stops Hooks.call, and not Hooks.callAll",
    "T hooks Hooks.call, .callAll, .once, .off",
    `const ran = [];
     Hooks.once("probe", () => void ran.push("once"));
     Hooks.on("probe", () => (ran.push("veto"), false));
     Hooks.on("probe", () => void ran.push("last"));
     Hooks.off("probe", Hooks.on("probe", () => void ran.push("gone")));
     return [Hooks.call("probe"), Hooks.callAll("probe"), ran]`,
    [false, true, ["once", "veto", "veto", "last"]],
  );
  contract(
    "text with no translation is kept, and formatted",
    "T localization #localize, #format, #getListFormatter",
    `const { i18n } = game;
     return [i18n.localize("ORCHARD.Grow"), i18n.format("{n} trees", { n: 2 }), i18n.getListFormatter().format(["a", "b"])]`,
    ["Grow", "2 trees", "a and b"],
  );
  contract(
    "a deep clone shares a Set, and not an array",
    "T helpers deepClone",
    `const original = { set: new Set(), list: [] };
     const { set, list } = foundry.utils.deepClone(original);
     return [set === original.set, list === original.list]`,
    [true, false],
  );
  contract(
    "objects expand and merge in place",
    "T helpers expandObject, mergeObject",
    `const original = foundry.utils.expandObject({ "a.b": 1 });
     foundry.utils.mergeObject(original, { "a.c": 2 });
     return original`,
    { a: { b: 1, c: 2 } },
  );
  contract(
    "escaped text stays text, and ids are 16 letters or digits",
    "T helpers escapeHTML, randomID",
    `const innerHTML = foundry.utils.escapeHTML("<b>&amp;");
     return [Object.assign(document.createElement("p"), { innerHTML }).textContent, foundry.utils.randomID()]`,
    ["<b>&amp;", expect.stringMatching(/^[A-Za-z0-9]{16}$/)],
  );
  contract(
    "a debounced function runs once, for its last call",
    "T helpers debounce",
    `const calls = [];
     [1, 2].forEach(foundry.utils.debounce((value) => calls.push(value), 1));
     return () => calls`,
    [2],
  );
  contract(
    "a module that is not installed is simply absent",
    "T game Game#modules",
    `return [game.modules.get("dice-so-nice"), game.dice3d]`,
    [undefined, undefined],
  );
});
