name: Dragonship
sailedBy: Humans
role: transport
tons: 45
crew: { min: 20, max: 45, aboard: 32 }
relief: true
maneuverClass: D
armourRating: 5
material: thick-wood
keel: 150
beam: 20
helm: { kind: minor }
weapons:
  - { name: Bow medium ballista, weapon: medium-ballista, arcs: [fore, port, starboard] }
  - { name: Aft medium ballista, weapon: medium-ballista, arcs: [port, starboard, aft] }
description: >-
  A red-lacquered hull runs from a gilded dragon's head to a curling tail, under ribbed sails like open
  fans. It carries an emperor's envoys, silks and soldiers. Two ballistas are light arms for its size, so
  its captains close the range and let the soldiers settle things.
