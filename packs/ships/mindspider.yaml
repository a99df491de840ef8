name: Mindspider
sailedBy: Neogi
role: raider
tons: 40
crew: { min: 3, max: 40, aboard: 20 }
relief: true
maneuverClass: C
armourRating: 4
material: metal
keel: 40
beam: 15
helm: { kind: minor }
ram: grappling
weapons:
  - { name: Port medium catapult, weapon: medium-catapult, arcs: [fore, port] }
  - { name: Starboard medium catapult, weapon: medium-catapult, arcs: [fore, starboard] }
  - { name: Aft medium jettison, weapon: medium-jettison, arcs: [port, starboard, aft] }
description: >-
  A squat iron spider, far heavier than it looks, with its forelegs spread to catch. A few neogi command it
  and their slaves do the rest. It scuttles in behind two catapults, locks its legs around a hull and
  empties the prize of people.
