#!/bin/sh
# A mouse for mms in plain shell: it keeps its left hand on the wall until the simulator has a best run, or gives up.
ask() { echo "$*"; read -r reply; }

moves=0
while [ $((moves += 1)) -le 2000 ]; do
  ask wallLeft
  [ "$reply" = false ] && ask turnLeft
  while ask wallFront; [ "$reply" = true ]; do ask turnRight; done
  ask moveForward
  ask getStat best-run-distance
  [ "$reply" = -1 ] || exit 0
done
