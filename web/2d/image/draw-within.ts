import type { Context } from '../canvas.js';

// Makes a scratch context draw as the page's canvas would, though its pixels have another size and origin.

/** Finds a size that depends on the page. For a font, that may be any but px, pt and pc. */
const RELATIVE = { font: /\d[a-oq-z%]|larger|smaller/i, filter: /\d(r?(e[mx]|ch|lh)|[sld]?v[a-z])/i };

/** Captures the number of each length in a filter. URLs and hex colours are matched only to pass over them. */
const FILTER_LENGTH = /url\(.*?\)|#\w+|([\d.]+(?:e[+-]?\d+)?)(?=(?!deg|grad|rad|turn)[a-z]{2})/gi;

/** A font or a filter as a canvas in the page's body resolves it. The scratch canvas knows neither 1em nor 1rem. */
export function inPage(ctx: Context, key: 'font' | 'filter', value: string): string {
  const body = typeof document !== 'undefined' && RELATIVE[key].test(value) && document.body;
  if (!body) return value;
  const probe = Object.assign(document.createElement('canvas'), { hidden: true });
  // The value goes on a child, so that it is relative to whatever size the page gives its canvases.
  const child = probe.appendChild(document.createElement('span'));
  if (key === 'filter') child.style.font = ctx.font;
  child.style[key] = value;
  body.append(probe);
  const resolved = child.style[key] && getComputedStyle(child)[key];
  probe.remove();
  return resolved || value;
}

function scaleFilter(filter: string, factor: number): string {
  return filter.replace(FILTER_LENGTH, (match, number?: string) => (number ? String(Number(number) * factor) : match));
}

/** Calls draw with a context whose transform starts as `base`, and on which even setTransform is relative to it. */
export function drawWithin(ctx: Context, base: DOMMatrix, draw: (ctx: Context) => unknown): unknown {
  const [get, set] = [ctx.getTransform.bind(ctx), ctx.setTransform.bind(ctx)];
  const overrides: PropertyDescriptorMap = Object.getOwnPropertyDescriptors<object>({
    getTransform: () => base.inverse().multiply(get()),
    reset(): void {
      ctx.canvas.width += 0;
      set(base);
    },
    resetTransform(): void {
      set(base);
    },
    setTransform(...matrix: Parameters<typeof set>): void {
      set(...matrix);
      set(base.multiply(get()));
    },
  });
  const native = Object.getPrototypeOf(ctx) as object;
  const convert = <T>(key: string, inward: (value: T) => T, outward = (value: T): T => value): void => {
    // Safari's contexts have no filter.
    if (!(key in native)) return;
    overrides[key] = {
      configurable: true,
      get: () => outward(Reflect.get(native, key, ctx) as T),
      set: (value: T) => Reflect.set(native, key, inward(value), ctx),
    };
  };
  convert<string>('font', (font) => inPage(ctx, 'font', font));
  // A canvas measures filters and shadows in its own pixels, whatever its transform.
  const density = base.a;
  convert<unknown>(
    'filter',
    (filter) => scaleFilter(inPage(ctx, 'filter', String(filter)), density),
    (filter) => scaleFilter(String(filter), 1 / density),
  );
  for (const key of ['shadowOffsetX', 'shadowOffsetY', 'shadowBlur']) {
    convert<number>(
      key,
      (length) => length * density,
      (length) => length / density,
    );
  }

  set(base);
  Object.defineProperties(ctx, overrides);
  try {
    return draw(ctx);
  } finally {
    for (const key of Object.keys(overrides)) Reflect.deleteProperty(ctx, key);
  }
}
