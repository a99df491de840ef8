name: Comet Dragon
sailedBy: Monsters
role: predator
tons: 90
body: 80
rating: 5
maneuverClass: C
armourRating: 3
material: crystal
keel: 220
beam: 60
grade: crack
attack: 10
save: 10
attacks:
  - {
      name: Freezing breath,
      img: weapons/breath,
      arcs: [fore],
      range: 4,
      hull: 1d6+1,
      personnel: 4d8,
      threat: 19,
    }
  - { name: Bite, img: weapons/bite, arcs: [fore], range: 1, hull: 2d4, personnel: 4d10, threat: 20 }
  - {
      name: Tail,
      img: weapons/sting,
      arcs: [port, starboard, aft],
      range: 1,
      hull: 1d6,
      personnel: 3d8,
      threat: 20,
    }
description: >-
  Old, vain and faster than any helm, it trails a plume of ice that can be seen for days. Its breath splits
  timber at four hexes. It takes a squadron to drive one off, and it will remember who did.
