import { audio } from "./audio.js";
import { Collection } from "./collection.js";
import { request, socket } from "./connection.js";
import { storeRecord } from "./documents/broadcast.js";
import { WORLD_COLLECTIONS } from "./documents/kinds.js";
import { createCollection } from "./documents/world-collections.js";
import { i18n } from "./i18n.js";
import { keybindings, keyboard } from "./keybindings.js";
import { nue } from "./new-world.js";
import { addPack } from "./packs.js";
import { isPaused, togglePause } from "./pause.js";
import { settings } from "./settings.js";
import { strict } from "./strict.js";

/** `game` as it is during `init`: no users, documents or packs yet. */
export function createGame({ generation, packages: [manifest, ...modules], userId, worldTime }) {
  for (const key of ["permissions", "compendiumConfiguration"])
    settings.register("core", key, { scope: "world", type: Object, default: {} });
  const build = generation >= 14 ? 360 : 351;
  return strict("game", {
    release: strict("game.release", { generation, build }),
    version: `${generation}.${build}`,
    system: manifest,
    modules: new Collection(modules.map((module) => [module.id, { ...module, active: true }])),
    // Dice So Nice adds this, and is not installed.
    dice3d: undefined,
    clipboard: strict("game.clipboard", { copyPlainText: (text) => navigator.clipboard.writeText(text) }),
    audio,
    userId,
    ready: false,
    i18n: strict("game.i18n", i18n),
    keybindings: strict("game.keybindings", keybindings),
    keyboard: strict("game.keyboard", keyboard),
    nue: strict("game.nue", nue),
    settings: strict("game.settings", settings),
    socket: strict("game.socket", socket),
    time: strict("game.time", {
      worldTime,
      calendar: strict("game.time.calendar", {
        days: strict("game.time.calendar.days", {
          hoursPerDay: 24,
          minutesPerHour: 60,
          secondsPerMinute: 60,
        }),
      }),
      get serverTime() {
        return Date.now();
      },
      advance: (delta) => request("advanceTime", { delta }),
      set: (time) => request("setTime", { time }),
    }),
    togglePause,
    get paused() {
      return isPaused();
    },
    get user() {
      return game.users.get(userId);
    },
    get combat() {
      return game.combats.viewed;
    },
  });
}

export function loadDocuments({ records, packs }) {
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) game[name] = createCollection(type);
  game.packs = new Collection();
  packs.forEach(addPack);
  for (const type of Object.keys(WORLD_COLLECTIONS)) {
    for (const data of records[type] ?? []) storeRecord({ type, id: data._id, data });
  }
}
