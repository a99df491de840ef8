import { uniq } from "es-toolkit";
import { counted, percent, type Translate } from "../../ui/i18n.ts";
import { forecastView, quantile } from "../view.ts";
import type { Force } from "./forces.ts";
import type { EncounterOffer } from "./request.ts";

export interface OfferView {
  name: string;
  grade: string;
  pictures: string[];
  chance: string;
  range: string;
  /** In percent, for the width of a bar. */
  share: number;
  length: string;
  /** What each of the party's ships can expect. */
  costs: string[];
  /** How many battles the figures come from. */
  basis: string;
  /** Blank if its odds are near those asked for. */
  warning: string;
}

/** Such as "2 × Wasp, Dragonfly". */
export function forceName(t: Translate, { vessels }: Force): string {
  return uniq(vessels)
    .map((stock) => {
      const count = vessels.filter((vessel) => vessel === stock).length;
      return count > 1 ? t("EncounterBuilder.several", { count, name: stock.name }) : stock.name;
    })
    .join(", ");
}

export function offerView(t: Translate, { force, forecast, fit }: EncounterOffer): OfferView {
  const { sides, ships } = forecastView(t, forecast);
  const [{ chance, range, share } = { chance: "", range: "", share: 0 }] = sides;
  return {
    name: forceName(t, force),
    grade: force.grade ? t(`Grade.${force.grade}`) : "",
    pictures: force.vessels.map(({ img }) => img),
    chance,
    range,
    share,
    length: counted(t, "EncounterBuilder.length", quantile(forecast, 0.5)),
    costs: ships.slice(0, -force.vessels.length).map((ship) => t("EncounterBuilder.cost", ship)),
    basis: t("EncounterBuilder.basis", { runs: forecast.runs }),
    warning: fit === "near" ? "" : t(`EncounterBuilder.${fit}`),
  };
}

/** Blank unless there are offers and none is near. */
export function shortfall(t: Translate, offers: readonly EncounterOffer[], chance: number): string {
  return offers.length === 0 || offers.some(({ fit }) => fit === "near")
    ? ""
    : t("EncounterBuilder.noneNear", { chance: percent(t, chance / 100) });
}
