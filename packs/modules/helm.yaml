name: Helm
kind: helm
description: >-
  The seat from which a galleon is flown, and the first module of every one. While it is out of commission
  the ship drifts, and loses every chase.
