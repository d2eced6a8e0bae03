import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { camera } from './board/camera.js';
import { openAndKeepSaving } from './state/opening.js';
import { runClock } from './state/playback.js';
import { keepSolved } from './state/runs.js';
import { followTheme } from './state/theme.js';
import { restartWalkOnChange } from './state/walk.js';
import { mazeCount, plan } from './state/work.js';
import { App } from './ui/app.js';
import { listenToPage } from './ui/page-events.js';
import './style/base.css';
import './style/controls.css';
import './style/layout.css';
import './style/panels.css';

followTheme();
keepSolved();
runClock();
restartWalkOnChange();
listenToPage();
openAndKeepSaving();

const shape = computed(() => `${mazeCount.value} ${plan.value.width} ${plan.value.height}`);
effect(() => {
  if (shape.value) camera.value = undefined;
});

render(<App />, document.getElementById('app') as HTMLElement);
