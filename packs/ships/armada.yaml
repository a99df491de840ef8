name: Armada
sailedBy: Elves
role: warship
tons: 100
crew: { min: 40, max: 102, aboard: 102 }
relief: true
maneuverClass: D
armourRating: 5
material: ceramic
keel: 300
beam: 30
helm: { kind: major }
weapons:
  - { name: Port bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port] }
  - { name: Starboard bow heavy catapult, weapon: heavy-catapult, arcs: [fore, starboard] }
  - { name: Port heavy catapult 1, weapon: heavy-catapult, arcs: [port] }
  - { name: Port heavy catapult 2, weapon: heavy-catapult, arcs: [port] }
  - { name: Starboard heavy catapult 1, weapon: heavy-catapult, arcs: [starboard] }
  - { name: Starboard heavy catapult 2, weapon: heavy-catapult, arcs: [starboard] }
  - { name: Port bow heavy ballista, weapon: heavy-ballista, arcs: [fore, port] }
  - { name: Starboard bow heavy ballista, weapon: heavy-ballista, arcs: [fore, starboard] }
  - { name: Port heavy ballista, weapon: heavy-ballista, arcs: [port] }
  - { name: Starboard heavy ballista, weapon: heavy-ballista, arcs: [starboard] }
  - { name: Port aft heavy ballista, weapon: heavy-ballista, arcs: [port, aft] }
  - { name: Starboard aft heavy ballista, weapon: heavy-ballista, arcs: [starboard, aft] }
  - { name: Port heavy jettison, weapon: heavy-jettison, arcs: [port, aft] }
  - { name: Starboard heavy jettison, weapon: heavy-jettison, arcs: [starboard, aft] }
description: >-
  An amber butterfly so large that its wings serve as gun decks and landing fields. Elven admirals use it as
  flagship, fortress and court. Its broadside can wreck a lesser ship in one pass, but every hand has a post
  and there is nobody to replace a fallen gunner.
