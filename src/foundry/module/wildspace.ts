// The entry of the add-on module, in a world that another game system owns.
import { refusal } from "../../engine/refusal.ts";
import { type Host, ownType, useHost } from "../host.ts";
import { warn } from "../i18n.ts";
import { registerBars, setUp } from "../setup.ts";
import { keepCombatsApart } from "./combats.ts";
import { offerConversion } from "./conversion.ts";
import { enlist } from "./crew/enlisting.ts";
import { originalOf } from "./crew/forms.ts";
import { GUEST_CREW } from "./crew/guest-crew.ts";
import { lacksFigures, offerPosts, openPost } from "./crew/post-buttons.ts";
import { dueDeathSave, keepTimeAboard } from "./crew/turns.ts";
import { BEGIN_DECK_FIGHT, END_DECK_FIGHT, FOLLOW_DECK_FIGHT } from "./deck/operations.ts";
import { DECK_FIGHTS, endDeckFight } from "./deck/panel.ts";
import { watchHolds } from "./hold-hooks.ts";
import { hostChecks, warnOfUnknownHost } from "./host-check.ts";
import { hostAdapter } from "./hosts/index.ts";
import { SPLIT_COMBAT, splitMixedCombats } from "./mixed-combats.ts";
import { MAKE_CREATURE } from "./monsters/making.ts";
import { offerCreatures } from "./monsters/offer.ts";
import { followOwnSheets, OWN_SHEETS } from "./monsters/own-sheet.ts";
import { startInHost } from "./start-up.ts";
import { FLAG_STATE } from "./turn-state.ts";

const ID = "wildspace-ships";

function moduleHost(): Host {
  const manifest = game.modules.get(ID) as unknown as Host["manifest"];
  return {
    id: ID,
    channel: `module.${ID}`,
    manifest,
    typeName: (type) => `${ID}.${type}`,
    // A compendium of Actors or Items loads under one system only, so each host has its own.
    packId: (name) =>
      [`${ID}.${name}-${game.system.id.toLowerCase()}`].find((id) => game.packs.has(id)) ?? `${ID}.${name}`,
    publish: (api) => Object.assign(manifest, { api }),
    apiPath: `game.modules.get("${ID}").api`,
    turnState: FLAG_STATE,
    crew: { ...GUEST_CREW, dueRoll: dueDeathSave, enlist, openPost, lacksFigures, originalOf },
    goods: hostAdapter().goods,
    ownSheets: OWN_SHEETS,
    deckFights: DECK_FIGHTS,
    operations: [BEGIN_DECK_FIGHT, FOLLOW_DECK_FIGHT, END_DECK_FIGHT, SPLIT_COMBAT, MAKE_CREATURE],
    endCombat: endDeckFight,
    checks: hostChecks,
  };
}

/** A host's sheets have no place for our Items. */
function mayHold(item: Item.Implementation): boolean {
  const misplaced = item.parent && ownType(item) && !ownType(item.parent);
  if (misplaced) warn(refusal("Drop.onGuest", { name: item.name }));
  return !misplaced;
}

Hooks.once("init", () => {
  useHost(moduleHost());
  startInHost(setUp);
  offerPosts();
  offerConversion();
  offerCreatures();
  followOwnSheets();
  keepCombatsApart();
  keepTimeAboard();
  watchHolds();
  Hooks.on("preCreateItem", mayHold);
});

// A host may replace the list at `setup`. Where it keeps none, one of ours would hide its own figures from the bars.
Hooks.once("setup", () => {
  if (Object.keys(CONFIG.Actor.trackableAttributes).length > 0) registerBars();
});
Hooks.once("ready", warnOfUnknownHost);
Hooks.once("ready", splitMixedCombats);
