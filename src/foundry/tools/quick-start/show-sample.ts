import { battleStateOf } from "../../store/battle-documents.ts";
import type { SampleWorld } from "./sample-setup.ts";

/** Clear of the scene controls, and of the ships in the middle of the screen. */
const SHEET_PLACE = { left: 110, top: 50 };

/** The id of the scene with which Foundry greets a new world. */
const WELCOME_SCENE = "NUEDEFAULTSCENE0";

/** The welcome scene does not count, unless the GM has put tokens on it. */
function isSceneInPlay(): boolean {
  const { active } = game.scenes;
  return !!active && (active.id !== WELCOME_SCENE || active.tokens.size > 0);
}

/** Players who are playing on another scene are left there. */
export async function showSample({ scene, combat }: SampleWorld): Promise<void> {
  if (isSceneInPlay()) await scene.view();
  else await scene.activate();
  await combat.activate();
  ui.combat?.activate();
  // Under some rules no vessel is active at first, and one that flies itself needs no sheet.
  const own =
    combat.combatant?.actor &&
    !battleStateOf(combat).selfFlying.includes(combat.combatant.actor.uuid) &&
    combat.combatant;
  await (own || combat.combatants.contents[0])?.actor?.sheet?.render({
    force: true,
    position: SHEET_PLACE,
  } as never);
}
