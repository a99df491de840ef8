/** Where each kind of top-level document lives on `game`, in the order that the world is prepared. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

export const worldCollection = (type) =>
  Object.hasOwn(WORLD_COLLECTIONS, type) ? game[WORLD_COLLECTIONS[type]] : undefined;

export const getDocumentClass = (type) => CONFIG[type].documentClass;
