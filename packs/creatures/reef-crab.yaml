name: Reef Crab
sailedBy: Monsters
role: predator
tons: 40
body: 36
rating: 2
maneuverClass: C
armourRating: 2
material: bone
keel: 70
beam: 80
grade: trained
attack: 6
save: 6
attacks:
  - {
      name: Port claw,
      img: weapons/bite,
      arcs: [fore, port],
      range: 1,
      hull: 1d6,
      personnel: 3d8,
      threat: 20,
    }
  - {
      name: Starboard claw,
      img: weapons/bite,
      arcs: [fore, starboard],
      range: 1,
      hull: 1d6,
      personnel: 3d8,
      threat: 20,
    }
description: >-
  It lies among asteroids with its legs tucked in, and passes for one. Its shell turns most shot and its claws
  open a hull like a nut. It is slow, so a ship that sees it in time need only keep going.
