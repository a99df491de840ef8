name: Treasure Galleon
sailedBy: Navies, Nobles
role: transport
size: 5
speedRating: -1
defence: 11
modules:
  - { module: helm-3, row: 1, column: 0 }
  - {
      module: weapons-deck-2,
      row: 0,
      column: 1,
      name: Port Quarter,
      weapon: { name: Port rockets, weapon: rocket },
    }
  - { module: crew-compartment-2, row: 1, column: 1, name: Great Cabin }
  - {
      module: weapons-deck-2,
      row: 2,
      column: 1,
      name: Stbd Quarter,
      weapon: { name: Starboard rockets, weapon: rocket },
    }
  - { module: cargo-hold-2, row: 0, column: 2, name: Port Hold, cargo: Silk, flammable: true }
  - { module: cargo-hold-3, row: 1, column: 2, name: Strongroom, cargo: Bullion }
  - { module: cargo-hold-2, row: 2, column: 2, name: Stbd Hold, cargo: Star iron }
  - {
      module: weapons-deck-3,
      row: 0,
      column: 3,
      name: Port Bow,
      weapon: { name: Port gun, weapon: slug-thrower },
    }
  - { module: craft-shop-3, row: 1, column: 3 }
  - {
      module: weapons-deck-3,
      row: 2,
      column: 3,
      name: Stbd Bow,
      weapon: { name: Starboard gun, weapon: slug-thrower },
    }
  - { module: crew-compartment-2, row: 1, column: 4, name: Forecastle }
  - { module: cargo-hold-1, row: 0, column: 0, name: Stores, cargo: Biscuit and water }
description: >-
  A year's revenue of a small moon, under sail. It can outrun nothing, so it carries a weapon at each
  corner and enough hands to mend whatever is shot away.
