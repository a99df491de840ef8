name: Whaleship
sailedBy: Humans, Merchants
role: transport
tons: 100
cargo: 50
crew: { min: 20, max: 100, aboard: 36 }
maneuverClass: E
armourRating: 4
material: thick-wood
keel: 250
beam: 40
helm: { kind: major }
ram: blunt
weapons:
  - { name: Aft medium jettison, weapon: medium-jettison, arcs: [port, starboard, aft] }
description: >-
  A vast grey whale with a bronze-shod brow and a belly full of decks. It carries settlers, herds and a
  year's harvest at a time. Its one jettison only discourages boarders, but a pirate who drifts in front of
  it learns what a hundred tons can do.
