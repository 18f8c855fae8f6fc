// Sets of squares, which the server sends as runs along a row: [x, y, how many].

/** The side of a square in the drawing's own units. */
export const S = 40;

export const keyOf = (x, y) => `${x},${y}`;

export const holds = (runs, x, y) => runs.some(([from, row, n]) => row === y && x >= from && x < from + n);

export function fills({ square: [left, top], width }, x, y) {
  return x >= left && x < left + width && y >= top && y < top + width;
}

export const area = (runs) => runs.map(([x, y, n]) => `M${x * S} ${y * S}h${n * S}v${S}h${-n * S}z`).join("");

/** The edges between what is in the set and what is not. */
export function outline(runs) {
  const rows = new Map();
  const flip = (y, x) => {
    if (!rows.has(y)) rows.set(y, new Set());
    if (!rows.get(y).delete(x)) rows.get(y).add(x);
  };
  let path = "";
  for (const [x, y, n] of runs) {
    path += `M${x * S} ${y * S}v${S}M${(x + n) * S} ${y * S}v${S}`;
    for (const line of [y, y + 1]) for (const end of [x, x + n]) flip(line, end);
  }
  for (const [y, found] of rows) {
    const ends = [...found].sort((a, b) => a - b);
    for (let i = 0; i < ends.length; i += 2) path += `M${ends[i] * S} ${y * S}H${ends[i + 1] * S}`;
  }
  return path;
}

/** All that something so wide would stand on, with its corner on any of these. */
export function footprints(corners, width) {
  const squares = new Map();
  for (const [x, y] of corners) {
    for (let i = 0; i < width * width; i++) {
      const square = [x + (i % width), y + Math.floor(i / width)];
      squares.set(keyOf(...square), square);
    }
  }
  const runs = [];
  for (const [x, y] of [...squares.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const last = runs.at(-1);
    if (last && last[1] === y && last[0] + last[2] === x) last[2]++;
    else runs.push([x, y, 1]);
  }
  return runs;
}

export function boxOf(runs, margin = 0) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y, n] of runs) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + n + margin);
    box.bottom = Math.max(box.bottom, y + 1 + margin);
  }
  return box;
}
