name: Heavy Weapon Specialization
kind: specialization
description: >-
  A weapon of the chosen family deals +2 damage within its listed range while you lead its crew. Needs Heavy
  Weapon Focus with the family, and level 4. Take it once for each family of weapon.
