name: Dreadnought
sailedBy: Warlords
role: fortress
tons: 100
cargo: 50
crew: { min: 20, max: 100, aboard: 64 }
relief: true
maneuverClass: E
armourRating: 4
material: thick-wood
keel: 100
beam: 90
helm: { kind: major }
ram: piercing
weapons:
  - { name: Port heavy catapult, weapon: heavy-catapult, arcs: [fore, port] }
  - { name: Starboard heavy catapult, weapon: heavy-catapult, arcs: [fore, starboard] }
  - { name: Port bow medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard bow medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Port aft medium ballista, weapon: medium-ballista, arcs: [port, aft] }
  - { name: Starboard aft medium ballista, weapon: medium-ballista, arcs: [starboard, aft] }
  - { name: Aft heavy jettison, weapon: heavy-jettison, arcs: [aft] }
description: >-
  A broad shield of dark timber, with a tower on each shoulder and one green window like an eye. Tyrants
  moor it over a port to remind the people who rules them. It advances behind two heavy catapults, and its
  great spike ends the argument with anything too slow to step aside.
