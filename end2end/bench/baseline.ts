// The same rules in plain JavaScript, with typed arrays and Math.random. Each function is sent to
// the page as text, so it can use nothing outside itself.

export interface Run {
  step(): void;
  paint(): void;
}

export function plainDoom(width: number, height: number, flame: number): Run {
  const heat = new Uint8Array(width * height).fill(36, width * (height - 1));
  const pixels = new Uint32Array(width * height);
  const palette = Uint32Array.from({ length: 37 }, (_, index) => 0xff000000 + index * 0x010307);
  return {
    step(): void {
      for (let x = 0; x < width; x++) {
        for (let at = width + x; at < heat.length; at += width) {
          const warmth = heat[at];
          if (warmth === 0) {
            heat[at - width] = 0;
            continue;
          }
          // One number gives both r and, from what is left of it, whether a tall flame cools.
          const roll = Math.random() * 6;
          const sixth = roll | 0;
          const r = (sixth + 1) >> 1;
          const across = x + 1 - r;
          const wrap = across < 0 ? width : across >= width ? -width : 0;
          heat[at - width + 1 - r + wrap] = warmth - (r & +((roll - sixth) * flame < 1));
        }
      }
    },
    paint(): void {
      for (let at = 0; at < heat.length; at++) pixels[at] = palette[heat[at]];
    },
  };
}

/** The rule with swirl at 1 and no wind. Its noise is also worked out once for each column of knots. */
export function plainSwirl(width: number, height: number, flame: number): Run {
  const scale = Math.max(55, Math.min(100 * flame, 1.2 * height));
  const [rise, reach, rows] = [Math.floor(scale / 35), Math.max(1, Math.round(scale / 120)), height + 64];
  const mean = (36 * (rise + 0.5)) / (100 * flame);
  let [now, next] = [0, 1].map(() =>
    new Uint8Array(width * rows).map((_, at) => (at % rows >= height - 1 ? 36 : 0)),
  );
  const knots = Float32Array.from({ length: 65536 }, () => 2 * Math.random() - 1);
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const layers = [
    [0.16, 0.24, 0.55, 0.85],
    [0.065, 0.11, 1.5, 0.9],
    [0.09, 0.46, 0.62, 1.5],
    [0.04, 0.22, 1.2, 1.25],
  ].map(([across, steps, share, strength]) => {
    const [left, right, weights] = [0, 1, 2].map(() => new Float32Array(height));
    return {
      across: Math.round(across * scale),
      steps: steps * scale,
      share,
      strength,
      left,
      right,
      weights,
      places: new Int32Array(height),
    };
  });
  const [pushes, coolings] = [new Float32Array(height), new Float32Array(height)];
  let step = 0;
  return {
    step(): void {
      step++;
      for (const { steps, share, weights, places } of layers) {
        for (let y = 0; y < height; y++) {
          const place = (step * (rise + 0.5) + y / share) / steps;
          places[y] = place;
          weights[y] = ease(place - places[y]);
        }
      }
      const [from, to] = [now, next];
      for (let x = 0; x < width; x++) {
        pushes.fill(0);
        coolings.fill(0.66);
        for (let nth = 0; nth < 4; nth++) {
          const { across, strength, left, right, weights, places } = layers[nth];
          if (x % across === 0) {
            left.set(right);
            for (let y = 0; y < height; y++) {
              const at = (997 * (4 * x + nth) + places[y]) & 0x7fff;
              right[y] = strength * (knots[at] + (knots[at + 1] - knots[at]) * weights[y]);
            }
          }
          const [sums, weight] = [nth < 2 ? pushes : coolings, ease((x % across) / across)];
          for (let y = 0; y < height; y++) sums[y] += left[y] + (right[y] - left[y]) * weight;
        }
        const [west, own, east] = [width - reach, 0, reach].map(
          (aside) => ((x + aside) % width) * rows + rise,
        );
        for (let y = 0; y < height - 1; y++) {
          const left = from[west + y] + from[west + y + 1];
          const middle = from[own + y] + from[own + y + 1];
          const right = from[east + y] + from[east + y + 1];
          const push = Math.min(Math.abs(pushes[y]), 0.72);
          const mixed =
            middle + push * ((pushes[y] > 0 ? left : right) - middle) - 0.14 * Math.abs(left - right);
          to[x * rows + y] = Math.max(0, mixed / 2 - mean * Math.max(0.33, coolings[y]) + Math.random());
        }
      }
      [now, next] = [to, from];
    },
    paint(): void {},
  };
}

/** Eight neighbours, growth 0.01 and ignition 0.00001. Embers blow to the right. */
export function plainForest(side: number, spread: number, embers: number): Run {
  const [EMPTY, TREE, BURNING, ASH] = [0, 1, 2, 3];
  // A margin spares every bounds test.
  const row = side + 6;
  let [now, next] = [new Uint8Array(row * (side + 2)), new Uint8Array(row * (side + 2))];
  for (let y = 1; y <= side; y++) {
    for (let x = 3; x < side + 3; x++) now[y * row + x] = Math.random() < 0.5 ? TREE : EMPTY;
  }
  const escapes = Float64Array.from({ length: 9 }, (_, fires) => (1 - spread) ** fires * (1 - 0.00001));
  return {
    step(): void {
      const [from, to] = [now, next];
      const burns = (at: number): number => +(from[at] === BURNING);
      for (let y = 1; y <= side; y++) {
        for (let at = y * row + 3, end = at + side; at < end; at++) {
          const cell = from[at];
          if (cell === EMPTY) {
            to[at] = Math.random() < 0.01 ? TREE : EMPTY;
          } else if (cell === TREE) {
            const above = burns(at - row - 1) + burns(at - row) + burns(at - row + 1);
            const below = burns(at + row - 1) + burns(at + row) + burns(at + row + 1);
            let safe = escapes[above + burns(at - 1) + burns(at + 1) + below];
            if (embers > 0) {
              if (burns(at - 1)) safe *= 1 - embers;
              if (burns(at - 2)) safe *= 1 - embers * embers;
              if (burns(at - 3)) safe *= 1 - embers * embers * embers;
            }
            to[at] = safe === 0 || Math.random() >= safe ? BURNING : TREE;
          } else {
            to[at] = cell === BURNING ? ASH : EMPTY;
          }
        }
      }
      [now, next] = [to, from];
    },
    paint(): void {},
  };
}

/** Milliseconds for 21 densities × 100 forests of 256 × 256, by a flood fill that counts its steps. */
export function plainSweep(): number {
  const [side, row, began] = [256, 258, performance.now()];
  const [trees, queue, outcomes] = [new Uint8Array(row * row), new Int32Array(row * row), [] as number[][]];
  for (let trial = 0; trial < 2100; trial++) {
    const density = 0.5 + (trial % 21) / 100;
    let [planted, burned, done, steps, crossed] = [0, 0, 0, 0, 0];
    for (let y = 1; y <= side; y++) {
      for (let at = y * row + 1; at <= y * row + side; at++) {
        trees[at] = +(Math.random() < density);
        planted += trees[at];
      }
    }
    const light = (at: number): void => {
      if (trees[at] === 0) return;
      trees[at] = 0;
      queue[burned++] = at;
    };
    for (let y = 1; y <= side; y++) light(y * row + 1);
    for (; done < burned; steps++) {
      for (const front = burned; done < front; done++) {
        const at = queue[done];
        if (at % row === side) crossed = 1;
        light(at - 1);
        light(at + 1);
        light(at - row);
        light(at + row);
      }
    }
    outcomes.push([crossed, burned / planted, steps]);
  }
  return outcomes.length && performance.now() - began;
}
