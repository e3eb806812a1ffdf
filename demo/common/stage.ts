import type { Vec } from 'hitmask';
import { clamp } from './numbers.js';

/** Every page draws in these units, whatever the size and density of its canvas. */
export const STAGE = { width: 800, height: 500 };
export const MIDDLE: Vec = { x: STAGE.width / 2, y: STAGE.height / 2 };

/** A length in CSS pixels, in the stage's units: for what must not shrink with the canvas, such as text. */
export const fromPixels = (canvas: HTMLCanvasElement, pixels: number): number =>
  (pixels * STAGE.width) / canvas.clientWidth;

export function keepOnStage({ x, y }: Vec): Vec {
  return { x: clamp(x, 0, STAGE.width), y: clamp(y, 0, STAGE.height) };
}

export function stagePoint(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Vec {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: ((clientX - left) * STAGE.width) / width, y: ((clientY - top) * STAGE.height) / height };
}

/** The canvas's size in the screen's own pixels. */
export function denseSize(canvas: HTMLCanvasElement): { width: number; height: number } {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  return { width, height: Math.round((width * STAGE.height) / STAGE.width) };
}

/** Returns a function that asks for the job to be done at the next frame: once, with the last call's arguments. */
export function oncePerFrame<Given extends unknown[]>(job: (...given: Given) => void): (...given: Given) => void {
  let frame = 0;
  return (...given) => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      job(...given);
    });
  };
}

/** Returns a function that asks for the canvas to be cleared and drawn at the next frame. */
export function redrawer(canvas: HTMLCanvasElement, draw: (ctx: CanvasRenderingContext2D) => void): () => void {
  const redraw = oncePerFrame(() => {
    const ctx = Object.assign(canvas, denseSize(canvas)).getContext('2d');
    ctx?.scale(canvas.width / STAGE.width, canvas.height / STAGE.height);
    if (ctx) draw(ctx);
  });
  addEventListener('resize', redraw);
  return redraw;
}

/** A colour of the style sheet. */
export function color(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** Calls `changed` when the canvas gets another width. A phone also fires `resize` as its toolbar slides away. */
export function onNewWidth(canvas: HTMLCanvasElement, changed: () => void): void {
  let width = canvas.clientWidth;
  addEventListener('resize', () => {
    if (canvas.clientWidth !== width) changed();
    width = canvas.clientWidth;
  });
}

const TINTS = ['#6cb8ff', '#ffc46c', '#6ee7a8', '#ff8fb1', '#c0a6ff', '#7fe3e8', '#e3e38a', '#d9a78b'];

/** Colours that tell neighbours apart. They repeat. */
export const tintAt = (index: number): string => TINTS[index % TINTS.length];
