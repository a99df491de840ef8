name: Viper
sailedBy: Pirates, Mercenaries
role: raider
tons: 30
crew: { min: 3, max: 30, aboard: 18 }
relief: true
maneuverClass: B
armourRating: 5
material: metal
keel: 125
beam: 15
helm: { kind: minor }
ram: piercing
weapons:
  - { name: Bow medium ballista, weapon: medium-ballista, arcs: [fore] }
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Turret light catapult, weapon: light-catapult, arcs: [fore, port, starboard, aft] }
  - { name: Aft light jettison, weapon: light-jettison, arcs: [aft] }
description: >-
  Green metal scales run from a fanged wedge of a head to a whip of a tail. Raiders and hired killers fly it
  with small crews and large shares. Nearly everything aboard points forward: it turns inside its victim,
  looses a volley and strikes with the ram.
