name: Heavy Weapon Improved Critical
kind: improved-critical
description: >-
  A weapon of the chosen family has twice its threat range while you lead its crew. Needs Heavy Weapon Focus
  with the family, and 11 ranks in one of Craft (shipbuilding), Profession (shipwright) and Profession
  (siege engineer). Take it once for each family of weapon.
