import { Grid, Pathfinder } from '../dist/index.js';

Object.assign(globalThis, { Grid, Pathfinder });
