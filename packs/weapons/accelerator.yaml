name: Accelerator
img: weapons/accelerator
family: accelerator
price: 75000
tons: 2
profiles:
  classic: { range: 6, hull: 1d2, personnel: 1d10, loading: 0, crew: 1, attack: 5, threat: 19 }
description: >-
  A cup at the breech and a long enchanted barrel that hurls whatever is dropped into it. It needs no time
  to load, and a gunner with the Loader feat fires it twice a turn.
