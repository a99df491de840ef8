// All that Foundry loads of the shipyard at start. Each window is fetched when it is first opened.
import { refusal } from "../../battle/refusal.ts";
import { setting, store, SYSTEM_ID } from "../settings.ts";
import { say, warn } from "../words.ts";
import { answerHails } from "./check/hails.ts";
import { reasonOf } from "./failure.ts";
import type { YardWindow } from "./window.ts";

interface Entrance {
  icon: string;
  gmOnly: boolean;
  inDirectory: boolean;
  load(): Promise<new (options: object) => YardWindow>;
}

const ENTRANCES = {
  Browser: {
    icon: "fa-solid fa-compass",
    gmOnly: false,
    inDirectory: true,
    load: async () => (await import("./browser.ts")).Browser,
  },
  Importer: {
    icon: "fa-solid fa-file-import",
    gmOnly: true,
    inDirectory: true,
    load: async () => (await import("./importer.ts")).Importer,
  },
  QuickStart: {
    icon: "fa-solid fa-flag",
    gmOnly: true,
    inDirectory: true,
    load: async () => (await import("./quick-start.ts")).QuickStart,
  },
  SystemCheck: {
    icon: "fa-solid fa-stethoscope",
    gmOnly: true,
    inDirectory: false,
    load: async () => (await import("./system-check.ts")).SystemCheck,
  },
} satisfies Record<string, Entrance>;

type Name = keyof typeof ENTRANCES;
const NAMES = Object.keys(ENTRANCES) as Name[];

async function enter(name: Name): Promise<YardWindow | null> {
  const { icon, load } = ENTRANCES[name];
  const id = `${SYSTEM_ID}-${name}`;
  try {
    const Window = await load();
    const open = foundry.applications.instances.get(id) as YardWindow | undefined;
    const window = { icon, title: `WILDSPACE.${name}.title` };
    return await (open ?? new Window({ id, window })).render({ force: true });
  } catch (error) {
    warn(refusal("Shipyard.notOpened", { title: say(`${name}.title`), reason: reasonOf(error) }));
    return null;
  }
}

function registerMenu(name: Name): void {
  const { icon, gmOnly } = ENTRANCES[name];
  // A menu must be given a class at once, so this one stands in until the window is wanted.
  class Door extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      return enter(name) as Promise<never>;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, name, {
    name: `WILDSPACE.${name}.title`,
    label: `WILDSPACE.${name}.button`,
    hint: `WILDSPACE.${name}.hint`,
    icon,
    type: Door,
    restricted: gmOnly,
  });
}

function addButtons(_directory: unknown, element: HTMLElement): void {
  const page = element.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "ws-entrances action-buttons flexrow" });
  for (const name of NAMES) {
    const { icon, gmOnly, inDirectory } = ENTRANCES[name];
    if (!inDirectory || (gmOnly && !game.user.isGM)) continue;
    const button = Object.assign(page.createElement("button"), { type: "button" });
    const picture = Object.assign(page.createElement("i"), { className: icon, inert: true });
    button.append(picture, say(`${name}.button`));
    button.addEventListener("click", () => void enter(name));
    row.append(button);
  }
  element.querySelector(".ws-entrances")?.remove();
  element.querySelector(".header-actions")?.after(row);
}

async function greet(): Promise<void> {
  if (game.user.isActiveGM && !setting("welcomed") && (await enter("QuickStart")))
    await store("welcomed", true);
}

/** The buttons and menus that load the browser, the importer, the quick start and the system check. */
export function openEntrances(): void {
  NAMES.forEach(registerMenu);
  Hooks.on("renderActorDirectory", addButtons);
  Hooks.once("ready", () => {
    answerHails();
    void greet();
  });
}
