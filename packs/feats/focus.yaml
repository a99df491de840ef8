name: Heavy Weapon Focus
kind: focus
description: >-
  A weapon of the chosen family gains +1 to hit while you lead its crew. Needs proficiency with the family
  and 4 ranks in Profession (siege engineer). Take it once for each family of weapon.
