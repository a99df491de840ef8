// The same belongings in each host's own form.
const DESCRIPTION = { value: "<p>It glimmers &amp; fizzes.</p>", unidentified: "<p>A murky liquid.</p>" };

interface Figures {
  quantity?: number;
  pounds: number;
  gold: number;
  /** The id of the container that it is in. */
  within?: string;
  /** The name that players know it by. */
  seems?: string;
  more?: object;
}

function thirdEdition({ quantity = 1, gold, seems, more }: Figures) {
  const unidentified = { name: seems ?? "", price: 0 };
  const state = { identified: !seems, equipped: false, carried: true, uses: { max: 0 } };
  return { quantity, price: gold, unidentified, description: DESCRIPTION, ...state, ...more };
}

const SYSTEMS = {
  dnd5e: ({ quantity = 1, pounds, gold, within = null, seems, more }: Figures) => ({
    quantity,
    weight: { value: pounds, units: "lb" },
    price: { value: 10 * gold, denomination: "sp" },
    container: within,
    identified: !seems,
    unidentified: { name: seems ?? "", description: DESCRIPTION.unidentified },
    description: { value: DESCRIPTION.value },
    identifier: "",
    properties: [],
    equipped: false,
    attuned: false,
    ...more,
  }),
  pf1: (figures: Figures) => ({ ...thirdEdition(figures), weight: { value: figures.pounds } }),
  D35E: (figures: Figures) => ({
    ...thirdEdition(figures),
    weight: figures.pounds,
    containerId: figures.within ?? "none",
  }),
};

const CHEST = "chest00000000000";

/** The chest weighs 25 lb and costs 5 gp, and holds two ropes of 10 lb and 1 gp each. In dnd5e and pf1 it has 50 gp too. */
export function goodsOf(host: keyof typeof SYSTEMS) {
  const item = (name: string, type: string, figures: Figures) => ({
    name,
    type,
    img: "icons/svg/mystery-man.svg",
    system: SYSTEMS[host](figures),
  });
  const rope = item("Rope", "loot", { quantity: 2, pounds: 10, gold: 1, within: CHEST });
  const inChest = {
    dnd5e: { currency: { gp: 50 } },
    pf1: { currency: { gp: 50 }, items: { rope: rope } },
    D35E: { subType: "container" },
  }[host];
  const chest = item("Chest", host === "D35E" ? "loot" : "container", { pounds: 25, gold: 5, more: inChest });
  const worn = { equipped: true, ...(host === "dnd5e" && { attuned: true }), uses: { max: 7, spent: 3 } };
  return {
    potions: item("Potion of Healing", "consumable", { quantity: 5, pounds: 0.5, gold: 50 }),
    murky: item("Potion of Flying", "consumable", { pounds: 0.5, gold: 750, seems: "Murky potion" }),
    sword: {
      ...item("Flame Tongue", "weapon", { pounds: 3, gold: 5000, more: worn }),
      flags: { world: { heirloom: true } },
      effects: [{ _id: "flames0000000000", name: "Flames" }],
    },
    chest: [{ ...chest, _id: CHEST }, ...(host === "pf1" ? [] : [rope])],
    spell: { name: "Fireball", type: "spell", system: { uses: { max: 0 } } },
  };
}
