name: Werewolf
sailedBy: Pirates
role: raider
tons: 60
cargo: 30
crew: { min: 24, max: 60, aboard: 58 }
relief: true
maneuverClass: D
armourRating: 4
material: ceramic
keel: 260
beam: 40
helm: { kind: major }
ram: grappling
weapons:
  - { name: Bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Midships heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Port heavy ballista, weapon: heavy-ballista, arcs: [fore, port, aft] }
  - { name: Starboard heavy ballista, weapon: heavy-ballista, arcs: [fore, starboard, aft] }
description: >-
  A shaggy brute of fired clay, caught in mid-leap with its claws out. Reavers pack it with boarders and
  howl through speaking trumpets as they come. All four heavy weapons bear ahead to maul the prey, and then
  the forelegs close and the pack goes over the side.
