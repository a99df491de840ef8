name: Greek Fire Projector
img: weapons/greek-fire-projector
family: greek-fire
price: 1000
tons: 1
profiles:
  classic: { range: 1, hull: 1d3, personnel: 3d10, loading: 3, crew: 3, attack: 4, threat: 18 }
  skill-based: { range: 1, hull: 1d3, personnel: 4d6, loading: 3, crew: 3, threat: 18, multiple: null }
description: >-
  Pumps a jet of alchemist's fire. A hit sets a ship alight, and people make a DC 13 Reflex save for half.
  Its tanks are a danger at home too: weapons that attack the ship carrying it threaten a critical on one
  more number.
