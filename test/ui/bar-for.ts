import { expect } from "vitest";
import type { Viewer } from "../../src/engine/viewer.ts";
import { RULESETS, viewsOf } from "../../src/rulesets/index.ts";
import { shownOffers } from "../../src/ui/action-bar.ts";
import { PanelController } from "../../src/ui/panel-controller.ts";
import { StationPicker, stationsOf } from "../../src/ui/stations.ts";
import { t } from "../rulesets/galleon/fleet.ts";
import { contextOf } from "../support/engine.ts";
import type { Table } from "../support/table.ts";

/** One user's bar, which plays what is pressed on the table. */
export function barFor(table: Pick<Table, "battle" | "play">, viewer: Viewer) {
  const picker = new StationPicker();
  const controllers = new Map();
  const context = () => ({ ...contextOf(table.battle, viewer), t, tilt: 0 });
  let sent;
  const send = async (command) => ((sent = command), null);
  const ui = {
    commandSchema: RULESETS.commandSchema,
    send,
    ask: async () => null,
    warn: (why) => (sent = why),
  };
  const controllerOf = ({ id, ship: { id: shipId }, person: who }) => {
    const shown = () => ({
      context: context(),
      ship: table.battle.ships[shipId] ?? table.battle.galleons[shipId],
    });
    const host = { ui, shown, personId: () => who?.id ?? null, choosesTarget: true };
    if (!controllers.has(id)) controllers.set(id, new PanelController((rules) => viewsOf(rules).panel, host));
    return controllers.get(id);
  };
  const modelOf = (one) => controllerOf(one).bar({ context: context(), ship: one.ship });
  const station = () => picker.choose(context(), stationsOf(context()), modelOf);
  const bar = {
    pick: (id: string) => picker.pick(id),
    select: (name: string, value: string) => controllerOf(station()).select(name, value),
    station,
    who: () => station()?.id,
    model: () => modelOf(station()),
    offers: () => shownOffers(bar.model().offers),
    usable: () => bar.offers().flatMap(({ label, blocked }) => (blocked ? [] : label)),
    target: () => bar.model().fields[0].choices.find(({ selected }) => selected).value,
    buttons() {
      const { offers, helm, end } = bar.model();
      return [...shownOffers(offers), ...(helm?.buttons ?? []), ...(end ? [end] : [])];
    },
    /** What a button sends. It is undefined for one that opens a form. */
    async orderOf({ data }, from = station()) {
      const named = Object.entries(data).map(([key, value]) => [
        key.replace(/-./g, ([, first]) => first.toUpperCase()),
        value,
      ]);
      sent = undefined;
      await controllerOf(from).click({ data: Object.fromEntries(named), modified: false });
      return sent;
    },
    async press(label: string, faces: number[] = []) {
      const found = bar.buttons().find((one) => one.label === label) ?? expect.unreachable(`No ${label}`);
      table.play(JSON.parse(JSON.stringify(await bar.orderOf(found))), faces, viewer);
    },
  };
  return bar;
}
