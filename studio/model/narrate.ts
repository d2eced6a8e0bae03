import { hasRooms, isPlace, nameOfPlace, type Plan, pitchOf, pointAt } from './plan.js';
import { type Answer, isOver, type Run, titleOf, walks } from './run.js';
import { DIRECTIONS } from './settings.js';
import { eventsOfStep, type Happening } from './timeline.js';
import { count, figure, list } from './words.js';

/** The result in a few words. */
export function verdictOf({ status, steps }: Answer): string {
  if (steps !== null) return `${count(steps, 'steps')}${status === 'partial' ? ', part way' : ''}`;
  return status === 'looped' ? 'Went in circles' : status === 'blocked' ? 'An end is on a wall' : 'No route';
}

/** How much a solver looked at. One that walks has no memory, so it counts a place on every visit. */
export function visitsOf(plan: Plan, algorithm: string, { visited }: Answer): string {
  return walks(algorithm)
    ? `made ${count(visited, 'visits')}`
    : `visited ${count(visited, hasRooms(plan) ? 'rooms' : 'cells')}`;
}

/** One plain sentence on what a step did, or on how the run ended. */
export function narrate(plan: Plan, run: Run, step: number): string {
  // The last move of a walk or a flood is worth telling; the last step of a search is its conclusion.
  const isLastMove =
    step === run.timeline?.steps && step > 0 && (run.answer ? walks(run.algorithm) && run.answer.steps !== null : true);
  const last = isLastMove ? `${describeStep(plan, run, step)} ` : '';
  return isOver(run, step) ? last + conclusion(plan, run) : describeStep(plan, run, step);
}

function describeStep(plan: Plan, run: Run, step: number): string {
  if (!run.timeline) return '';
  if (run.isCarving) {
    const [event] = eventsOfStep(run.timeline, step);
    if (!event) return `${run.algorithm} is ready to begin.`;
    const cell = pointAt(plan, event.cell);
    const where = `${isPlace(plan, cell) ? 'at' : 'beside'} ${nameOfPlace(plan, cell)}`;
    return event.kind === 'build'
      ? `Builds a wall ${where}.`
      : `Opens ${isPlace(plan, cell) ? 'the ground' : 'a door'} ${where}.`;
  }
  if (step === 0) {
    return run.answer
      ? `${titleOf(run.algorithm)} is ready at the start, ${nameOfPlace(plan, plan.start)}.`
      : 'Nothing is drawn yet: the scan begins at the top left.';
  }
  const events = eventsOfStep(run.timeline, step);
  const atPlaces = events.filter(
    ({ kind, cell }) => kind !== 'probe' && kind !== 'flood' && isPlace(plan, pointAt(plan, cell)),
  );
  const main = atPlaces.findLast(({ kind }) => kind !== 'reach');
  if (!main) return conclusion(plan, run);
  const place = nameOfPlace(plan, pointAt(plan, main.cell));
  const value = main.value / pitchOf(plan);
  switch (main.kind) {
    case 'expand':
      return expansion(plan, run, `${place} (${run.algorithm === 'bfs' ? 'step' : 'cost'} ${figure(value)})`, atPlaces);
    case 'enter':
      return value === 0
        ? `Puts the start, ${place}, on the stack.`
        : `Enters ${place} and puts it on the stack, which is now ${figure(value + 1)} deep.`;
    case 'backtrack':
      return `Finds nothing new beside ${place}, so takes it off the stack and steps back.`;
    case 'fill':
      return step > 1 && eventsOfStep(run.timeline, step - 1).at(-1)?.value === main.value
        ? `The flood spreads to ${place}, in region ${main.value + 1}.`
        : `The scan finds ${place} undrawn, and begins region ${main.value + 1} there.`;
    default:
      return move(plan, run, events, main, place);
  }
}

const REASONS: Readonly<Record<string, string>> = {
  astar: ', as its cost plus the distance to the goal is least',
  jps: ', as its cost plus the distance to the goal is least',
  dijkstra: ', as its cost is least',
  greedy: ', as it looks nearest to the goal',
};

function expansion(plan: Plan, run: Run, place: string, events: readonly Happening[]): string {
  const reached = events.filter(({ kind }) => kind === 'reach');
  const taking = `Takes ${place} from the frontier${REASONS[run.algorithm] ?? ''}`;
  if (reached.length === 0) return `${taking}, and finds nothing new beside it.`;
  const neighbours = count(reached.length, run.algorithm === 'jps' ? 'jump points' : 'neighbours');
  return run.algorithm === 'bfs'
    ? `${taking}, and gives the number ${figure(reached[0].value / pitchOf(plan))} to ${neighbours}.`
    : `${taking}, and finds a best way so far to ${neighbours}.`;
}

/** The directions that a robot felt from where it stood, in turn. Doorways have nothing to choose from. */
export function probesOf(events: readonly Happening[]): Happening[] {
  const firstMove = events.findIndex(({ kind }) => kind === 'move');
  return events.slice(0, firstMove < 0 ? undefined : firstMove).filter(({ kind }) => kind === 'probe');
}

function move(
  plan: Plan,
  { algorithm }: Run,
  events: readonly Happening[],
  { value }: Happening,
  place: string,
): string {
  const blocked = probesOf(events).filter(({ cell }) => cell < 0 || plan.walls[cell] === 1);
  const walls = [...new Set(blocked.map((probe) => DIRECTIONS[probe.value]))];
  const moving = `moves ${DIRECTIONS[value]} to ${place}.`;
  if (events.some(({ kind }) => kind === 'flood'))
    return `No lower number is in reach, so it floods its map and ${moving}`;
  if (algorithm === 'flood') return `It goes down the numbers, and ${moving}`;
  if (algorithm === 'tremaux') {
    const isNew = probesOf(events).some((probe) => probe.value === value);
    return `It gives a passage its ${isNew ? 'first' : 'second'} mark, and ${moving}`;
  }
  if (events.some(({ kind }) => kind === 'hit'))
    return `A wall blocks the line to the goal, so it follows the wall and ${moving}`;
  if (events.some(({ kind }) => kind === 'leave')) return `It is back on the line, nearer the goal, and ${moving}`;
  return walls.length > 0
    ? `Feels a wall to the ${list(walls)}, and ${moving}`
    : `The first way it tries is open, so it ${moving}`;
}

function conclusion(plan: Plan, { algorithm, answer, isCarving, regions = 0 }: Run): string {
  if (isCarving) return `${algorithm} has finished the maze.`;
  if (!answer) return `The map is drawn: it has ${count(regions, 'regions')}.`;
  const name = titleOf(algorithm);
  const visits = visitsOf(plan, algorithm, answer);
  if (answer.status === 'partial') return `${name} cannot reach the goal, and went as near as it could.`;
  if (answer.steps !== null) return `${name} reached the goal in ${verdictOf(answer)}, and ${visits}.`;
  if (answer.status === 'looped') return `${name} came back to a place and heading that it had before, so it stopped.`;
  if (answer.status === 'blocked') return 'There is nothing to solve while an end is on a wall.';
  return `${name} ${visits}, and proved that there is no route.`;
}
