import { color, fromPixels, redrawer, STAGE } from '../common/stage.js';
import { type Chart, FRAME } from './chart.js';
import { stamper } from './marks.js';

const DURATION = 450;
const TINTS = ['#6cb8ff', '#ffc46c', '#6ee7a8', '#ff8fb1', '#c0a6ff', '#7fe3e8', '#e3e38a', '#d9a78b'];

function paintAxes(ctx: CanvasRenderingContext2D, { scale, value, groups, step }: Chart): void {
  const size = Math.max(13, fromPixels(ctx.canvas, 10));
  const tickCount = size > 16 ? 4 : 8;
  Object.assign(ctx, { font: `${size}px system-ui, sans-serif`, textAlign: 'center' });
  for (const tick of scale.ticks(tickCount)) {
    ctx.fillStyle = color('line');
    ctx.fillRect(scale(tick) - 0.5, FRAME.top, 1, FRAME.bottom - FRAME.top + 4);
    ctx.fillStyle = color('muted');
    ctx.fillText(scale.tickFormat(tickCount)(tick), scale(tick), FRAME.bottom + 5 + size);
  }
  ctx.fillText(value.replaceAll('_', ' '), STAGE.width / 2, FRAME.bottom + 52);
  Object.assign(ctx, { font: `600 ${size}px system-ui, sans-serif`, textAlign: 'right' });
  groups.forEach((name, i) => {
    ctx.fillStyle = TINTS[i];
    ctx.fillText(name, FRAME.right - 6, FRAME.top + i * step + 3 + size, 300);
  });
}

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

  show(chart: Chart): void {
    if (this.chart?.rows === chart.rows) this.from = this.current(this.chart);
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
    paintAxes(ctx, chart);
    const { x, y, radius } = this.current(chart);
    chart.groups.forEach((_, group) => {
      const stamp = stamper(ctx, chart.icon, radius, TINTS[group]);
      ctx.fillStyle = TINTS[group];
      for (let i = 0; i < x.length; i++) if (chart.groupIndices[i] === group) stamp(x[i], y[i]);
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
