import type { SampleWorld } from "./sample-setup.ts";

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
}
