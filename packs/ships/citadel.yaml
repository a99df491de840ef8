name: Citadel
sailedBy: Dwarves
role: fortress
tons: 300
crew: { min: 100, max: 300, aboard: 220 }
relief: true
maneuverClass: E
armourRating: 0
material: stone
keel: 250
beam: 200
helm: { kind: nonstandard, rating: 1 }
weapons:
  - { name: Port bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port] }
  - { name: Starboard bow heavy catapult, weapon: heavy-catapult, arcs: [fore, starboard] }
  - { name: Port aft heavy catapult, weapon: heavy-catapult, arcs: [port, aft] }
  - { name: Starboard aft heavy catapult, weapon: heavy-catapult, arcs: [starboard, aft] }
  - { name: Bow medium catapult 1, weapon: medium-catapult, arcs: [fore] }
  - { name: Bow medium catapult 2, weapon: medium-catapult, arcs: [fore] }
  - { name: Port medium catapult 1, weapon: medium-catapult, arcs: [port] }
  - { name: Port medium catapult 2, weapon: medium-catapult, arcs: [port] }
  - { name: Starboard medium catapult 1, weapon: medium-catapult, arcs: [starboard] }
  - { name: Starboard medium catapult 2, weapon: medium-catapult, arcs: [starboard] }
  - { name: Aft medium catapult 1, weapon: medium-catapult, arcs: [aft] }
  - { name: Aft medium catapult 2, weapon: medium-catapult, arcs: [aft] }
  - { name: Bow light catapult 1, weapon: light-catapult, arcs: [fore] }
  - { name: Bow light catapult 2, weapon: light-catapult, arcs: [fore] }
  - { name: Bow light catapult 3, weapon: light-catapult, arcs: [fore] }
  - { name: Port light catapult 1, weapon: light-catapult, arcs: [port] }
  - { name: Port light catapult 2, weapon: light-catapult, arcs: [port] }
  - { name: Port light catapult 3, weapon: light-catapult, arcs: [port] }
  - { name: Starboard light catapult 1, weapon: light-catapult, arcs: [starboard] }
  - { name: Starboard light catapult 2, weapon: light-catapult, arcs: [starboard] }
  - { name: Starboard light catapult 3, weapon: light-catapult, arcs: [starboard] }
  - { name: Aft light catapult 1, weapon: light-catapult, arcs: [aft] }
  - { name: Aft light catapult 2, weapon: light-catapult, arcs: [aft] }
  - { name: Aft light catapult 3, weapon: light-catapult, arcs: [aft] }
  - { name: Port heavy jettison, weapon: heavy-jettison, arcs: [fore, port] }
  - { name: Starboard heavy jettison, weapon: heavy-jettison, arcs: [fore, starboard] }
  - { name: Aft heavy jettison, weapon: heavy-jettison, arcs: [aft] }
description: >-
  A mountain, hollowed into halls and crowned with walls, with a stern face carved above the gate. A whole
  dwarven clan lives inside and drives it by the work of its forges. It crawls, it barely turns, and it
  answers an attack from any side with a rockfall.
