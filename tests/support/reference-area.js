// Areas that are exact but for rounding, curves included, by a method that shares nothing with the library.
//
// The outlines are cut into sides, each a function x(y) that is straight or half an ellipse. Between the heights at
// which sides end or cross, their order from left to right is fixed, so the area there is a sum of their integrals.

/** Two crossings between the same samples are missed. The sliver they bound shrinks with the cube of the spacing. */
const SAMPLES = 1024;

const clamped = (t) => Math.max(-1, Math.min(1, t));

/** From top to bottom, t goes from -1 to 1 and x is middle + lean t + bulge sqrt(1 - t²). */
class Side {
  constructor(top, bottom, middle, lean, bulge) {
    Object.assign(this, { top, bottom, middle, lean, bulge });
    const reach = Math.hypot(lean, bulge);
    [this.left, this.right] = [middle - reach, middle + reach];
  }

  #tAt(y) {
    return clamped((2 * (y - this.top)) / (this.bottom - this.top) - 1);
  }

  xAt(y) {
    const t = this.#tAt(y);
    return this.middle + this.lean * t + this.bulge * Math.sqrt(1 - t * t);
  }

  /** An antiderivative of xAt. */
  integralTo(y) {
    const t = this.#tAt(y);
    const round = this.bulge * (t * Math.sqrt(1 - t * t) + Math.asin(t));
    return ((2 * this.middle * t + this.lean * t * t + round) * (this.bottom - this.top)) / 4;
  }
}

function sidesOfRing(ring) {
  return ring.map((from, i) => {
    const [[x1, top], [x2, bottom]] = [from, ring[(i + 1) % ring.length]].sort((p, q) => p[1] - q[1]);
    return new Side(top, bottom, (x1 + x2) / 2, (x2 - x1) / 2, 0);
  });
}

function sidesOfEllipse([[x, y], ...ends]) {
  const [[a, b], [c, d]] = ends.map((end) => [end[0] - x, end[1] - y]);
  const height = Math.hypot(b, d);
  const [lean, bulge] = [(a * b + c * d) / height, (a * d - b * c) / height];
  return [bulge, -bulge].map((each) => new Side(y - height, y + height, x, lean, each));
}

/** The sides of each region, which is filled by the even-odd rule. The part is their union. */
function regionsOf({ rings, isThin, exact = { rings, ellipses: [] } }) {
  return isThin ? [] : [exact.rings.flatMap(sidesOfRing), ...exact.ellipses.map(sidesOfEllipse)];
}

function crossingHeights(one, other) {
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  if (top >= bottom || one.right < other.left || other.right < one.left) return [];
  const isLeft = (y) => one.xAt(y) < other.xAt(y);
  const samples = one.bulge || other.bulge ? SAMPLES : 1;
  const found = [];
  for (let i = 1, above = top, wasLeft = isLeft(top); i <= samples; i++) {
    // The samples crowd towards the ends, where an ellipse runs level.
    const below = top + ((bottom - top) * (1 - Math.cos((Math.PI * i) / samples))) / 2;
    if (isLeft(below) !== wasLeft) {
      let [from, to] = [above, below];
      for (let step = 0; step < 50; step++) {
        const middle = (from + to) / 2;
        if (isLeft(middle) === wasLeft) from = middle;
        else to = middle;
      }
      found.push(from);
      wasLeft = !wasLeft;
    }
    above = below;
  }
  return found;
}

/** The area that all the shapes share. Each is given as partsOf() in reference.js returns it. */
export function sharedArea(shapes) {
  const sides = shapes.flatMap((parts, shape) =>
    parts.flatMap(regionsOf).flatMap((region) => region.map((side) => ({ side, region, shape }))),
  );
  const critical = sides.flatMap(({ side }, i) => [
    side.top,
    side.bottom,
    ...sides.slice(0, i).flatMap((other) => crossingHeights(side, other.side)),
  ]);
  const heights = Float64Array.from(new Set(critical)).sort();

  let sum = 0;
  for (let i = 1; i < heights.length; i++) {
    const [top, bottom] = [heights[i - 1], heights[i]];
    // Sides are ordered by their integrals, since two that are tangent may tie at any one height.
    const row = sides
      .filter(({ side }) => side.top <= top && side.bottom >= bottom)
      .map((each) => ({ ...each, integral: each.side.integralTo(bottom) - each.side.integralTo(top) }))
      .sort((a, b) => a.integral - b.integral);
    const entered = shapes.map(() => new Set());
    row.forEach(({ region, shape, integral }, k) => {
      if (entered.every((regions) => regions.size > 0)) sum += integral - row[k - 1].integral;
      if (!entered[shape].delete(region)) entered[shape].add(region);
    });
  }
  return sum;
}

/** The error that the API allows: rounding if every edge is straight, or else 1e-4 of the smallest shape's area. */
export function areaTolerance(shapes) {
  const rounding = 1e-10;
  if (!shapes.flat().some((part) => part.exact)) return rounding;
  return Math.max(rounding, 1e-4 * Math.min(...shapes.map((parts) => sharedArea([parts]))));
}
