name: Octopus
sailedBy: Navies
role: patrol
tons: 70
cargo: 35
crew: { min: 13, max: 70, aboard: 46 }
relief: true
maneuverClass: D
armourRating: 7
material: thick-wood
keel: 100
beam: 50
helm: { kind: major }
weapons:
  - { name: Bow heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard] }
  - { name: Mantle heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard, aft] }
  - { name: Port heavy ballista, weapon: heavy-ballista, arcs: [port, aft] }
  - { name: Starboard heavy ballista, weapon: heavy-ballista, arcs: [starboard, aft] }
description: >-
  A great orange mantle rides behind eight curling arms that serve as spars and moorings. Fleets post it to
  guard an anchorage or a slow convoy. The arms cannot seize a ship, so it stands off behind two heavy
  catapults and saves its ballistas for whatever slips around the side.
