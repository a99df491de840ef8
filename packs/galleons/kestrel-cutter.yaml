name: Kestrel Cutter
sailedBy: Navies, Smugglers
role: patrol
size: 2
speedRating: 2
defence: 12
modules:
  - { module: helm-2, row: 1, column: 0 }
  - { module: cargo-hold-1, row: 1, column: 1, cargo: Mail sacks }
  - { module: weapons-deck-1, row: 1, column: 2, weapon: { name: Bow gun, weapon: slug-thrower } }
description: >-
  The favourite of customs officers, and of the people whom they chase. One gun in the bow, and the speed
  to choose when to use it.
