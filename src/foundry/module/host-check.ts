// Tells the GM how well the module knows its host.
import { uniq } from "es-toolkit";
import { t } from "../i18n.ts";
import { setting, store } from "../settings.ts";
import { everyVessel } from "../store/actors.ts";
import type { Check, DocumentMaker, Skipped } from "../tools/system-check/check.ts";
import { actionsCheck } from "./actions/read.ts";
import { checkSpell } from "./actions/spell-check.ts";
import { guestFigures, hostReadings } from "./crew/figures.ts";
import { originalOf } from "./crew/forms.ts";
import { guestsAboard } from "./crew/guest-crew.ts";
import type { Reading } from "./hosts/adapter.ts";
import { hostAdapter } from "./hosts/index.ts";
import { startUpChecks } from "./start-up.ts";

function isKnownVersion(): boolean {
  return hostAdapter().versions.includes(Number.parseInt(game.system.version));
}

/** Once for each version of the host. */
export function warnOfUnknownHost(): void {
  const { title, version } = game.system;
  if (!game.user.isActiveGM || isKnownVersion() || setting("hostVersion") === version) return;
  ui.notifications?.warn(foundry.utils.escapeHTML(t("Guest.unknownHost", { title, version })), {
    permanent: true,
  });
  void store("hostVersion", version);
}

function checkVersion(): string {
  const { id, title, version } = game.system;
  return t(isKnownVersion() ? "Guest.Check.known" : "Guest.Check.unknown", { id, title, version });
}

function everyoneAboard(): Actor.Implementation[] {
  return everyVessel().flatMap(guestsAboard);
}

/** One character of each type, from among those aboard a ship if any is. */
function samplesAmong(aboard: Actor.Implementation[]): Actor.Implementation[] {
  const people = [...aboard, ...game.actors];
  return hostAdapter().personTypes.flatMap(
    (type) => people.find((one) => (one.type as string) === type) ?? [],
  );
}

/** The paths that a figure needs, and that hold nothing. */
function faultsOf(person: Actor.Implementation): Reading[] {
  const figures = guestFigures(originalOf(person)).filter(({ origin }) => origin === "missing");
  return [
    ...hostReadings(person).filter(({ value }) => value === null),
    ...figures.map(({ detail }) => ({ path: detail, value: null })),
  ];
}

function linesOf({ name }: Actor.Implementation, readings: Reading[]): string[] {
  return readings.map(({ path, value }) =>
    t("Guest.Check.path", { name, path, value: value ?? t("Guest.Check.absent") }),
  );
}

/** Lists what is missing of anyone aboard, and then every path of the samples with what it held. */
function checkPaths(): string | Skipped {
  const aboard = everyoneAboard();
  const samples = samplesAmong(aboard);
  if (samples.length === 0) return { skipped: t("Guest.Check.nobody") };
  const faults = [...aboard, ...samples].flatMap((person) => linesOf(person, faultsOf(person)));
  const lines = samples.flatMap((person) => {
    const skills = hostAdapter().skills(person);
    return linesOf(person, [
      ...hostReadings(person),
      ...skills.flatMap(({ bonus, ranks }) => [bonus, ranks]),
    ]);
  });
  const report = uniq([...faults, ...lines]).join("\n");
  if (faults.length > 0) throw new Error(report);
  return report;
}

export function hostChecks(batch: DocumentMaker): Check[] {
  return [
    { name: t("Guest.Check.host"), run: checkVersion },
    ...startUpChecks(),
    { name: t("Guest.Check.paths"), run: checkPaths },
    actionsCheck(everyoneAboard),
    { name: t("Guest.Check.spell"), run: () => checkSpell(batch, everyoneAboard()) },
  ];
}
