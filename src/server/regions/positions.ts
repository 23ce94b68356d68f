// Where a city lies, for the couriers' distances. The regions' data has no coordinates.

export type Position = readonly [latitude: number, longitude: number];

/** Each province's capital by the province's id, then the practice cities that are no capital. */
// prettier-ignore
const POSITIONS: Partial<Record<string, Position>> = {
  11: [5.55, 95.32],   12: [3.59, 98.67],   13: [-0.95, 100.35], 14: [0.51, 101.45],  15: [-1.61, 103.61],
  16: [-2.99, 104.76], 17: [-3.8, 102.27],  18: [-5.43, 105.26], 19: [-2.13, 106.11], 21: [0.92, 104.45],
  31: [-6.18, 106.83], 32: [-6.91, 107.61], 33: [-6.97, 110.42], 34: [-7.8, 110.36],  35: [-7.25, 112.75],
  36: [-6.12, 106.15], 51: [-8.65, 115.22], 52: [-8.58, 116.12], 53: [-10.18, 123.61], 61: [-0.03, 109.33],
  62: [-2.21, 113.92], 63: [-3.44, 114.83], 64: [-0.5, 117.15],  65: [2.84, 117.37],  71: [1.47, 124.84],
  72: [-0.9, 119.87],  73: [-5.15, 119.43], 74: [-3.99, 122.51], 75: [0.54, 123.06],  76: [-2.68, 118.89],
  81: [-3.7, 128.18],  82: [0.73, 127.56],  91: [-2.53, 140.72], 92: [-0.86, 134.06], 93: [-8.49, 140.4],
  94: [-3.37, 135.5],  95: [-4.1, 138.94],  96: [-0.88, 131.26],
  3308: [-7.5, 110.22], 3320: [-6.59, 110.67], 3372: [-7.57, 110.82], 3573: [-7.98, 112.63],
};

/** A region's id starts with its parents' ids. */
export function positionOf(districtId: string): Position {
  return POSITIONS[districtId.slice(0, 4)] ?? POSITIONS[districtId.slice(0, 2)] ?? [0, 0];
}
