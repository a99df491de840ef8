import { sumBy } from "es-toolkit";
import { DOCUMENT_FIELDS } from "../../data/documents.ts";
import { host } from "../../host.ts";
import { t, template } from "../../i18n.ts";
import { fetchSample, fetchText, PACK_SIZES, SAMPLES, TEMPLATES } from "../build-info.ts";
import type { CatalogDocument } from "../catalog.ts";
import { failWith } from "../failure.ts";
import { tryEach } from "./check.ts";
import type { DocumentBatch } from "./document-batch.ts";

/** Foundry leaves out of a pack whatever fails validation, so the documents are counted. */
export async function checkPacks(): Promise<string> {
  const packs = Object.entries(PACK_SIZES).map(([name, size]) => ({ id: host.packId(name), size }));
  await tryEach(
    packs,
    ({ id }) => id,
    async ({ id, size }) => {
      const { length } = await (game.packs.get(id) ?? failWith("noPack")).getDocuments();
      if (length < size) failWith("shortPack", { length, size });
    },
  );
  const documents = sumBy(packs, ({ size }) => size);
  return t("SystemCheck.Seen.packs", { packs: packs.length, documents });
}

/** Foundry keeps a template once loaded, and parses it only when it is used. So each is read afresh here. */
export async function checkTemplates(): Promise<string> {
  await tryEach(TEMPLATES, String, async (name) => Handlebars.parse(await fetchText(template(name))));
  return t("SystemCheck.Seen.templates", { count: TEMPLATES.length });
}

export async function checkSamples(): Promise<string> {
  await tryEach(SAMPLES, String, fetchSample);
  return SAMPLES.join(", ");
}

export async function openAndClose(document: CatalogDocument): Promise<void> {
  const { sheet } = document;
  try {
    await sheet?.render({ force: true } as never);
    if (!sheet?.rendered) failWith("noSheet");
  } finally {
    await sheet?.close({ animate: false } as never);
  }
}

/** A new document of each of our types, as the sidebar's button would make it. */
export async function checkSheets(batch: DocumentBatch): Promise<string> {
  const name = t("SystemCheck.title");
  const blanks = (types: object): object[] =>
    Object.keys(types).map((type) => ({ name, type: host.typeName(type) }));
  const made: CatalogDocument[] = [
    ...(await batch.makeAll(Actor, blanks(DOCUMENT_FIELDS.Actor))),
    ...(await batch.makeAll(Item, blanks(DOCUMENT_FIELDS.Item))),
  ];
  await tryEach(made, ({ type }) => type, openAndClose);
  return made.map(({ type }) => type).join(", ");
}
