import { say } from "../../words.ts";
import { abort } from "../failure.ts";
import type { Holding } from "../holdings.ts";
import type { Props } from "../props.ts";
import { tryEach } from "./trial.ts";

export async function openAndClose(document: Holding): Promise<void> {
  const { sheet } = document;
  try {
    await sheet?.render({ force: true } as never);
    if (!sheet?.rendered) abort("noSheet");
  } finally {
    await sheet?.close({ animate: false } as never);
  }
}

/** A new document of every type that has a data model, as the sidebar's button would make it. */
export async function checkSheets(props: Props): Promise<string> {
  const name = say("SystemCheck.title");
  const blanks = (models: object): object[] => Object.keys(models).map((type) => ({ name, type }));
  const made: Holding[] = [
    ...(await props.makeAll(Actor, blanks(CONFIG.Actor.dataModels))),
    ...(await props.makeAll(Item, blanks(CONFIG.Item.dataModels))),
  ];
  await tryEach(made, ({ type }) => type, openAndClose);
  return made.map(({ type }) => type).join(", ");
}
