// The page's single state object, and the values derived from it. The whole page is rendered from it.

import { reachesInto, toPlace } from "./geometry.js";

/** @type {Readonly<State>} */
export const state = {
  scan: null,
  revision: 0,
  steps: [],
  chosen: "",
  view: "plan",
  indices: { plan: 0, photo: 0, line: 0 },
  pictureKeys: {},
  scene: null,
  picture: null,
  aim: null,
  camera: { scale: [1, 1], shift: [0, 0] },
  size: [1, 1],
  marksHidden: false,
  tool: "",
  sketch: [],
  detail: "",
  bar: 0,
  draggedTo: null,
  draft: null,
  dialog: null,
  status: "",
  message: null,
};

/** @type {(() => void)[]} */
export const listeners = [];
let isNotifying = false;
let hasChanged = false;

/**
 * Change the state, and render it before the next event is handled.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  Object.assign(state, changes);
  hasChanged = true;
  if (isNotifying) return;
  isNotifying = true;
  try {
    while (hasChanged) {
      hasChanged = false;
      for (const listener of listeners) listener();
    }
  } finally {
    isNotifying = false;
  }
}

/** @param {string} text */
export function say(text, isError = false) {
  update({ message: { text, isError } });
}

export const index = () => state.indices[state.view];
export const file = () => state.scan?.views[state.view][index()] ?? "";
/** Return the key of the scene that should be shown. A reply for any other scene is ignored. */
export const place = () => `${state.scan?.version}/${state.view}/${index()}`;
export const loadedScene = () => (state.scene?.place === place() ? state.scene : null);
/** Return the scene once its picture has loaded too. Until then the viewer is empty. */
export const shownScene = () => (state.picture?.place === place() ? loadedScene() : null);
export const isSaving = () => state.steps.some(({ revision }) => revision === null);
export const chosenLooseEnd = () => state.scan?.loose.find(({ id }) => id === state.chosen);

export function pictureChoice() {
  const pictures = loadedScene()?.pictures;
  return pictures?.find(({ key }) => key === state.pictureKeys[state.view]) ?? pictures?.[0];
}

/** @param {number} shown The revision of a reply. Return the steps that it doesn't show. */
function stepsAfter(shown) {
  return state.steps.filter(({ revision }) => (revision ?? Infinity) > shown).map(({ step }) => step);
}

/** @type {{ inputs: unknown[], findings: Map<string, Finding> }} */
let derived = { inputs: [], findings: new Map() };

/** Return the findings by id and in order, after applying the steps that the overview doesn't show yet. */
export function findings() {
  const { scan, steps } = state;
  if (!scan || (derived.inputs[0] === scan && derived.inputs[1] === steps)) return derived.findings;
  const byId = new Map(scan.queue.map((finding) => [finding.id, finding]));
  for (const { do: kind, id = "", verdict, note } of stepsAfter(scan.revision)) {
    const was = byId.get(id);
    if (was && kind === "erase") byId.delete(id);
    else if (was) byId.set(id, { ...was, verdict: verdict ?? was.verdict, note: note ?? was.note });
  }
  derived = { inputs: [scan, steps], findings: byId };
  return byId;
}

export const chosenFinding = () => findings().get(state.chosen);

/** List the ids in the queue. Unmatched corrections come first. */
export const queueIds = () => [...(state.scan?.loose ?? []).map(({ id }) => id), ...findings().keys()];

/** List the line's bars, with the moves that the scene doesn't show yet. */
export function bars() {
  const scene = loadedScene();
  let all = scene?.bars ?? [];
  for (const { do: kind, file: line, station, to } of stepsAfter(scene?.revision ?? Infinity)) {
    if (kind !== "bar" || line !== file()) continue;
    all = all.flatMap((bar) => {
      if (bar.station !== station) return [bar];
      return to === undefined ? [] : [{ ...bar, station: to }];
    });
  }
  return all.toSorted((first, second) => first.station - second.station);
}

export function isPhotoChecked() {
  const scene = loadedScene();
  const steps = stepsAfter(scene?.revision ?? Infinity);
  const last = steps.findLast((step) => step.do === "check" && step.file === file());
  return Boolean(last ? last.checked : scene?.photo?.checked);
}

/** List the scene's shapes, and that of the chosen unmatched correction if it was made in this scene. */
export function shapes() {
  const own = loadedScene()?.shapes ?? [];
  const loose = chosenLooseEnd();
  const isHere = loose?.place?.view === state.view && loose.place.index === index();
  return isHere && loose.paths.length ? [...own, { kind: "loose", id: loose.id, paths: loose.paths }] : own;
}

/** @param {Shape} shape Tell whether some of it is on screen now. */
export function isInView(shape) {
  const box = [[0, 0], state.size].flatMap((corner) => toPlace(state.camera, corner));
  return Boolean(shownScene()) && reachesInto(shape, box);
}
