import { SYSTEM_ID } from "../../settings.ts";
import { say, template } from "../../words.ts";
import { abort } from "../failure.ts";
import { fetchSample, fetchText, PACK_SIZES, SAMPLES, TEMPLATES } from "../shipped.ts";
import { tryEach } from "./trial.ts";

/** Foundry leaves out of a pack whatever fails validation, so the documents are counted. */
export async function checkPacks(): Promise<string> {
  const packs = Object.entries(PACK_SIZES).map(([name, size]) => ({ id: `${SYSTEM_ID}.${name}`, size }));
  await tryEach(
    packs,
    ({ id }) => id,
    async ({ id, size }) => {
      const { length } = await (game.packs.get(id) ?? abort("noPack")).getDocuments();
      if (length < size) abort("shortPack", { length, size });
    },
  );
  const documents = packs.reduce((sum, { size }) => sum + size, 0);
  return say("SystemCheck.Seen.packs", { packs: packs.length, documents });
}

/** Foundry keeps a template once loaded, and parses it only when it is used. So each is read afresh here. */
export async function checkTemplates(): Promise<string> {
  await tryEach(TEMPLATES, String, async (name) => Handlebars.parse(await fetchText(template(name))));
  return say("SystemCheck.Seen.templates", { count: TEMPLATES.length });
}

export async function checkSamples(): Promise<string> {
  await tryEach(SAMPLES, String, fetchSample);
  return SAMPLES.join(", ");
}
