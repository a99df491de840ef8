import boarding from "../../lang/boarding.en.json";
import canvas from "../../lang/canvas.en.json";
import cards from "../../lang/cards.en.json";
import crew from "../../lang/crew.en.json";
import shared from "../../lang/en.json";
import galleon from "../../lang/galleon.en.json";
import sheets from "../../lang/sheets.en.json";
import shipyard from "../../lang/shipyard.en.json";
import skillBased from "../../lang/skill-based.en.json";
import tactics from "../../lang/tactics.en.json";

function merged(into: object, more: object): object {
  const all: Record<string, unknown> = { ...into };
  for (const [key, words] of Object.entries(more) as [string, unknown][]) {
    all[key] = typeof words === "object" && words ? merged(all[key] ?? {}, words) : words;
  }
  return all;
}

/** The one language file that the system ships. Foundry loads it itself, so only the other programs import this. */
export const ENGLISH = [sheets, cards, crew, canvas, skillBased, galleon, boarding, tactics, shipyard].reduce(
  merged,
  shared,
) as typeof shared;
