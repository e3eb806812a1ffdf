// A hand-tuned frame in plain JS: a counting sort into cells, outer and inner circle tests, then separating axes.
// It relies on a bounded world and on bodies of similar size.
export function grid({ count, moving, width, figures, x, y, rotation }) {
  const first = new Int32Array(count + 1),
    outer = new Float64Array(count),
    inner = new Float64Array(count),
    list = [];
  figures.forEach(({ radius, points = [] }, i) => {
    outer[i] = radius ?? 0;
    inner[i] = radius ?? Infinity;
    points.forEach(([px, py], k) => {
      const [qx, qy] = points[(k + 1) % points.length],
        length = Math.hypot(qx - px, qy - py);
      const nx = (qy - py) / length,
        ny = (px - qx) / length;
      list.push(px, py, nx, ny);
      outer[i] = Math.max(outer[i], Math.hypot(px, py));
      inner[i] = Math.min(inner[i], nx * px + ny * py);
    });
    first[i + 1] = list.length;
  });
  const edges = Float64Array.from(list); // per edge: start vertex, outward normal
  const scale = 0.5 / outer.reduce((a, b) => Math.max(a, b)),
    cols = Math.floor(width * scale) + 3;
  const cellOf = (px, py) => (((py * scale) | 0) + 1) * cols + ((px * scale) | 0) + 1;

  // Records of 64 bytes in cell order, moving bodies first, read as floats and as integers.
  const floats = new Float64Array(count * 8),
    ints = new Int32Array(floats.buffer),
    cells = new Int32Array(count);
  const X = 0,
    Y = 1,
    OUTER = 2,
    INNER = 3,
    COS = 4,
    SIN = 5,
    ID = 12,
    FROM = 13,
    TO = 14;
  function write(slot, i) {
    const f = slot * 8,
      k = slot * 16;
    floats[f + X] = x[i];
    floats[f + Y] = y[i];
    floats[f + OUTER] = outer[i];
    floats[f + INNER] = inner[i];
    ints[k + ID] = i;
    ints[k + FROM] = first[i];
    ints[k + TO] = first[i + 1];
    if (first[i] < first[i + 1]) {
      floats[f + COS] = Math.cos(rotation[i]);
      floats[f + SIN] = Math.sin(rotation[i]);
    }
  }
  function sort(start, from, to) {
    start.fill(0)[0] = from;
    for (let i = from; i < to; i++) start[(cells[i] = cellOf(x[i], y[i]))]++;
    for (let c = 1; c < start.length; c++) start[c] += start[c - 1];
    for (let i = from; i < to; i++) write(--start[cells[i]], i);
    return start;
  }

  /** Does an edge of polygon a have all of polygon b outside it? */
  function separates(a, b) {
    const ca = floats[a * 8 + COS],
      sa = floats[a * 8 + SIN],
      cb = floats[b * 8 + COS],
      sb = floats[b * 8 + SIN];
    const dx = floats[b * 8] - floats[a * 8],
      dy = floats[b * 8 + Y] - floats[a * 8 + Y],
      from = ints[b * 16 + FROM],
      to = ints[b * 16 + TO];
    const tx = ca * dx + sa * dy,
      ty = ca * dy - sa * dx,
      c = ca * cb + sa * sb,
      s = ca * sb - sa * cb;
    for (let e = ints[a * 16 + FROM], end = ints[a * 16 + TO]; e < end; e += 4) {
      const nx = edges[e + 2],
        ny = edges[e + 3],
        gap = nx * (edges[e] - tx) + ny * (edges[e + 1] - ty);
      if (gap >= 0) continue; // b's centre is behind this edge
      const mx = c * nx + s * ny,
        my = c * ny - s * nx;
      let v = from;
      while (v < to && mx * edges[v] + my * edges[v + 1] > gap) v += 4;
      if (v === to) return true;
    }
    return false;
  }
  function polygonCircle(a, b) {
    const c = floats[a * 8 + COS],
      s = floats[a * 8 + SIN],
      dx = floats[b * 8] - floats[a * 8],
      dy = floats[b * 8 + Y] - floats[a * 8 + Y];
    const px = c * dx + s * dy,
      py = c * dy - s * dx,
      r = floats[b * 8 + OUTER],
      from = ints[a * 16 + FROM],
      to = ints[a * 16 + TO];
    let best = from,
      gap = -Infinity;
    for (let e = from; e < to; e += 4) {
      const d = edges[e + 2] * (px - edges[e]) + edges[e + 3] * (py - edges[e + 1]);
      if (d > r) return false;
      if (d > gap) {
        gap = d;
        best = e;
      }
    }
    if (gap <= 0) return true;
    const next = best + 4 < to ? best + 4 : from,
      nx = edges[best + 2],
      ny = edges[best + 3];
    const ux = px - edges[best],
      uy = py - edges[best + 1],
      wx = px - edges[next],
      wy = py - edges[next + 1];
    if (nx * uy - ny * ux < 0) return ux * ux + uy * uy <= r * r;
    return nx * wy - ny * wx <= 0 || wx * wx + wy * wy <= r * r;
  }
  function exact(a, b) {
    if (ints[a * 16 + FROM] === ints[a * 16 + TO]) return polygonCircle(b, a);
    return ints[b * 16 + FROM] === ints[b * 16 + TO] ? polygonCircle(a, b) : !separates(a, b) && !separates(b, a);
  }
  function scan(a, from, to, emit) {
    const ax = floats[a * 8],
      ay = floats[a * 8 + Y],
      ar = floats[a * 8 + OUTER];
    for (let b = from; b < to; b++) {
      const dx = floats[b * 8] - ax,
        dy = floats[b * 8 + Y] - ay,
        d2 = dx * dx + dy * dy,
        far = ar + floats[b * 8 + OUTER];
      if (d2 > far * far) continue;
      const near = floats[a * 8 + INNER] + floats[b * 8 + INNER];
      if (d2 <= near * near || exact(a, b)) emit(ints[a * 16 + ID], ints[b * 16 + ID]);
    }
  }

  const start = new Int32Array(cols * cols + 1);
  if (moving === count)
    return (emit) => {
      sort(start, 0, count);
      for (let a = 0; a < count; a++) {
        const c = cellOf(floats[a * 8], floats[a * 8 + Y]);
        scan(a, a + 1, start[c + 2], emit);
        scan(a, start[c + cols - 1], start[c + cols + 2], emit);
      }
    };

  // Few movers: query the static grid, and chain the movers per cell instead of sorting.
  const head = new Int32Array(cols * cols).fill(-1),
    next = new Int32Array(moving);
  sort(start, moving, count);
  return (emit) => {
    for (let a = 0; a < moving; a++) {
      const cell = (cells[a] = cellOf(x[a], y[a]));
      write(a, a);
      for (let row = cell - cols; row <= cell + cols; row += cols) {
        scan(a, start[row - 1], start[row + 2], emit);
        for (let c = row - 1; c <= row + 1; c++) for (let b = head[c]; b >= 0; b = next[b]) scan(a, b, b + 1, emit);
      }
      next[a] = head[cell];
      head[cell] = a;
    }
    for (let a = 0; a < moving; a++) head[cells[a]] = -1;
  };
}
