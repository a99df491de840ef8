name: Turtle ship
sailedBy: Merchants
role: trader
tons: 40
cargo: 28
crew: { min: 12, max: 40, aboard: 28 }
relief: true
maneuverClass: D
armourRating: 3
material: metal
keel: 95
beam: 70
helm: { kind: minor }
ram: blunt
weapons:
  - { name: Turret medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard, aft] }
  - { name: Bow light ballista, weapon: light-ballista, arcs: [fore, port, starboard] }
  - { name: Port light ballista, weapon: light-ballista, arcs: [port, aft] }
  - { name: Starboard light ballista, weapon: light-ballista, arcs: [starboard, aft] }
description: >-
  A dome of riveted green plates, with four flippers and a blunt, steel-capped head. Merchants with precious
  cargo accept its pace for the sake of its shell. It plods through the enemy's shot, answers from the
  catapult on its crown and butts whatever blocks the way.
