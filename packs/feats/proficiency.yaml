name: Heavy Weapon Proficiency
kind: proficiency
description: >-
  You are drilled on one family of heavy weapon, in all its sizes, and cost its crew no penalty to hit. Take
  it once for each family of weapon.
