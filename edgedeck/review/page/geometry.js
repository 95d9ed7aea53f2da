// Cameras, boxes and paths. A place is in the scene's units, and a point is in screen pixels.

const OPEN_KINDS = ["crack", "pier", "track", "ruler", "loose", "sketch"];
const FILLED_SHARE = 0.9;
const AXES = [0, 1];

/** @param {Shape} shape */
export const isOpen = ({ kind }) => OPEN_KINDS.includes(kind);

/** @type {(camera: Camera, place: Point) => Point} */
export const toScreen = ({ scale, shift }, place) => AXES.map((axis) => place[axis] * scale[axis] + shift[axis]);

/** @type {(camera: Camera, point: Point) => Point} */
export const toPlace = ({ scale, shift }, point) => AXES.map((axis) => (point[axis] - shift[axis]) / scale[axis]);

/** @type {(first: Point, second: Point) => number} */
export const distance = (first, second) => Math.hypot(first[0] - second[0], first[1] - second[1]);

/** @type {(box: Box) => Point} */
export const middle = (box) => AXES.map((axis) => (box[axis] + box[axis + 2]) / 2);

/** @param {Point[][]} paths */
export function boxAround(paths) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const place of paths.flat()) {
    for (const axis of AXES) {
      box[axis] = Math.min(box[axis], place[axis]);
      box[axis + 2] = Math.max(box[axis + 2], place[axis]);
    }
  }
  return box;
}

/**
 * Make the camera that shows all of a box.
 * @param {Box} box
 * @param {Point} size The viewer's size.
 * @param {boolean} isStretched Whether the axes have different units, as a radargram's do.
 * @returns {Camera}
 */
export function framing(box, size, isStretched) {
  const fitting = AXES.map((axis) => (FILLED_SHARE * size[axis]) / (box[axis + 2] - box[axis]));
  const scale = isStretched ? fitting : AXES.map(() => Math.min(...fitting));
  return { scale, shift: AXES.map((axis) => size[axis] / 2 - middle(box)[axis] * scale[axis]) };
}

/**
 * Zoom about a point on the screen. A stretched scene zooms only sideways.
 * @type {(camera: Camera, factor: number, point: Point, isStretched: boolean) => Camera}
 */
export function zoomed(camera, factor, point, isStretched) {
  const { scale, shift } = camera;
  if (!(1e-3 < scale[0] * factor && scale[0] * factor < 1e5)) return camera;
  const by = [factor, isStretched ? 1 : factor];
  return {
    scale: AXES.map((axis) => scale[axis] * by[axis]),
    shift: AXES.map((axis) => point[axis] - (point[axis] - shift[axis]) * by[axis]),
  };
}

/**
 * Tell whether a shape's line crosses a box, or a closed shape surrounds it.
 * @param {Shape} shape
 * @param {Box} box
 */
export function reachesInto(shape, box) {
  const [x, y] = middle(box);
  let surrounds = false;
  for (const path of shape.paths) {
    const ends = [...path.slice(1), ...(isOpen(shape) ? [] : [path[0]])];
    for (const [number, end] of ends.entries()) {
      const start = path[number];
      if (crosses(start, end, box)) return true;
      const along = (y - start[1]) / (end[1] - start[1]);
      if (start[1] > y !== end[1] > y && start[0] + along * (end[0] - start[0]) > x) surrounds = !surrounds;
    }
  }
  return surrounds && !isOpen(shape);
}

/** @type {(start: Point, end: Point, box: Box) => boolean} */
function crosses(start, end, box) {
  let [first, last] = [0, 1];
  for (const axis of AXES) {
    const shares = [box[axis], box[axis + 2]].map((edge) => (edge - start[axis]) / (end[axis] - start[axis]));
    first = Math.max(first, Math.min(...shares));
    last = Math.min(last, Math.max(...shares));
  }
  return first <= last;
}
