name: Hull Strangler
sailedBy: Monsters
role: predator
tons: 60
body: 55
rating: 3
maneuverClass: C
armourRating: 7
material: leather
keel: 160
beam: 50
grade: trained
attack: 7
save: 6
attacks:
  - {
      name: Crushing arms,
      img: weapons/tentacles,
      arcs: [fore, port, starboard],
      range: 2,
      hull: 1d6,
      personnel: 3d6,
      threat: 19,
    }
  - {
      name: Groping arms,
      img: weapons/tentacles,
      arcs: [fore, port, starboard],
      burst: 2,
      range: 1,
      hull: "0",
      personnel: 2d6,
      threat: null,
    }
  - { name: Beak, img: weapons/bite, arcs: [fore], range: 1, hull: 1d4, personnel: 3d8, threat: 20 }
description: >-
  A soft, many-armed hunter the size of a warship. Some arms squeeze the hull while the others feel along the
  deck for sailors. It is easy to hit, and it has nothing with which to guard its back.
