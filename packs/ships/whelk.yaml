name: Whelk
sailedBy: Prospectors, Pirates
role: raider
tons: 30
cargo: 15
crew: { min: 20, max: 30, aboard: 30 }
relief: true
maneuverClass: D
armourRating: 6
material: ceramic
keel: 120
beam: 25
helm: { kind: minor }
ram: piercing
weapons:
  - { name: Shell medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard] }
  - { name: Aft medium jettison, weapon: medium-jettison, arcs: [port, starboard, aft] }
description: >-
  A banded, spiny shell flies point first, with its deck tucked inside the pink lip. Prospectors and raiders
  alike trust it to shoulder through drifting gravel. It lobs stones as it closes, drives its spire through
  the enemy's side and meets boarders with the jettison.
