// Keeps the article that follows a stat block from giving figures, weapons or ships of its own.
import { type FigureField, isFigure } from "./labels.ts";
import { isTitle, type Phrase } from "./phrases.ts";
import { endsSentence, headsRefits, headsSection } from "./prose.ts";
import { opensWithWeapon } from "./weapon-words.ts";

/** The phrases from one sentence, heading or name to the next. */
interface Run {
  phrases: Phrase[];
  /** The figures that it gives in few words. */
  fields: Set<FigureField | null>;
  /** It opens with what could be a ship's name. */
  titled: boolean;
}

/** What has been read of the present ship. */
interface Progress {
  given: Set<FigureField | null>;
  inArticle: boolean;
  underRefits: boolean;
}

function isHeading({ field, label, value }: Phrase): boolean {
  return field === null ? headsSection(value) : field === "aside" && headsSection(label);
}

function isName(phrase: Phrase): boolean {
  return phrase.field === "name" || (isTitle(phrase) && (phrase.afterGap || phrase.heading));
}

function runsOf(phrases: readonly Phrase[]): Run[] {
  const runs: Run[] = [];
  for (const phrase of phrases) {
    const titled = isName(phrase) || isTitle(phrase);
    let run = runs.at(-1);
    // A name with no gap above it still parts a block from the prose before.
    const breaks = isName(phrase) || isHeading(phrase) || (phrase.prose && phrase.field === null);
    const restates = phrase.afterGap && !!run?.fields.has(phrase.field);
    if (!run || breaks || restates || (titled && run.fields.size === 0))
      runs.push((run = { phrases: [], fields: new Set(), titled }));
    run.phrases.push(phrase);
    if (isFigure(phrase.field) && !phrase.prose) run.fields.add(phrase.field);
  }
  return runs;
}

function hasSize({ fields }: Run): boolean {
  return fields.has("tons") || fields.has("hull");
}

function isFull(run: Run): boolean {
  const { fields } = run;
  return (hasSize(run) && fields.size >= 3) || (fields.has("tons") && fields.has("hull"));
}

/** Whether a run is a stat block. It takes more to be one among a ship's refits, which restate a few figures. */
function isBlock(run: Run, { given, inArticle, underRefits }: Progress, firstFull: Run | undefined): boolean {
  const { fields, titled } = run;
  if (fields.size === 0) return false;
  if (isFull(run)) return true;
  // An introduction may mention a figure that the block then gives.
  if (given.size === 0) return hasSize(run) || ![...fields].every((field) => firstFull?.fields.has(field));
  if (underRefits) return false;
  return (
    fields.size >= 4 || (titled && hasSize(run)) || ((titled || !inArticle) && fields.size >= given.size)
  );
}

function repeats({ fields }: Run, { given }: Progress): boolean {
  return [...fields].some((field) => given.has(field));
}

/** Whether a run goes on with a block that a sentence or a heading broke into. */
function fillsGaps(run: Run, progress: Progress): boolean {
  const { given, inArticle, underRefits } = progress;
  return given.size > 0 && !underRefits && !(inArticle && run.titled) && !repeats(run, progress);
}

function demote(phrase: Phrase): void {
  if (phrase.field !== null) phrase.field = "aside";
}

/** A sentence after a label gives a figure only inside a block that gives it nowhere else. */
function accept({ phrases, fields }: Run, { given }: Progress, isInBlock: boolean): void {
  for (const field of fields) given.add(field);
  for (const phrase of phrases) {
    if (phrase.prose && (!isInBlock || given.has(phrase.field))) demote(phrase);
    const isLoose = phrase.field === null || phrase.field === "aside";
    const isTerse = !phrase.prose && !endsSentence(phrase.value);
    if (isInBlock && isLoose && isTerse && opensWithWeapon(phrase.value)) phrase.passedOver = true;
  }
}

/** A lone figure is the article's own business, but weapons, a size or several figures may have been meant. */
function reject(run: Run): void {
  const matters = hasSize(run) || run.fields.size > 1 || run.fields.has("weapons");
  for (const phrase of run.phrases) {
    phrase.passedOver ||= matters && isFigure(phrase.field) && !phrase.prose;
    demote(phrase);
  }
}

/** Turns each labelled phrase that belongs to an article into an aside. */
export function setArticlesAside(phrases: readonly Phrase[]): void {
  const runs = runsOf(phrases);
  const firstFull = runs.find(isFull);
  let progress: Progress = { given: new Set(), inArticle: false, underRefits: false };
  /** A name that prose parts from its figures. It stands only if a block with no name of its own comes next. */
  let waiting: Phrase | undefined;
  for (const run of runs) {
    const [first] = run.phrases;
    if (!first) continue;
    if (isHeading(first)) progress.underRefits = headsRefits(first.value);
    if (first.prose) progress.inArticle = true;
    if (isName(first)) waiting = first.field === "name" && !first.prose ? first : undefined;
    if (isBlock(run, progress, firstFull)) {
      const given = repeats(run, progress) ? new Set<FigureField | null>() : progress.given;
      progress = { given, inArticle: false, underRefits: false };
      if (waiting) waiting.field = "name";
      waiting = undefined;
      accept(run, progress, true);
    } else if (fillsGaps(run, progress)) {
      if (first.field === "name") demote(first);
      accept(run, progress, false);
    } else reject(run);
  }
}
