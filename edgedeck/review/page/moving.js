// Navigation: through the queue, between scenes, and within a scene.

import { boxAround, framing, middle, toScreen, zoomed } from "./geometry.js";
import { bars, findings, index, loadedScene, queueIds, shapes, state, update } from "./state.js";

const LINE_SHOWN_M = 8;
const SURROUNDINGS = { plan: 1.5, photo: 120, line: 0 };
const EDGE_PX = 40;

const isStretched = () => state.view === "line";

/**
 * Open a scene. An unfinished drawing on another scene is discarded.
 * @param {View} view
 * @param {number} number
 * @param {State["aim"]} aim
 */
export function goTo(view, number, aim = {}, isNew = view !== state.view || number !== index()) {
  if (!state.scan?.views[view][number]) return;
  const tool = state.tool === "reassign" ? state.tool : "";
  const fresh = isNew ? { tool, sketch: [], detail: "", bar: 0, draggedTo: null } : {};
  update({ view, indices: { ...state.indices, [view]: number }, aim, ...fresh });
}

/** @param {string} id Choose a finding or a loose end, and bring it into view. */
export function choose(id) {
  const finding = findings().get(id);
  const loose = state.scan?.loose.find((each) => each.id === id);
  update({ chosen: id, tool: "", sketch: [] });
  if (finding) goTo(finding.photo === null ? "plan" : "photo", finding.photo ?? 0, { id });
  else if (loose?.place) goTo(loose.place.view, loose.place.index, { id, station: loose.station ?? undefined });
}

/** @param {number} by */
export function advance(by) {
  const ids = queueIds();
  const next = ids[ids.indexOf(state.chosen) + by];
  if (next) choose(next);
}

/** @param {View} view From the plan, the radar opens at the line and station of the chosen finding. */
export function openView(view) {
  const scene = loadedScene();
  if (view !== "line" || !scene?.lines) return goTo(view, state.indices[view], { id: state.chosen });
  const shape = shapes().find(({ id }) => id === state.chosen);
  const [station, offset] = middle(shape ? boxAround(shape.paths) : scene.box);
  const away = scene.lines.map(([from, to, at]) => Math.hypot(at - offset, Math.max(from - station, station - to, 0)));
  goTo("line", away.indexOf(Math.min(...away)), { station });
}

/** Point the camera at the state's aim, as soon as the scene is there. It runs after every change. */
export function followAim() {
  const { aim, size } = state;
  const scene = loadedScene();
  if (!aim || !scene) return;
  const shape = aim.id ? shapes().find(({ id }) => id === aim.id) : undefined;
  const isAwaited = aim.station !== undefined || (aim.id && !shape);
  if (isAwaited && scene.revision < state.revision) return; // The newest scene may have it.
  if (!isStretched()) {
    const box = shape ? withSurroundings(boxAround(shape.paths)) : scene.box;
    return update({ aim: null, camera: framing(box, size, false) });
  }
  const [left, top, right, bottom] = scene.box;
  update({ aim: null, camera: framing([left, top, Math.min(right, left + LINE_SHOWN_M), bottom], size, true) });
  const away = bars().map(({ station }) => Math.abs(station - (aim.station ?? left)));
  chooseBar(away.indexOf(Math.min(...away)));
}

/** @param {Box} box A finding's box, which gets a margin so that the user sees its surroundings. */
function withSurroundings(box) {
  const margin = Math.max(SURROUNDINGS[state.view], 0.15 * Math.max(box[2] - box[0], box[3] - box[1]));
  const whole = loadedScene()?.box ?? box;
  return box.map((edge, side) =>
    side < 2
      ? Math.max(edge - margin, Math.min(whole[side], edge))
      : Math.min(edge + margin, Math.max(whole[side], edge)),
  );
}

export function fit() {
  const scene = loadedScene();
  if (scene) update({ camera: framing(scene.box, state.size, isStretched()) });
}

/** @param {Point} by In screen pixels. */
export function pan(by) {
  const { scale, shift } = state.camera;
  update({ camera: { scale, shift: [shift[0] + by[0], shift[1] + (isStretched() ? 0 : by[1])] } });
}

/** @param {number} factor */
export function zoom(factor, point = state.size.map((side) => side / 2)) {
  update({ camera: zoomed(state.camera, factor, point, isStretched()) });
}

/** @param {Point} size Keep the middle of the view where it is when the viewer changes its size. */
export function resize(size) {
  const { scale, shift } = state.camera;
  update({ size, camera: { scale, shift: shift.map((at, axis) => at + (size[axis] - state.size[axis]) / 2) } });
}

/** @param {number} number */
export function chooseBar(number) {
  const bar = bars()[number];
  if (!bar) return;
  update({ bar: number });
  const [x] = toScreen(state.camera, [bar.station, 0]);
  if (x < EDGE_PX || x > state.size[0] - EDGE_PX) pan([state.size[0] / 2 - x, 0]);
}

export function nextPicture() {
  const keys = loadedScene()?.pictures.map(({ key }) => key) ?? [];
  const now = Math.max(keys.indexOf(state.pictureKeys[state.view] ?? ""), 0);
  if (keys.length) choosePicture(keys[(now + 1) % keys.length]);
}

/** @param {string} key */
export function choosePicture(key) {
  update({ pictureKeys: { ...state.pictureKeys, [state.view]: key } });
}
