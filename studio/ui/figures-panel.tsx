import type { MazeFigures } from 'mazewright';
import { Fragment, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { count, figure } from '../model/words.js';
import { complain } from '../state/notices.js';
import { plan, settings } from '../state/work.js';
import { Lane } from '../worker/lane.js';

const inspecting = new Lane();

export function FiguresPanel(): JSX.Element {
  const [figures, setFigures] = useState<MazeFigures>();
  useEffect(() => {
    const job = { plan: plan.value, settings: settings.value };
    inspecting.run('inspect', job).then((found) => found && setFigures(found), complain('cannot inspect this maze'));
  }, [plan.value, settings.value.diagonal]);
  if (!figures) return <p class="quiet">Counting…</p>;
  const { regions, deadEnds, junctions, loops, longestRoute = 0, isLongestExact, solution, unit } = figures;
  const rows = {
    Regions: regions,
    'Dead ends': deadEnds,
    Junctions: junctions,
    Loops: loops,
    'Longest route': `${isLongestExact ? '' : 'at least '}${count(longestRoute, 'steps')}`,
    Solution: solution ? `${count(solution.steps, 'steps')}, ${solution.isUnique ? 'unique' : 'not unique'}` : 'none',
    ...(solution && {
      Turns: solution.turns,
      Decisions: solution.decisions,
      'On every route': count(solution.mustPass.length, unit),
      Difficulty: solution.difficulty,
    }),
  };
  return (
    <dl>
      {Object.entries(rows).map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? figure(value) : value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
