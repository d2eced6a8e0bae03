import { hasRooms, isPlace, nameOfPlace, type Plan, pitchOf, pointAt } from './plan.js';
import { type Answer, isOver, type Run, titleOf } from './run.js';
import { DIRECTIONS } from './settings.js';
import { eventsOfStep, type Happening } from './timeline.js';
import { count, figure, list } from './words.js';

/** The result in a few words. */
export function verdictOf({ status, steps }: Answer): string {
  if (steps !== null) return count(steps, 'steps');
  return status === 'looped' ? 'Went in circles' : status === 'blocked' ? 'An end is on a wall' : 'No route';
}

/** One plain sentence on what a step did. */
export function narrate(plan: Plan, run: Run, step: number): string {
  if (!run.timeline || isOver(run, step)) return conclusion(plan, run);
  if (step === 0) {
    return run.answer
      ? `${titleOf(run.algorithm)} is ready at the start, ${nameOfPlace(plan, plan.start)}.`
      : 'Nothing is drawn yet: the scan begins at the top left.';
  }
  const events = eventsOfStep(run.timeline, step);
  const atPlaces = events.filter(({ kind, cell }) => kind !== 'probe' && isPlace(plan, pointAt(plan, cell)));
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
      return move(plan, events, main, place);
  }
}

function expansion(plan: Plan, run: Run, place: string, events: readonly Happening[]): string {
  const reached = events.filter(({ kind }) => kind === 'reach');
  const taking = `Takes ${place} from the frontier`;
  if (reached.length === 0) return `${taking}, and finds nothing new beside it.`;
  const neighbours = count(reached.length, 'neighbours');
  return run.algorithm === 'bfs'
    ? `${taking}, and gives the number ${figure(reached[0].value / pitchOf(plan))} to ${neighbours}.`
    : `${taking}, and finds a best way so far to ${neighbours}.`;
}

/** The directions that a robot felt from where it stood, in turn. Doorways have nothing to choose from. */
export function probesOf(events: readonly Happening[]): Happening[] {
  const firstMove = events.findIndex(({ kind }) => kind === 'move');
  return events.slice(0, firstMove < 0 ? undefined : firstMove).filter(({ kind }) => kind === 'probe');
}

function move(plan: Plan, events: readonly Happening[], { value }: Happening, place: string): string {
  const blocked = probesOf(events).filter(({ cell }) => cell < 0 || plan.walls[cell] === 1);
  const walls = [...new Set(blocked.map((probe) => DIRECTIONS[probe.value]))];
  const moving = `moves ${DIRECTIONS[value]} to ${place}.`;
  if (events.some(({ kind }) => kind === 'hit'))
    return `A wall blocks the line to the goal, so it follows the wall and ${moving}`;
  if (events.some(({ kind }) => kind === 'leave')) return `It is back on the line, nearer the goal, and ${moving}`;
  return walls.length > 0
    ? `Feels a wall to the ${list(walls)}, and ${moving}`
    : `The first way it tries is open, so it ${moving}`;
}

function conclusion(plan: Plan, { algorithm, answer, regions = 0 }: Run): string {
  if (!answer) return `The map is drawn: it has ${count(regions, 'regions')}.`;
  const name = titleOf(algorithm);
  const visited = count(answer.visited, hasRooms(plan) ? 'rooms' : 'cells');
  if (answer.steps !== null) return `${name} reached the goal in ${verdictOf(answer)}, and visited ${visited}.`;
  if (answer.status === 'looped') return `${name} came back to a place and heading that it had before, so it stopped.`;
  if (answer.status === 'blocked') return 'There is nothing to solve while an end is on a wall.';
  return `${name} visited ${visited}, and proved that there is no route.`;
}
