// The rules of the game, and all of its pathfinding. Distances are in cells, and times in seconds.
import { Grid, Pathfinder } from 'mazewright';

export const WIDTH = 25;
export const HEIGHT = 15;
export const ENTRANCE = { x: 0, y: 7 };
export const BASE = { x: 24, y: 7 };
export const TOWER = { price: 10, refund: 7, range: 2.5, damage: 4, reload: 0.5 };

/** A ridge with two gaps, and some boulders. */
const isRock = (x, y) => (x === 12 && y !== 7 && y !== 12) || (y !== 7 && (x * x * 7 + y * 11 + x * y) % 19 === 5);
const isSame = (a, b) => a.x === b.x && a.y === b.y;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Game {
  grid = new Grid(WIDTH, HEIGHT);
  lives = 10;
  money = 100;
  wave = 0;
  towers = [];
  creeps = [];
  /** Time spent in Mazewright. The page reads it and sets it back to 0. */
  pathfindingMilliseconds = 0;
  #finder = new Pathfinder(this.grid, { diagonal: 'no-corners' });
  #field;
  #creepsToCome = 0;
  #untilNextCreep = 0;

  constructor() {
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) this.grid.setWall(x, y, isRock(x, y));
    }
    // One field leads every creep to the base. It is live, so it repairs itself when towers come and go.
    this.#field = this.#finder.field(BASE, { live: true });
  }

  get isOver() {
    return this.lives <= 0;
  }

  get isWaveUnderWay() {
    return this.#creepsToCome > 0 || this.creeps.length > 0;
  }

  /** The cells that a new creep would walk through, and the length of that walk. */
  route() {
    const { x, y } = ENTRANCE;
    return this.#timed(() => ({ cells: this.#field.pathFrom(x, y).points, length: this.#field.costAt(x, y) }));
  }

  towerAt(cell) {
    return this.towers.find((tower) => isSame(tower, cell));
  }

  /** Why no tower may be built on a cell, or undefined if one may. */
  refusal(cell) {
    if (!this.grid.isOpen(cell.x, cell.y) || isSame(cell, ENTRANCE) || isSame(cell, BASE)) return 'This cell is taken.';
    if (this.creeps.some((creep) => isSame(creep.from, cell) || isSame(creep.to, cell)))
      return 'A creep is in the way.';
    const cutsOff = (from) => this.#timed(() => this.#finder.wouldBlock(cell, from, BASE));
    if (cutsOff(ENTRANCE)) return 'A tower here would block the route.';
    if (this.creeps.some((creep) => cutsOff(creep.to))) return 'A tower here would wall a creep in.';
    return this.money < TOWER.price ? `A tower costs ${TOWER.price}.` : undefined;
  }

  build(cell) {
    if (this.refusal(cell)) return;
    this.#timed(() => this.grid.setWall(cell.x, cell.y));
    this.towers.push({ ...cell, angle: Math.PI, sinceShot: TOWER.reload, target: undefined });
    this.money -= TOWER.price;
  }

  sell(tower) {
    this.#timed(() => this.grid.setWall(tower.x, tower.y, false));
    this.towers = this.towers.filter((other) => other !== tower);
    this.money += TOWER.refund;
  }

  sendWave() {
    this.wave++;
    this.#creepsToCome = 6 + 2 * this.wave;
  }

  update(seconds) {
    if (this.isOver) return;
    this.#untilNextCreep -= seconds;
    if (this.#creepsToCome > 0 && this.#untilNextCreep <= 0) this.#spawn();
    for (const creep of this.creeps) this.#walk(creep, seconds);
    for (const tower of this.towers) this.#shoot(tower, seconds);
    this.creeps = this.creeps.filter((creep) => creep.health > 0);
  }

  #spawn() {
    const health = 20 * 1.35 ** this.wave;
    this.creeps.push({ ...ENTRANCE, from: ENTRANCE, to: ENTRANCE, speed: 2.4, health, fullHealth: health });
    this.#creepsToCome--;
    this.#untilNextCreep = 0.6;
  }

  /** A creep keeps no route. Whenever it reaches a cell, it asks the field for the next one. */
  #walk(creep, seconds) {
    const left = distance(creep, creep.to);
    const step = creep.speed * seconds;
    if (step < left) {
      creep.x += ((creep.to.x - creep.x) * step) / left;
      creep.y += ((creep.to.y - creep.y) * step) / left;
    } else if (isSame(creep.to, BASE)) {
      creep.health = 0;
      this.lives = Math.max(0, this.lives - 1);
    } else {
      const { x, y } = creep.to;
      Object.assign(creep, { x, y, from: creep.to, to: this.#timed(() => this.#field.next(x, y)) });
    }
  }

  #shoot(tower, seconds) {
    tower.sinceShot += seconds;
    if (tower.sinceShot < TOWER.reload) return;
    const target = this.creeps.find((creep) => creep.health > 0 && distance(creep, tower) <= TOWER.range);
    if (!target) return;
    Object.assign(tower, { target, sinceShot: 0, angle: Math.atan2(target.y - tower.y, target.x - tower.x) });
    target.health -= TOWER.damage;
    if (target.health <= 0) this.money += 3;
  }

  #timed(work) {
    const began = performance.now();
    const result = work();
    this.pathfindingMilliseconds += performance.now() - began;
    return result;
  }
}
