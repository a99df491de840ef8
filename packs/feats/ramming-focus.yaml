name: Ramming Focus
kind: ramming-focus
description: >-
  A ship that you steer gains +1 to hit when it rams. Needs a base attack bonus of +1.
