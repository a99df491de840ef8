import { t } from "../i18n.ts";

/** Marks the updates that have already been ruled on, so that no hook rules on them again. */
export const RULED = { wildspaceRuled: true };

export function isRuled(operation: object): boolean {
  return "wildspaceRuled" in operation;
}

/** Foundry leaves out, in silence, a document whose update a hook has stopped or a field has refused. */
export async function allAccepted(asked: readonly unknown[], write: Promise<unknown>): Promise<void> {
  if ([(await write) ?? []].flat().length < asked.length) throw new Error(t("Referee.dropped"));
}
