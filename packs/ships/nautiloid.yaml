name: Nautiloid
sailedBy: Mind flayers
role: raider
tons: 35
crew: { min: 10, max: 35, aboard: 28 }
relief: true
maneuverClass: D
armourRating: 4
material: thick-wood
keel: 180
beam: 30
helm: { kind: minor }
ram: piercing
weapons:
  - { name: Bow medium ballista, weapon: medium-ballista, arcs: [fore] }
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Shell medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard] }
  - { name: Aft medium jettison, weapon: medium-jettison, arcs: [aft] }
description: >-
  A great coiled shell rides behind a sheaf of carved tentacles that narrows to a spike. Mind flayers keep
  to its dark inner chambers while their thralls work the deck. It comes on bow first with every bolt and
  stone bearing, and hopes to take the crew alive.
