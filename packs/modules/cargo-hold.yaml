name: Cargo Hold
kind: cargo-hold
description: >-
  Whatever the voyage is for. If it is knocked out with something flammable inside, a fire starts on 1 to
  5 on a d20, and burns its neighbours for 1d6 a round.
