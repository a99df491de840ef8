import type { Schema } from "./fields.ts";

/** A data model whose stored data has one of the engine's own types. */
export abstract class Model<Stored> extends foundry.abstract.TypeDataModel<
  Schema,
  foundry.abstract.Document.Any
> {
  /** A plain copy, untouched by anything derived. */
  get stored(): Stored {
    return this.toObject() as Stored;
  }
}
