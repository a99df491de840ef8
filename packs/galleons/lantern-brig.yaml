name: Lantern Brig
sailedBy: Merchants
role: trader
size: 3
speedRating: 1
defence: 12
modules:
  - { module: helm-2, row: 1, column: 0 }
  - { module: craft-shop-1, row: 1, column: 2 }
  - { module: cargo-hold-2, row: 1, column: 1, cargo: Lamp oil, flammable: true }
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
description: >-
  A trader that supplies the beacons of the outer lanes, with a workshop to keep it going between ports.
  Its lamp oil is stowed between its two weapons decks, which nobody aboard likes to think about.
