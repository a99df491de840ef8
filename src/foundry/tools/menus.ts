// The buttons and menus that open the tools. Each window is fetched when it is first opened.
import { refusal } from "../../engine/refusal.ts";
import { downloadOrWarn } from "../download.ts";
import { host } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { setting, store } from "../settings.ts";
import { reasonOf } from "./failure.ts";
import { answerPings } from "./system-check/socket.ts";
import type { ToolWindow } from "./window.ts";

interface Tool {
  icon: string;
  gmOnly: boolean;
  inDirectory: boolean;
  load(): Promise<(new (options: object) => ToolWindow) | undefined>;
}

const TOOLS = {
  Browser: {
    icon: "fa-solid fa-compass",
    gmOnly: false,
    inDirectory: true,
    load: async () => (await downloadOrWarn(() => import("./browser/window.ts")))?.Browser,
  },
  Importer: {
    icon: "fa-solid fa-file-import",
    gmOnly: true,
    inDirectory: true,
    load: async () => (await downloadOrWarn(() => import("./importer/window.ts")))?.Importer,
  },
  EncounterBuilder: {
    icon: "fa-solid fa-scale-balanced",
    gmOnly: true,
    inDirectory: true,
    load: async () => (await downloadOrWarn(() => import("./encounter.ts")))?.EncounterWindow,
  },
  QuickStart: {
    icon: "fa-solid fa-flag",
    gmOnly: true,
    inDirectory: true,
    load: async () => (await downloadOrWarn(() => import("./quick-start/window.ts")))?.QuickStart,
  },
  SystemCheck: {
    icon: "fa-solid fa-stethoscope",
    gmOnly: true,
    inDirectory: false,
    load: async () => (await downloadOrWarn(() => import("./system-check/window.ts")))?.SystemCheck,
  },
} satisfies Record<string, Tool>;

type Name = keyof typeof TOOLS;
const NAMES = Object.keys(TOOLS) as Name[];

export async function openTool(name: Name): Promise<ToolWindow | null> {
  const { icon, load } = TOOLS[name];
  const id = `${host.id}-${name}`;
  try {
    const Window = await load();
    if (!Window) return null;
    const open = foundry.applications.instances.get(id) as ToolWindow | undefined;
    const window = { icon, title: `WILDSPACE.${name}.title` };
    return await (open ?? new Window({ id, window })).render({ force: true });
  } catch (error) {
    warn(refusal("Shipyard.notOpened", { title: t(`${name}.title`), reason: reasonOf(error) }));
    return null;
  }
}

function registerMenu(name: Name): void {
  const { icon, gmOnly } = TOOLS[name];
  // A menu must be given a class at once, so this one opens the real window.
  class LazyMenu extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      return openTool(name) as Promise<never>;
    }
  }
  game.settings.registerMenu(host.id, name, {
    name: `WILDSPACE.${name}.title`,
    label: `WILDSPACE.${name}.button`,
    hint: `WILDSPACE.${name}.hint`,
    icon,
    type: LazyMenu,
    restricted: gmOnly,
  });
}

function addButtons(_directory: unknown, element: HTMLElement): void {
  const page = element.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "ws-entrances action-buttons flexrow" });
  for (const name of NAMES) {
    const { icon, gmOnly, inDirectory } = TOOLS[name];
    if (!inDirectory || (gmOnly && !game.user.isGM)) continue;
    const button = Object.assign(page.createElement("button"), { type: "button" });
    const picture = Object.assign(page.createElement("i"), { className: icon, inert: true });
    button.append(picture, t(`${name}.button`));
    button.addEventListener("click", () => void openTool(name));
    row.append(button);
  }
  element.querySelector(".ws-entrances")?.remove();
  element.querySelector(".header-actions")?.after(row);
}

async function greet(): Promise<void> {
  if (game.user.isActiveGM && !setting("welcomed") && (await openTool("QuickStart")))
    await store("welcomed", true);
}

/** The buttons and menus that load the tools. */
export function registerTools(): void {
  NAMES.forEach(registerMenu);
  Hooks.on("renderActorDirectory", addButtons);
  Hooks.once("ready", () => {
    answerPings();
    void greet();
  });
}
