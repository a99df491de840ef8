name: Gnomish Sweeper
img: weapons/sweeper
family: sweeper
burst: 2
price: 2000
tons: 1
profiles:
  classic: { range: 3, hull: "0", personnel: 1d8, loading: 3, crew: 3, attack: 4, threat: null }
description: >-
  Sends two weights and a chain whirling along a deck at knee height. One attack strikes two exposed people,
  who make a DC 12 Dexterity check or fall.
