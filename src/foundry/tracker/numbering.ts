// Numbers the ships of one name in a battle, so that cards and target lists tell them apart.
import { freeName, NUMBER } from "../../ui/names.ts";
import { isBattle } from "../host.ts";
import { isVessel } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { queued } from "../store/edit.ts";

/** A hidden ship is left out, since a gap in the numbers would give it away. */
async function numberShips(combat: Combat.Implementation): Promise<void> {
  const tokens = combat.combatants.contents.flatMap(({ token, actor, hidden }) =>
    token && isVessel(actor) && !hidden && !token.hidden ? token : [],
  );
  const names = tokens.map(({ name }) => name);
  const updates = tokens.flatMap((token, index) => {
    const { name } = token;
    const stem = name.replace(NUMBER, "");
    const repeats =
      name === stem
        ? tokens.some((other) => other !== token && other.name.replace(NUMBER, "") === stem)
        : names.indexOf(name) < index;
    if (!repeats) return [];
    names[index] = freeName(stem, [stem, ...names], 1);
    return { scene: token.parent, update: { _id: token.id, name: names[index] } };
  });
  for (const scene of new Set(updates.map((one) => one.scene)))
    await scene?.updateEmbeddedDocuments(
      "Token",
      updates.filter((one) => one.scene === scene).map(({ update }) => update),
    );
}

export function watchNames(): void {
  const due = new Set<Combat.Implementation>();
  const numberSoon = (combat: Combat.Implementation | null | undefined): void => {
    if (!combat || !isBattle(combat) || !game.user.isActiveGM || due.has(combat)) return;
    due.add(combat);
    void queued(() => {
      due.delete(combat);
      return numberShips(combat);
    });
  };
  Hooks.on("createCombatant", ({ parent }) => numberSoon(parent));
  Hooks.on("updateCombatant", ({ parent }, { hidden }) => void (hidden === false && numberSoon(parent)));
  Hooks.on(
    "updateToken",
    ({ actor }, { hidden }) => void (hidden === false && isVessel(actor) && numberSoon(combatOf(actor.uuid))),
  );
}
