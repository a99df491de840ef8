import { joined } from "../i18n.ts";
import type { Line, Section } from "./line.ts";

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
