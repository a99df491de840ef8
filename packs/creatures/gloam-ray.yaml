name: Gloam Ray
sailedBy: Monsters
role: predator
tons: 15
body: 20
rating: 3
maneuverClass: B
armourRating: 6
material: leather
keel: 70
beam: 60
grade: average
attack: 5
save: 4
attacks:
  - {
      name: Tail spines,
      img: weapons/sting,
      arcs: [port, starboard, aft],
      range: 3,
      hull: 1d3,
      personnel: 2d6,
      threat: 20,
    }
  - { name: Bite, img: weapons/bite, arcs: [fore], range: 1, hull: 1d3, personnel: 2d6, threat: 20 }
description: >-
  A wide, dark glider that lookouts notice only when it puts out the stars. It circles a ship at three hexes
  and flicks spines the length of a pike, and it is as dangerous going away as coming on.
