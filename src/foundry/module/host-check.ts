// Tells the GM how well the module knows its host.
import { t } from "../i18n.ts";
import { setting, store } from "../settings.ts";
import type { Check, Skipped } from "../tools/system-check/check.ts";
import { hostReadings } from "./crew/figures.ts";
import { hostAdapter } from "./hosts/index.ts";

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

/** Reads one character of each type, and lists each path with what it held. */
function checkPaths(): string | Skipped {
  const people = hostAdapter().personTypes.flatMap(
    (type) => game.actors.find((one) => (one.type as string) === type) ?? [],
  );
  if (people.length === 0) return { skipped: t("Guest.Check.nobody") };
  const readings = people.flatMap((person) =>
    hostReadings(person).map((reading) => ({ ...reading, name: person.name })),
  );
  const lines = readings.map(({ name, path, value }) =>
    t("Guest.Check.path", { name, path, value: value ?? t("Guest.Check.absent") }),
  );
  if (readings.some(({ value }) => value === null)) throw new Error(lines.join("\n"));
  return lines.join("\n");
}

export function hostChecks(): Check[] {
  return [
    { name: t("Guest.Check.host"), run: checkVersion },
    { name: t("Guest.Check.paths"), run: checkPaths },
  ];
}
