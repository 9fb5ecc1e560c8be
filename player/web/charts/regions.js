// Neighbours and side-connected regions.
/** @import {Chart} from "./chart.js" */

/** For each square, those that share a side with it and those that share only a corner. */
export const neighbours = keepingLatest(({ width, height }) => {
  /** @param {number[][]} offsets */
  const around = (offsets) =>
    Array.from({ length: width * height }, (_, square) =>
      offsets
        .map(([down, across]) => [Math.floor(square / width) + down, (square % width) + across])
        .filter(([row, column]) => row >= 0 && row < height && column >= 0 && column < width)
        .map(([row, column]) => row * width + column),
    );
  // prettier-ignore
  return {
    sides: around([[-1, 0], [0, -1], [0, 1], [1, 0]]),
    corners: around([[-1, -1], [-1, 1], [1, -1], [1, 1]]),
  };
});

/**
 * The rules and the drawing ask for the same regions after each move, so the last result is kept.
 * @template Found
 * @param {(chart: Chart, marks: string) => Found} find
 * @returns {(chart: Chart, marks?: string) => Found}
 */
export function keepingLatest(find) {
  /** @type {{chart: Chart, marks: string, found: Found} | undefined} */
  let latest;
  return (chart, marks = "") => {
    if (latest?.chart !== chart || latest.marks !== marks) latest = { chart, marks, found: find(chart, marks) };
    return latest.found;
  };
}

/**
 * The connected groups of the nodes that pass a test, and the group of each node (-1 for none).
 * @param {number[][]} links For each node, its neighbours.
 * @param {(node: number) => boolean} belongs
 */
export function connectedGroups(links, belongs) {
  const groupOf = new Int16Array(links.length).fill(-1);
  /** @type {number[][]} */
  const groups = [];
  for (let start = 0; start < links.length; start++) {
    if (groupOf[start] >= 0 || !belongs(start)) continue;
    const group = [start];
    groupOf[start] = groups.length;
    for (const node of group) {
      for (const next of links[node]) {
        if (groupOf[next] >= 0 || !belongs(next)) continue;
        groupOf[next] = groups.length;
        group.push(next);
      }
    }
    groups.push(group);
  }
  return { groups, groupOf };
}
