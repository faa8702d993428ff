// Mixtures as points in a regular polygon: each is the weighted mean of the corners.
import { range, sum } from "d3-array";
import type { Point } from "./line-chart.ts";

/** Clockwise, the first at the top. Two corners are the ends of a level line. */
export function polygonCorners(count: number, [x, y]: Point, radius: number): Point[] {
  const first = count === 2 ? Math.PI : -Math.PI / 2;
  return range(count).map((corner) => {
    const angle = first + (2 * Math.PI * corner) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function placeOf(shares: ArrayLike<number>, corners: Point[]): Point {
  const along = (axis: 0 | 1): number =>
    sum(corners, (corner, index) => corner[axis] * (shares[index] as number));
  return [along(0), along(1)];
}

/** The other way, for a triangle. Outside it, a share is negative. */
export function sharesAt([x, y]: Point, corners: Point[]): number[] {
  const areas = range(3).map((corner) => {
    const [a, b] = [1, 2].map((next) => corners[(corner + next) % 3]) as [Point, Point];
    return (a[0] - x) * (b[1] - y) - (b[0] - x) * (a[1] - y);
  });
  return areas.map((area) => area / sum(areas));
}

export function outline(corners: Point[]): string {
  return `M${corners.join("L")}Z`;
}
