name: Scorpion
sailedBy: Orcs
role: warship
tons: 60
crew: { min: 4, max: 60, aboard: 24 }
relief: true
maneuverClass: C
armourRating: 4
material: metal
keel: 75
beam: 25
helm: { kind: major }
ram: piercing
weapons:
  - { name: Bow medium ballista, weapon: medium-ballista, arcs: [fore, port, starboard] }
  - { name: Tail medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard, aft] }
description: >-
  Overlapping iron plates, two huge claws and a catapult perched on the arch of the tail. Orc warbands fly
  it and seldom mend the dents. It shrugs off shot as it closes, then drives the points of its claws through
  the enemy's planks.
