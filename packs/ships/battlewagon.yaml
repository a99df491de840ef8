name: Battlewagon
sailedBy: Warlords
role: warship
tons: 80
cargo: 20
crew: { min: 40, max: 91, aboard: 91 }
relief: true
maneuverClass: E
armourRating: 3
material: metal
keel: 150
beam: 50
helm: { kind: major }
ram: blunt
weapons:
  - { name: Port bow bombard, weapon: bombard, arcs: [fore] }
  - { name: Starboard bow bombard, weapon: bombard, arcs: [fore] }
  - { name: Port bombard, weapon: bombard, arcs: [port] }
  - { name: Starboard bombard, weapon: bombard, arcs: [starboard] }
  - { name: Bow greek fire projector, weapon: greek-fire-projector, arcs: [fore] }
  - { name: Port bow medium catapult, weapon: medium-catapult, arcs: [fore, port] }
  - { name: Starboard bow medium catapult, weapon: medium-catapult, arcs: [fore, starboard] }
  - { name: Port medium catapult 1, weapon: medium-catapult, arcs: [port] }
  - { name: Port medium catapult 2, weapon: medium-catapult, arcs: [port] }
  - { name: Starboard medium catapult 1, weapon: medium-catapult, arcs: [starboard] }
  - { name: Starboard medium catapult 2, weapon: medium-catapult, arcs: [starboard] }
  - { name: Port aft medium catapult, weapon: medium-catapult, arcs: [port, aft] }
  - { name: Starboard aft medium catapult, weapon: medium-catapult, arcs: [starboard, aft] }
  - { name: Port bow medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard bow medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [starboard] }
  - { name: Port aft medium ballista, weapon: medium-ballista, arcs: [port, aft] }
  - { name: Starboard aft medium ballista, weapon: medium-ballista, arcs: [starboard, aft] }
description: >-
  An iron box with a plough for a bow and six spiked wheels that have never touched a road. Warlords bolt on
  every weapon they can take, and the crew sleep between them. It grinds straight into the enemy's line
  firing on all sides, and fears only a quick ship that keeps its distance.
