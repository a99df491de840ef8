name: Ramming Specialization
kind: ramming-specialization
description: >-
  A ship that you steer rams as if it were 10 tons heavier. Needs Ramming Focus, and either a base attack
  bonus of +4 or 7 ranks in Craft (shipbuilding) or Profession (shipwright).
