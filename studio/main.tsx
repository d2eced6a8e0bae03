import { render } from 'preact';
import { fitCameraOnChange } from './board/camera.js';
import { startAutosave } from './state/autosave.js';
import { followShapeOfMaze } from './state/generate.js';
import { switchToLatticeForWalks } from './state/picture.js';
import { animateWhilePlaying } from './state/playback.js';
import { solveOnChange } from './state/runs.js';
import { openFirstMaze, openLink } from './state/startup.js';
import { followTheme } from './state/theme.js';
import { restartWalkOnChange } from './state/walk.js';
import { App } from './ui/app.js';
import { listenToPage } from './ui/page-events.js';
import './style/base.css';
import './style/controls.css';
import './style/layout.css';
import './style/panels.css';

followTheme();
solveOnChange();
animateWhilePlaying();
restartWalkOnChange();
switchToLatticeForWalks();
fitCameraOnChange();
followShapeOfMaze();
listenToPage();
startAutosave();

void openFirstMaze();
addEventListener('hashchange', openLink);

render(<App />, document.getElementById('app') as HTMLElement);
