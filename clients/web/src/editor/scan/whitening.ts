// Measures distances between rows of numbers so that the ways in which they usually vary count less.

export type Row = Float32Array;

export function squaredDistance(a: Row, b: Row): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) {
    const difference = (a[at] ?? 0) - (b[at] ?? 0);
    sum += difference * difference;
  }
  return sum;
}

export function meanOf(rows: Row[]): Row {
  const mean = new Float32Array(rows[0]?.length ?? 0);
  for (const row of rows)
    for (let at = 0; at < row.length; at++)
      mean[at] = (mean[at] ?? 0) + (row[at] ?? 0) / rows.length;
  return mean;
}

/** The lower triangle of the covariance of rows about their own means, plus `slack` on its diagonal. */
function covarianceOf(groups: Row[][], size: number, slack: number): Float64Array {
  const sums = new Float64Array(size * size);
  const off = new Float64Array(size);
  for (const rows of groups) {
    const mean = meanOf(rows);
    for (const row of rows) {
      for (let i = 0; i < size; i++) {
        const own = (off[i] = (row[i] ?? 0) - (mean[i] ?? 0));
        for (let j = 0; j <= i; j++)
          sums[i * size + j] = (sums[i * size + j] ?? 0) + own * (off[j] ?? 0);
      }
    }
  }
  const count = groups.reduce((sum, rows) => sum + rows.length, 0);
  return sums.map((sum, at) => sum / count + (at % (size + 1) === 0 ? slack : 0));
}

/**
 * Gives a function after which rows vary equally in all directions within their groups. `slack`
 * stands for variation that the groups are too small to show.
 */
export function whitening(groups: Row[][], size: number, slack: number): (row: Row) => Row {
  // Cholesky's factoring, in place.
  const lower = covarianceOf(groups, size, slack);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = lower[i * size + j] ?? 0;
      for (let k = 0; k < j; k++) rest -= (lower[i * size + k] ?? 0) * (lower[j * size + k] ?? 0);
      lower[i * size + j] = i === j ? Math.sqrt(rest) : rest / (lower[j * size + j] ?? 1);
    }
  }
  return (row) => {
    const white = new Float32Array(size);
    for (let i = 0; i < size; i++) {
      let rest = row[i] ?? 0;
      for (let k = 0; k < i; k++) rest -= (lower[i * size + k] ?? 0) * (white[k] ?? 0);
      white[i] = rest / (lower[i * size + i] ?? 1);
    }
    return white;
  };
}

/** At most so many, evenly spaced. */
export function sampleOf<Item>(items: Item[], most: number): Item[] {
  const every = Math.ceil(items.length / most);
  return items.filter((_, index) => index % every === 0);
}
