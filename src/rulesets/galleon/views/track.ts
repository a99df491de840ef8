import { joined, type ViewContext } from "../../../ui/i18n.ts";
import { type GalleonInBattle, trackBetween } from "../lookup.ts";
import { deckOf, works } from "../modules.ts";
import { stepsOutside, TRACK } from "../tables.ts";

/** The chase with one enemy, and where along it each weapon that the ship can use works. */
export interface TrackView {
  target: string;
  label: string;
  images: { own: string; other: string };
  grappled: boolean;
  note: string;
  steps: { distance: number; current: boolean; end: string }[];
  /** `from` and `to` are grid lines. */
  bands: { name: string; from: number; to: number; reaches: boolean }[];
  settable: boolean;
}

export function trackOf(
  { t, viewer }: ViewContext,
  ship: GalleonInBattle,
  other: GalleonInBattle,
): TrackView {
  const { distance, grappled, end } = trackBetween(ship, other);
  const ends: Partial<Record<number, string>> = {
    [TRACK.caught]: t("Galleon.End.caught"),
    [TRACK.escaped]: t("Galleon.End.escaped"),
  };
  const bands = Object.entries(ship.weapons).flatMap(([id, { name, profiles }]) => {
    const [reach, deck] = [profiles.galleon, deckOf(ship, id)];
    if (!reach || !deck || !works(deck) || deck.state.masked) return [];
    return {
      name,
      from: reach.nearest + 1,
      to: reach.farthest + 2,
      reaches: stepsOutside(reach, distance) === 0,
    };
  });
  return {
    target: other.id,
    label: t("Galleon.distanceTo", { ship: other.name, distance }),
    images: { own: ship.img, other: other.img },
    grappled,
    note: joined([grappled && t("Galleon.grappled"), end && t(`Galleon.End.${end}`)]),
    steps: Array.from({ length: TRACK.escaped + 1 }, (_, step) => ({
      distance: step,
      current: step === distance,
      end: ends[step] ?? "",
    })),
    bands: bands.filter(
      (band, index) => bands.findIndex((one) => one.from === band.from && one.to === band.to) === index,
    ),
    settable: viewer.gm,
  };
}
