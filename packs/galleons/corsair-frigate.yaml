name: Corsair Frigate
sailedBy: Pirates
role: raider
size: 4
speedRating: 1
defence: 12
modules:
  - { module: helm-3, row: 1, column: 0 }
  - { module: crew-compartment-1, row: 1, column: 1, name: Quarters }
  - {
      module: weapons-deck-2,
      row: 0,
      column: 1,
      name: Port Deck,
      weapon: { name: Slug thrower, weapon: slug-thrower },
    }
  - {
      module: weapons-deck-2,
      row: 2,
      column: 1,
      name: Starboard Deck,
      weapon: { name: Rocket rack, weapon: rocket },
    }
  - { module: cargo-hold-1, row: 0, column: 2, name: Prize Hold, cargo: Plunder }
  - { module: craft-shop-1, row: 1, column: 2 }
  - { module: cargo-hold-1, row: 2, column: 2, name: Spirit Room, cargo: Rum, flammable: true }
  - {
      module: weapons-deck-2,
      row: 1,
      column: 3,
      name: Bow Deck,
      weapon: { name: Grapnel, weapon: grappling-line },
    }
description: >-
  A raider built stoutly and crewed heavily. It slows its prey with rockets, closes behind its slug
  thrower, and makes sure of the catch with a line from the bow.
