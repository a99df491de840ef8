// A galleon as it is when whole.
import { sumBy } from "es-toolkit";
import { meanDamage } from "../../../engine/dice/chances.ts";
import { counted, grouped, signed, type Translate } from "../../../ui/i18n.ts";
import { type StatBlock, statsOf, weaponRows } from "../../../ui/stat-block.ts";
import type { Galleon } from "../state.ts";
import { capacityOf, fullHitPoints } from "../tables.ts";

export function galleonStatBlock(t: Translate, ship: Galleon): StatBlock {
  const { size, speedRating, defence } = ship;
  const modules = Object.values(ship.modules);
  const mounted = modules.flatMap(({ weapon }) => ship.weapons[weapon ?? ""] ?? []);
  const hull = sumBy(modules, fullHitPoints);
  const volley = sumBy(mounted, ({ profiles }) => meanDamage(profiles.galleon?.damage ?? "0"));
  const holds = modules.filter(({ kind }) => kind === "cargo-hold").length;
  const capacity = capacityOf(size);
  return {
    stats: statsOf(t, {
      hull: { text: hull, note: counted(t, "StatBlock.inModules", modules.length), merit: hull },
      defence: { text: defence, merit: defence },
      speed: { text: signed(speedRating), merit: speedRating },
      volley: { text: grouped(t, volley), note: t("StatBlock.everyHit"), merit: volley },
      size: { text: size, note: counted(t, "StatBlock.roomFor", capacity.modules) },
      crew: { text: ship.crew ?? capacity.crew },
      cargo: { text: counted(t, "StatBlock.holds", holds), merit: holds },
    }),
    weapons: weaponRows(
      t,
      mounted,
      ({ profiles: { galleon: profile } }) =>
        profile && {
          arcs: null,
          arcNames: "",
          damage: profile.damage === "0" ? "–" : profile.damage,
          range: t("StatBlock.steps", { nearest: profile.nearest, farthest: profile.farthest }),
          reach: t("StatBlock.onTrack"),
          note: profile.grapples ? t("StatBlock.grapples") : "",
        },
    ),
  };
}
