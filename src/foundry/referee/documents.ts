// The referee's access to whole documents, and the list of the operations that it can be asked for.
import type { DocumentStore } from "../../referee/ports.ts";
import { withPrizeKept } from "../campaign/prizes.ts";
import { LINK_SHIP } from "../crew/linking.ts";
import { host } from "../host.ts";
import { createAndUpdate, deleteDocuments } from "../store/documents.ts";
import { undoingDocuments } from "../store/undo-documents.ts";
import { REMOVE_FIELD, SCATTER_FIELD } from "../terrain/field.ts";
import { SET_UP_BATTLE } from "../tools/quick-start/sample-setup.ts";
import { END_BATTLE } from "../tracker/ending.ts";

const OPERATIONS = [END_BATTLE, LINK_SHIP, REMOVE_FIELD, SCATTER_FIELD, SET_UP_BATTLE];

export const WORLD_DOCUMENTS: DocumentStore = {
  operations: () => [...OPERATIONS, ...(host.operations ?? [])],
  complete: withPrizeKept,
  undoing: undoingDocuments,
  createAndUpdate,
  delete: deleteDocuments,
};
