name: Bombard
img: weapons/bombard
family: bombard
price: 20000
tons: 2
profiles:
  classic: { range: 2, hull: 1d6, personnel: 2d10, loading: 2, crew: 3, attack: 3, threat: 20 }
  skill-based: { range: 2, hull: 1d6, personnel: 3d6, loading: 2, crew: 3, threat: 20, multiple: null }
description: >-
  A squat tube that burns smoke powder behind a stone ball. It is loud, short in reach and uneven in its
  results.
