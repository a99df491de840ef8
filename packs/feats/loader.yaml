name: Heavy Weapon Loader
kind: loader
description: >-
  A weapon of the chosen family loads one turn sooner while you lead its crew, and an accelerator fires
  twice a turn. Needs proficiency with the family, Dexterity 13 and Intelligence 13. Take it once for each
  family of weapon.
