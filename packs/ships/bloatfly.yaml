name: Bloatfly
sailedBy: Mercenaries
role: warship
tons: 48
cargo: 6
crew: { min: 6, max: 68, aboard: 66 }
relief: true
maneuverClass: E
armourRating: 6
material: metal
keel: 155
beam: 55
helm: { kind: minor }
weapons:
  - { name: Bow medium dual ballista 1, weapon: medium-dual-ballista, arcs: [fore] }
  - { name: Bow medium dual ballista 2, weapon: medium-dual-ballista, arcs: [fore] }
  - { name: Bow medium dual ballista 3, weapon: medium-dual-ballista, arcs: [fore] }
  - { name: Bow medium dual ballista 4, weapon: medium-dual-ballista, arcs: [fore] }
  - { name: Port bow medium dual ballista 1, weapon: medium-dual-ballista, arcs: [fore, port] }
  - { name: Port bow medium dual ballista 2, weapon: medium-dual-ballista, arcs: [fore, port] }
  - { name: Starboard bow medium dual ballista 1, weapon: medium-dual-ballista, arcs: [fore, starboard] }
  - { name: Starboard bow medium dual ballista 2, weapon: medium-dual-ballista, arcs: [fore, starboard] }
  - { name: Port medium dual ballista 1, weapon: medium-dual-ballista, arcs: [port] }
  - { name: Port medium dual ballista 2, weapon: medium-dual-ballista, arcs: [port] }
  - { name: Port medium dual ballista 3, weapon: medium-dual-ballista, arcs: [port] }
  - { name: Starboard medium dual ballista 1, weapon: medium-dual-ballista, arcs: [starboard] }
  - { name: Starboard medium dual ballista 2, weapon: medium-dual-ballista, arcs: [starboard] }
  - { name: Starboard medium dual ballista 3, weapon: medium-dual-ballista, arcs: [starboard] }
  - { name: Port aft medium dual ballista 1, weapon: medium-dual-ballista, arcs: [port, aft] }
  - { name: Port aft medium dual ballista 2, weapon: medium-dual-ballista, arcs: [port, aft] }
  - { name: Starboard aft medium dual ballista 1, weapon: medium-dual-ballista, arcs: [starboard, aft] }
  - { name: Starboard aft medium dual ballista 2, weapon: medium-dual-ballista, arcs: [starboard, aft] }
description: >-
  A swollen bluebottle of a ship, on wings that look too small for it. Eighteen dual ballistas and their
  crews leave little room for cargo and less for breathing. It wallows into the middle of a fight, looses a
  swarm of bolts to every side and then spends a long time winding.
