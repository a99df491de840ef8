name: Tsunami
sailedBy: Humans, Navies
role: warship
tons: 200
cargo: 100
crew: { min: 75, max: 300, aboard: 250 }
relief: true
maneuverClass: C
armourRating: 2
material: metal
keel: 500
beam: 35
helm: { kind: nonstandard, rating: 1 }
weapons:
  - { name: Port bow bombard, weapon: bombard, arcs: [fore] }
  - { name: Starboard bow bombard, weapon: bombard, arcs: [fore] }
  - { name: Port bombard 1, weapon: bombard, arcs: [port] }
  - { name: Port bombard 2, weapon: bombard, arcs: [port] }
  - { name: Starboard bombard 1, weapon: bombard, arcs: [starboard] }
  - { name: Starboard bombard 2, weapon: bombard, arcs: [starboard] }
  - { name: Port bow heavy catapult 1, weapon: heavy-catapult, arcs: [fore, port] }
  - { name: Port bow heavy catapult 2, weapon: heavy-catapult, arcs: [fore, port] }
  - { name: Starboard bow heavy catapult 1, weapon: heavy-catapult, arcs: [fore, starboard] }
  - { name: Starboard bow heavy catapult 2, weapon: heavy-catapult, arcs: [fore, starboard] }
  - { name: Port heavy catapult 1, weapon: heavy-catapult, arcs: [port] }
  - { name: Port heavy catapult 2, weapon: heavy-catapult, arcs: [port] }
  - { name: Starboard heavy catapult 1, weapon: heavy-catapult, arcs: [starboard] }
  - { name: Starboard heavy catapult 2, weapon: heavy-catapult, arcs: [starboard] }
  - { name: Port aft heavy catapult, weapon: heavy-catapult, arcs: [port, aft] }
  - { name: Starboard aft heavy catapult, weapon: heavy-catapult, arcs: [starboard, aft] }
  - { name: Port bow heavy ballista 1, weapon: heavy-ballista, arcs: [fore, port] }
  - { name: Port bow heavy ballista 2, weapon: heavy-ballista, arcs: [fore, port] }
  - { name: Starboard bow heavy ballista 1, weapon: heavy-ballista, arcs: [fore, starboard] }
  - { name: Starboard bow heavy ballista 2, weapon: heavy-ballista, arcs: [fore, starboard] }
  - { name: Port heavy ballista 1, weapon: heavy-ballista, arcs: [port] }
  - { name: Port heavy ballista 2, weapon: heavy-ballista, arcs: [port] }
  - { name: Starboard heavy ballista 1, weapon: heavy-ballista, arcs: [starboard] }
  - { name: Starboard heavy ballista 2, weapon: heavy-ballista, arcs: [starboard] }
  - { name: Port aft heavy ballista 1, weapon: heavy-ballista, arcs: [port, aft] }
  - { name: Port aft heavy ballista 2, weapon: heavy-ballista, arcs: [port, aft] }
  - { name: Starboard aft heavy ballista 1, weapon: heavy-ballista, arcs: [starboard, aft] }
  - { name: Starboard aft heavy ballista 2, weapon: heavy-ballista, arcs: [starboard, aft] }
  - { name: Port medium jettison, weapon: medium-jettison, arcs: [port] }
  - { name: Starboard medium jettison, weapon: medium-jettison, arcs: [starboard] }
  - { name: Aft medium jettison, weapon: medium-jettison, arcs: [aft] }
description: >-
  A chain of blue steel castles, five hundred feet long, between crests of metal foam. An empire builds one
  in a generation and seldom needs to use it. It comes on slowly but bends through a turn like a far smaller
  ship, and either broadside can sweep a squadron away.
