import { SettingsConfig } from "./applications/settings-config.js";
import { TokenHUD } from "./applications/hud.js";
import { getDocumentClass } from "./documents/kinds.js";
import { Hooks } from "./hooks.js";
import { chatModeSetting } from "./settings.js";
import { fromUuid, fromUuidSync } from "./uuid.js";

// What a user does with the mouse on the canvas or in the sidebar, as the calls that Foundry makes for it.

function placeable(uuid) {
  const token = fromUuidSync(uuid)?.object;
  if (!token?.isVisible) throw new Error(`${game.user.name} cannot see the token ${uuid}.`);
  return token;
}

function topLeftAt(token, offset) {
  const { x, y } = token.parent.grid.getCenterPoint(offset);
  const centre = token.getCenterPoint({ x: 0, y: 0 });
  return { x: Math.round(x - centre.x), y: Math.round(y - centre.y) };
}

async function dragData(uuid) {
  return (await fromUuid(uuid)).toDragData();
}

export function packEntry(pack, name) {
  const names = [pack, `${pack}-${game.system.id.toLowerCase()}`];
  const entry = game.packs.find(({ metadata }) => names.includes(metadata.name)).index.getName(name);
  if (!entry) throw new Error(`The pack ${pack} holds no "${name}".`);
  return entry.uuid;
}

export async function create(type, data) {
  return (await getDocumentClass(type).create(data)).uuid;
}

export async function update(uuid, changes) {
  await (await fromUuid(uuid)).update(changes, { byTest: true });
}

export async function remove(uuid) {
  await (await fromUuid(uuid)).delete();
}

export async function source(uuid) {
  return (await fromUuid(uuid))?.toObject() ?? null;
}

export async function importEntry(uuid) {
  const document = await fromUuid(uuid);
  const collection = foundry.utils.parseUuid(document.documentName).collection;
  return (await collection.importFromCompendium(game.packs.get(document.pack), document.id)).uuid;
}

export async function placeActor(uuid, offset, changes) {
  const actor = fromUuidSync(uuid.startsWith("Compendium.") ? await importEntry(uuid) : uuid);
  const token = await actor.getTokenDocument(changes, { parent: canvas.scene });
  token.updateSource(topLeftAt(token, offset));
  const created = await token.constructor.create(token, { parent: canvas.scene });
  return { token: created.uuid, actor: created.actor.uuid };
}

export async function dragToken(uuid, offset, method) {
  const token = placeable(uuid);
  if (!token.control()) throw new Error(`${game.user.name} cannot move the token ${uuid}.`);
  if (game.paused && !game.user.isGM) return ui.notifications.warn("The game is paused.");
  await token.document.update(topLeftAt(token.document, offset), { movement: { [token.id]: { method } } });
}

export function tokenPlace(uuid) {
  const token = fromUuidSync(uuid);
  return {
    ...token.parent.grid.getOffset(token.getCenterPoint(token._source)),
    rotation: token._source.rotation,
  };
}

export function select(uuids) {
  canvas.tokens.releaseAll();
  for (const uuid of uuids) placeable(uuid).control({ releaseOthers: false });
}

export function target(uuids) {
  for (const token of game.user.targets) token.setTarget(false);
  for (const uuid of uuids) placeable(uuid).setTarget(true, { releaseOthers: false });
}

export function hover(uuid, hovered) {
  const token = Object.assign(placeable(uuid), { hover: hovered });
  token.renderFlags.set({ refreshState: true });
  Hooks.callAll("hoverToken", token, hovered);
}

export async function toggleCombat(uuids) {
  const tokens = uuids.map((uuid) => placeable(uuid).document);
  const combat =
    game.combat ?? (await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true }));
  const { true: leaving = [], false: joining = [] } = Object.groupBy(tokens, (token) => token.inCombat);
  const entry = ({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden });
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    leaving.map((token) => token.combatant.id),
  );
  await combat.createEmbeddedDocuments("Combatant", joining.map(entry));
  return combat.uuid;
}

export async function openSheet(uuid) {
  const document = await fromUuid(uuid);
  const { sheet } = document.documentName === "Token" ? document.actor : document;
  return (await sheet.render({ force: true })).id;
}

export async function openHud(uuid) {
  return (await new TokenHUD().bind(placeable(uuid))).id;
}

export async function openMenu(key) {
  const menu = game.settings.menus.get(key);
  if (!menu || (menu.restricted && !game.user.isGM)) throw new Error(`${game.user.name} has no menu ${key}.`);
  return (await new menu.type().render(true)).id;
}

export async function openSettings() {
  return (await new SettingsConfig().render({ force: true })).id;
}

export async function popOut(messageId) {
  const message = game.messages.get(messageId, { strict: true });
  return (await new foundry.applications.sidebar.apps.ChatPopout({ message }).render({ force: true })).id;
}

/** The drag data that the page gives for the draggable element around a node. */
export function pickUp(_, node) {
  const dataTransfer = new DataTransfer();
  node.closest("[draggable=true]").dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
  return JSON.parse(dataTransfer.getData("text/plain"));
}

export async function drop(uuid, node) {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(await dragData(uuid)));
  node.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

export function dragToHotbar(slot, node) {
  Hooks.call("hotbarDrop", {}, pickUp(null, node), slot);
}

/** Presses a button among a layer's tools. Foundry gathers them with the hook, as records since v13. */
export function pressTool(layer, title) {
  const controls = { [layer]: { name: layer, tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tool = Object.values(controls[layer].tools).find((one) => game.i18n.localize(one.title) === title);
  tool?.onChange(new Event("click"), true);
  return tool !== undefined;
}

export function pressHotbar(slot) {
  game.macros.get(game.user.hotbar[slot], { strict: true }).execute();
}

export async function setSetting(namespace, key, value) {
  await game.settings.set(namespace, key, value);
}

export async function setRollMode(mode) {
  const { key, modes } = chatModeSetting();
  await game.settings.set("core", key, modes[mode]);
}

export async function viewScene(uuid) {
  await fromUuidSync(uuid).view();
}
