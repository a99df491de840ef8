name: Man-o-war
sailedBy: Elves
role: warship
tons: 60
crew: { min: 10, max: 60, aboard: 36 }
relief: true
maneuverClass: C
armourRating: 7
material: ceramic
keel: 200
beam: 20
helm: { kind: major }
weapons:
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Turret medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard, aft] }
  - { name: Aft medium jettison, weapon: medium-jettison, arcs: [aft] }
description: >-
  A living butterfly of a warship, with green, glassy wings that must be pruned each year. The elven fleet
  sends it wherever a point needs making. Nimble for its size but easy to hit, it holds the range open and
  takes slower ships apart at leisure.
