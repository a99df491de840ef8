import { groupsBy } from "../../engine/plain-data.ts";
import { joined, type Translate } from "../i18n.ts";
import type { Line, Section, Verdict } from "./line.ts";

function lineText(
  { text, note, dice = [], modifiers = [], total, verdict, details = [] }: Line,
  indent: string,
): string[] {
  const sum = [
    ...dice.map(({ sides, face }) => `d${sides}:${face}`),
    ...modifiers.map(({ label, value }) => `${value} ${label}`.trim()),
    ...(total === undefined ? [] : [`= ${total}`]),
  ];
  const own = indent + joined([text, sum.join(" "), verdict?.text, note]);
  return [own, ...details.flatMap((detail) => lineText(detail, `${indent}  `))];
}

/** A card as lines of plain text. */
export function cardText(sections: readonly Section[]): string[] {
  return sections.flatMap(({ title, subtitle, verdict, lines }) => [
    ...(title ? [joined([title, subtitle, verdict?.text])] : []),
    ...lines.flatMap((line) => lineText(line, title ? "  " : "")),
  ]);
}

/** One turn of a digest in a line: how its attacks went, and anything grave. */
export function digestLine(
  t: Translate,
  sections: readonly Section[],
): { verdicts: Verdict[]; quiet: string } {
  const verdicts = sections
    .flatMap(({ verdict, lines }) => [
      verdict,
      ...lines.map((line) => line.verdict?.tone === "grave" && line.verdict),
    ])
    .filter((verdict) => !!verdict)
    .map(({ tone, text, of }) => ({ tone, text: of ? t("Digest.of", { ship: of, verdict: text }) : text }));
  const counts = [...groupsBy(verdicts, ({ text }) => text)].map(([text, alike]) => ({
    tone: alike[0].tone,
    text: alike.length > 1 ? t("Digest.times", { count: alike.length, verdict: text }) : text,
  }));
  return { verdicts: counts, quiet: counts.length > 0 ? "" : t("Digest.quiet") };
}
