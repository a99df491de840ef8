name: Hammership
sailedBy: Humans, Navies, Merchants
role: warship
tons: 60
crew: { min: 24, max: 60, aboard: 48 }
relief: true
maneuverClass: D
armourRating: 6
material: thick-wood
keel: 250
beam: 25
helm: { kind: major }
ram: blunt
weapons:
  - { name: Bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Midships heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Aft heavy ballista, weapon: heavy-ballista, arcs: [port, starboard, aft] }
description: >-
  A great timber shark with a broad, iron-bound hammer for a head. Navies build their lines around it, and
  rich merchants buy one to be left alone. It advances behind two heavy catapults and breaks whatever is
  still in the way with its brow.
