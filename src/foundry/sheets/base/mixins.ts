// The base classes of every window. All are updated in place, and sheets save each field as it is committed.
import type { ActorSheet, Application, DocumentSheet } from "./foundry-classes.ts";
import { updatedInPlace } from "./in-place.ts";
import { savingEachField } from "./saving.ts";

const { api, sheets } = foundry.applications;

const withHandlebars = api.HandlebarsApplicationMixin as (base: unknown) => typeof Application;

function sheetFrom(base: unknown): unknown {
  return savingEachField(updatedInPlace(withHandlebars(base)) as typeof DocumentSheet);
}

export const HandlebarsApplication = updatedInPlace(withHandlebars(api.ApplicationV2));
export const HandlebarsActorSheet = sheetFrom(sheets.ActorSheetV2) as typeof ActorSheet;
export const HandlebarsItemSheet = sheetFrom(sheets.ItemSheetV2) as typeof DocumentSheet;
