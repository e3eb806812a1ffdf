import { paintFigures } from '../common/drawing.js';
import { color, fromPixels, redrawer, tintAt } from '../common/stage.js';
import type { Chart } from './chart.js';
import { stamper } from './marks.js';

const DURATION = 450;

/** Shows a chart, and glides from one to the next. */
export class View {
  private chart: Chart | undefined;
  /** Where the marks were when this chart came, and their radius. */
  private from = { x: new Float64Array(0), y: new Float64Array(0), radius: 0 };
  private since = 0;
  private ringed = -1;
  private readonly redraw: () => void;

  constructor(canvas: HTMLCanvasElement) {
    this.redraw = redrawer(canvas, (ctx) => {
      if (this.chart) this.paint(ctx, this.chart);
    });
  }

  show(chart: Chart | undefined): void {
    if (this.chart && this.chart.table === chart?.table) this.from = this.current(this.chart);
    else this.from = { x: new Float64Array(0), y: new Float64Array(0), radius: 0 };
    Object.assign(this, { chart, ringed: -1 });
    this.since = matchMedia('(prefers-reduced-motion)').matches ? -Infinity : performance.now();
    this.redraw();
  }

  /** Draws a ring around a row's mark. -1 removes the ring. */
  ring(row: number): void {
    if (row !== this.ringed) this.redraw();
    this.ringed = row;
  }

  private get progress(): number {
    return 1 - (1 - Math.min(1, (performance.now() - this.since) / DURATION)) ** 3;
  }

  private current({ layout, radius }: Chart): typeof this.from {
    const { from, progress } = this;
    const mix = (start: number, end: number): number =>
      Number.isFinite(start) ? start + (end - start) * progress : end;
    return {
      x: layout.x.map((x, i) => mix(from.x[i], x)),
      y: layout.y.map((y, i) => mix(from.y[i], y)),
      radius: mix(from.radius, radius * layout.scale),
    };
  }

  private paint(ctx: CanvasRenderingContext2D, chart: Chart): void {
    if (this.progress < 1) this.redraw();
    paintFigures(ctx, chart.axes.figures);
    const { x, y, radius } = this.current(chart);
    chart.groups.forEach((_, group) => {
      const stamp = stamper(ctx, chart.icon, radius, tintAt(group));
      ctx.fillStyle = tintAt(group);
      for (const i of chart.drawn) if (chart.groupIndices[i] === group) stamp(x[i], y[i]);
    });
    if (this.ringed < 0) return;
    Object.assign(ctx, { strokeStyle: color('text'), lineWidth: fromPixels(ctx.canvas, 2) });
    ctx.beginPath();
    ctx.arc(
      x[this.ringed],
      y[this.ringed],
      (chart.icon ? 1.6 : 1) * radius + fromPixels(ctx.canvas, 2),
      0,
      2 * Math.PI,
    );
    ctx.stroke();
  }
}
