import { defineMessages } from '../message.js';

export const solverDescriptions = /* @__PURE__ */ defineMessages('solver', 'note', {
  auto: () => 'chooses the fastest solver for the map',
  bfs: () => 'breadth-first search: spreads in waves',
  dfs: () => 'depth-first search: east first, then clockwise',
  'random-dfs': () => 'depth-first search in a seeded random order',
  astar: () => 'A*: cheapest first, leaning towards the goal',
  dijkstra: () => "Dijkstra's algorithm: cheapest first",
  greedy: () => 'greedy search: whatever looks nearest to the goal first',
  jps: () => 'jump point search: A* that leaps from corner to corner',
  'track-left': () => 'tracking: keeps its left hand on the wall',
  'track-right': () => 'tracking: keeps its right hand on the wall',
  bug2: () => 'Bug2: heads for the goal, and tracks round walls',
  tremaux: () => 'Trémaux: marks passages, and walks none more than twice',
  pledge: () => 'Pledge: follows walls, counting its turns to get off them',
  flood: () => 'flood fill: maps as it goes, and heads the way that looks shortest',
});

// Each topic below has a phrase for every kind of solver, and then the solvers that differ from their kind.

export const solverGuarantees = /* @__PURE__ */ defineMessages('guarantee', 'note', {
  cost: () => 'a cheapest route',
  steps: () => 'the fewest steps',
  complete: () => 'a route, if there is one',
  incomplete: () => 'a route, if both ends are on the edge',
  jps: () => 'a cheapest route; it refuses cell costs',
  pledge: () => 'a route of straight moves, if the goal is on the edge',
});

export const solverMemory = /* @__PURE__ */ defineMessages('memory', 'note', {
  map: () => 'grows with the map',
  neighbours: () => 'constant',
  tremaux: () => 'marks where it has been',
  flood: () => 'a map of its own',
});

export const solverNeeds = /* @__PURE__ */ defineMessages('needs', 'note', {
  map: () => 'the map',
  neighbours: () => 'nothing',
  bug2: () => 'where the goal is',
  flood: () => 'the size, and where the goal is',
});
