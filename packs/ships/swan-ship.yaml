name: Swan ship
sailedBy: Nobles
role: transport
tons: 50
cargo: 35
crew: { min: 20, max: 50, aboard: 38 }
relief: true
maneuverClass: C
armourRating: 7
material: thin-wood
keel: 100
beam: 40
helm: { kind: minor }
weapons:
  - { name: Bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [port, aft] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [starboard, aft] }
description: >-
  A white swan with an arching neck and wings raised to shelter a deep hold. Nobles and envoys travel in it
  to be seen arriving. The feathers are thin wood, so it uses its grace to keep its distance and shows its
  temper with a heavy catapult.
