import { track } from "./activity.js";
import { played } from "./audio.js";
import { drawCalls, paint, tokenAt } from "./canvas/canvas.js";
import { fillTextures } from "./canvas/textures.js";
import { connect, request } from "./connection.js";
import { element } from "./data/inputs.js";
import { luck } from "./dice.js";
import { declaredTypes } from "./documents/schema.js";
import { connected } from "./documents/user.js";
import { createGame, loadDocuments } from "./game.js";
import * as gestures from "./gestures.js";
import { defineGlobals } from "./globals.js";
import { Hooks } from "./hooks.js";
import { loadLanguage, localizeDataModel } from "./i18n.js";
import { openInbox, receive } from "./inbox.js";
import { hearKey } from "./keybindings.js";
import { chatModeSetting, stored } from "./settings.js";

async function loadPackage({ kind, id, styles = [], esmodules = [] }) {
  const imports = styles.map(
    (style) =>
      `@import "${kind}s/${id}/${style.src ?? style}" layer(${style.layer ?? (kind === "system" ? kind : "modules")});`,
  );
  document.head.append(element("style", {}, imports.join("\n")));
  for (const path of esmodules)
    await import(/* @vite-ignore */ new URL(`${kind}s/${id}/${path}`, document.baseURI));
}

function localizeModels() {
  for (const documentName of ["Actor", "Item", "ChatMessage"]) {
    for (const type of declaredTypes(documentName))
      CONFIG[documentName].typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const Model of Object.values(CONFIG[documentName].dataModels)) localizeDataModel(Model);
  }
}

async function renderInterface() {
  for (const [name, Application] of Object.entries(CONFIG.ui)) ui[name] = new Application();
  await Promise.all(Object.keys(CONFIG.ui).map((name) => ui[name].render({ force: true })));
  for (const type of ["keydown", "keyup"]) window.addEventListener(type, hearKey);
}

async function boot() {
  connect(receive);
  const world = await request("join");
  document.body.classList.add(`theme-${world.theme}`);
  Object.assign(luck, world.luck);
  for (const [key, json] of Object.entries(world.settings)) stored.set(key, json);
  for (const userId of world.connected) connected.add(userId);
  defineGlobals(world.generation);
  globalThis.game = createGame(world);

  for (const manifest of world.packages) await loadPackage(manifest);
  Hooks.callAll("init");
  const { key, modes } = chatModeSetting();
  game.settings.register("core", key, { type: String, default: modes.public });
  game.settings.register("core", "photosensitiveMode", { type: Boolean, default: false });
  game.settings.register("core", "prototypeTokenOverrides", { scope: "world", type: Object, default: {} });
  for (const manifest of world.packages) await loadLanguage(manifest);
  localizeModels();
  Hooks.callAll("i18nInit");
  loadDocuments(world);
  Hooks.callAll("setup");
  await renderInterface();
  await game.scenes.active?.view();
  game.ready = true;
  openInbox();
  Hooks.callAll("ready");
}

/** The harness's way in. It is no part of Foundry. */
globalThis.double = {
  drawCalls,
  gestures,
  played,
  tokenAt,
  track,
  paint() {
    canvas.app.ticker.update();
    fillTextures();
    paint();
  },
};
globalThis.double.booted = track(boot());
