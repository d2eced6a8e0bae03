// Input and drawing. The pathfinding is in game.js.
import { BASE, ENTRANCE, Game, HEIGHT, TOWER, WIDTH } from './game.js';

const canvas = document.querySelector('canvas');
const button = document.querySelector('#next');
const pen = canvas.getContext('2d');

// One unit is one cell, and whole numbers are the middles of cells.
pen.scale(canvas.width / WIDTH, canvas.height / HEIGHT);
pen.translate(0.5, 0.5);
pen.lineCap = pen.lineJoin = 'round';

let game = new Game();
let hovered;

function cellUnder({ offsetX, offsetY }) {
  const along = (share, cells) => Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
  return { x: along(offsetX / canvas.clientWidth, WIDTH), y: along(offsetY / canvas.clientHeight, HEIGHT) };
}

canvas.addEventListener('pointermove', (event) => {
  hovered = cellUnder(event);
});
canvas.addEventListener('pointerleave', () => {
  hovered = undefined;
});
canvas.addEventListener('click', (event) => {
  if (game.isOver) return;
  hovered = cellUnder(event);
  const tower = game.towerAt(hovered);
  if (tower) game.sell(tower);
  else game.build(hovered);
});
button.addEventListener('click', () => {
  if (game.isOver) game = new Game();
  else if (!game.isWaveUnderWay) game.sendWave();
});

/** What a click would do. It is asked in every frame, as creeps move even when the pointer does not. */
function preview() {
  if (game.isOver) return { hint: `The base fell in wave ${game.wave}.` };
  if (!hovered) return { hint: 'Click to build towers, and make the creeps walk a long way.' };
  if (game.towerAt(hovered)) return { hint: `Sell this tower for ${TOWER.refund}.`, colour: '#fbbf24' };
  const refusal = game.refusal(hovered);
  return refusal ? { hint: refusal, colour: '#ef4444' } : { hint: `Build for ${TOWER.price}.`, colour: '#5eead4' };
}

function square({ x, y }, size, colour, rounding = 0.16) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - size / 2, y - size / 2, size, size, rounding);
  pen.fill();
}

const disc = (middle, radius, colour) => square(middle, 2 * radius, colour, radius);

function line(points, width, colour) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
}

function drawMap(route, now) {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      pen.fillStyle = (x + y) % 2 ? '#172336' : '#1a283d';
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
      if (!game.grid.isOpen(x, y)) square({ x, y }, 0.9, '#44536b');
    }
  }
  line(route, 0.5, '#5eead418');
  pen.setLineDash([0.05, 0.35]);
  pen.lineDashOffset = -now / 1500;
  line(route, 0.1, '#5eead4aa');
  pen.setLineDash([]);
  disc(ENTRANCE, 0.45, '#f472b6');
  disc(ENTRANCE, 0.3, '#0d1420');
  square(BASE, 0.9, '#5eead4');
  disc(BASE, 0.22, '#0d1420');
}

function drawTower(tower) {
  const muzzle = { x: tower.x + 0.38 * Math.cos(tower.angle), y: tower.y + 0.38 * Math.sin(tower.angle) };
  square(tower, 0.9, '#2f5fc4');
  disc(tower, 0.26, '#bfdbfe');
  line([tower, muzzle], 0.16, '#eff6ff');
  if (tower.sinceShot < 0.1) line([muzzle, tower.target], 0.06, '#fde68a');
}

function drawCreep(creep) {
  const alongBar = (share) => ({ x: creep.x - 0.3 + 0.6 * share, y: creep.y - 0.42 });
  disc(creep, 0.26, '#f472b6');
  line([alongBar(0), alongBar(1)], 0.08, '#0d1420');
  line([alongBar(0), alongBar(creep.health / creep.fullHealth)], 0.08, '#a3e635');
}

function show(texts) {
  for (const [id, text] of Object.entries(texts)) {
    const element = document.getElementById(id);
    if (element.textContent !== String(text)) element.textContent = text;
  }
}

// A browser's clock is too coarse to time one frame, so the page shows the mean of many.
const meter = { frames: 0, milliseconds: 0 };
function measure(milliseconds) {
  meter.milliseconds += milliseconds;
  if (++meter.frames < 30) return;
  const mean = (total) => (total / meter.frames).toFixed(2);
  show({ frame: mean(meter.milliseconds), pathfinding: mean(game.pathfindingMilliseconds) });
  meter.frames = meter.milliseconds = game.pathfindingMilliseconds = 0;
}

let before;
function frame(now) {
  const began = performance.now();
  game.update(Math.min((now - (before ?? now)) / 1000, 0.1));
  before = now;

  const route = game.route();
  const { hint, colour } = preview();
  drawMap(route.cells, now);
  game.towers.forEach(drawTower);
  game.creeps.forEach(drawCreep);
  if (colour) {
    disc(hovered, TOWER.range, `${colour}1c`);
    square(hovered, 0.9, `${colour}bb`);
  }
  const { lives, money, wave, isOver } = game;
  show({ lives, money, wave, hint, route: Math.round(route.length), next: isOver ? 'Play again' : 'Send a wave' });
  button.disabled = game.isWaveUnderWay && !isOver;

  measure(performance.now() - began);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
