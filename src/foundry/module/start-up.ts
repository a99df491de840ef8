// Fits the module into a world whose game system, and whose other modules, may not be what it was written for.
import { withoutShipTrails } from "../canvas/steering.ts";
import { withCards } from "../chat/message.ts";
import { t } from "../i18n.ts";
import { reasonOf } from "../tools/failure.ts";
import type { Check } from "../tools/system-check/check.ts";
import { withBattles, withEndings } from "../tracker/combat.ts";
import { withBattleControls } from "../tracker/tracker.ts";
import { offerActions } from "./actions/use.ts";
import { offerDeckFights } from "./deck/start-up.ts";
import { withDeckFights, withFallenHands } from "./deck/turns.ts";
import type { Guard } from "./hosts/adapter.ts";
import { hostAdapter } from "./hosts/index.ts";

type Class = { prototype: object };

/** The guards that threw as they were installed. */
const failures: { guard: string; reason: string }[] = [];

/** The classes that the module has extended, by their paths in `CONFIG`. */
const extended = new Map<string, Class>();

/** By its path in `CONFIG`, each class that the module extends: the guards that do so, and what `setUp` adds. */
const CLASSES: Record<string, { guards: Guard[]; extend?: (Base: never) => unknown }> = {
  "Actor.documentClass": { guards: ["actors", "shapes", "initiative"] },
  "Item.documentClass": { guards: ["items"] },
  "Combat.documentClass": {
    guards: ["combats"],
    extend: (Base) => withDeckFights(withEndings(withBattles(Base) as never) as never),
  },
  "Combatant.documentClass": { guards: ["combats"], extend: withFallenHands },
  "ChatMessage.documentClass": { guards: ["messages"], extend: withCards },
  "Token.documentClass": { guards: ["falling"], extend: withoutShipTrails },
  "ui.combat": { guards: [], extend: withBattleControls },
};
const CLASS_PATHS = Object.keys(CLASSES);

function configured(path: string): Class {
  return foundry.utils.getProperty(CONFIG, path) as Class;
}

/** Whether another module has put a class in place of ours that does not extend it. */
function isReplaced(path: string): boolean {
  const [ours, present] = [extended.get(path), configured(path)];
  return (
    !!ours && present !== ours && !Object.prototype.isPrototypeOf.call(ours.prototype, present.prototype)
  );
}

/** A guard that throws is noted and skipped, so that the others and the rest of the module still start. */
function installGuard(guard: string, install?: () => void): void {
  try {
    install?.();
  } catch (error) {
    console.warn(error);
    failures.push({ guard, reason: reasonOf(error) });
  }
}

/** Extends each class that another module's `init` has put in place of ours, as Midi-QOL does with the Combat's. */
function extendReplaced(): void {
  for (const [path, { guards, extend }] of Object.entries(CLASSES)) {
    if (!isReplaced(path)) continue;
    for (const guard of guards) installGuard(guard, hostAdapter().guards[guard]);
    if (extend) foundry.utils.setProperty(CONFIG, path, extend(configured(path) as never));
    extended.set(path, configured(path));
  }
}

function warnOfFailures(): void {
  if (!game.user.isGM || failures.length === 0) return;
  const parts = failures.map(({ guard }) => t(`Guest.Guard.${guard}`)).join(", ");
  const text = t("Guest.unguarded", { title: game.system.title, parts });
  ui.notifications?.warn(foundry.utils.escapeHTML(text), { permanent: true });
}

/** Installs the host's guards, runs `setUp`, and notes which classes they have extended. */
export function startInHost(setUp: () => void): void {
  const before = CLASS_PATHS.map(configured);
  for (const [guard, install] of Object.entries(hostAdapter().guards)) installGuard(guard, install);
  setUp();
  offerActions();
  offerDeckFights();
  for (const path of CLASS_PATHS)
    if (!before.includes(configured(path))) extended.set(path, configured(path));
  // This hook follows every module's `init`, and comes before any document is built.
  Hooks.once("i18nInit", extendReplaced);
  Hooks.once("ready", warnOfFailures);
}

function checkGuards(): string {
  const faults = failures.map(({ guard, reason }) =>
    t("Failure.at", { where: t(`Guest.Guard.${guard}`), reason }),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return t("Guest.Check.guarded");
}

function checkClasses(): string {
  const replaced = CLASS_PATHS.filter(isReplaced).map((path) => `CONFIG.${path}`);
  if (replaced.length > 0) throw new Error(t("Guest.Check.replaced", { classes: replaced.join(", ") }));
  return t("Guest.Check.inPlace");
}

export function startUpChecks(): Check[] {
  return [
    { name: t("Guest.Check.guards"), run: checkGuards },
    { name: t("Guest.Check.classes"), run: checkClasses },
  ];
}
