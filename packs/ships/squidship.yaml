name: Squidship
sailedBy: Humans, Navies, Pirates
role: warship
tons: 45
crew: { min: 12, max: 45, aboard: 34 }
relief: true
maneuverClass: D
armourRating: 5
material: thick-wood
keel: 250
beam: 25
helm: { kind: minor }
ram: piercing
weapons:
  - { name: Bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [port, aft] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [starboard, aft] }
description: >-
  A long, tapering mantle ends in two painted eyes and a bundle of tentacles shod with iron. Privateers and
  small navies love it as a cheap ship that frightens dear ones. The catapult softens the target for the
  ram, and two ballistas guard the flanks and tail as it pulls away.
