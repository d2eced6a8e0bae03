import type { Size } from '../model/grid.js';

/** A part of the picture that is slow to draw, and so is kept until something that it depends on changes. */
export class Layer {
  private readonly canvas = document.createElement('canvas');
  private dependencies: readonly unknown[] = [];

  imageOf(
    { width, height }: Size,
    dependsOn: readonly unknown[],
    draw: (context: CanvasRenderingContext2D) => void,
  ): CanvasImageSource {
    const dependencies = [width, height, ...dependsOn];
    if (dependencies.every((each, index) => each === this.dependencies[index])) return this.canvas;
    this.dependencies = dependencies;
    // Setting a size also clears the canvas.
    this.canvas.width = width;
    this.canvas.height = height;
    draw(this.canvas.getContext('2d') as CanvasRenderingContext2D);
    return this.canvas;
  }
}
