name: Great Bombard
sailedBy: Mercenaries, Navies
role: warship
tons: 40
cargo: 20
crew: { min: 20, max: 40, aboard: 34 }
relief: true
maneuverClass: E
armourRating: 6
material: thick-wood
keel: 140
beam: 20
helm: { kind: minor }
ram: blunt
weapons:
  - { name: Keel great bombard, weapon: great-bombard, arcs: [fore] }
  - { name: Port light ballista, weapon: light-ballista, arcs: [fore, port, aft] }
  - { name: Starboard light ballista, weapon: light-ballista, arcs: [fore, starboard, aft] }
description: >-
  One enormous gun, with just enough ship around it to carry the powder. Admirals hire it to open
  fortresses, and its crew all shout. The whole hull must turn to aim, so it wrecks what stays in front of
  it and has only two light ballistas for what does not.
