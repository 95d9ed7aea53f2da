// Renders the scene: its picture, the shapes over it, and the labels, bars and axes on top.

import { isStale, one, svg } from "./dom.js";
import { isOpen, toPlace, toScreen } from "./geometry.js";
import { bars, findings, index, shapes, shownScene, state } from "./state.js";

const MOST_LABELS = 150;
const LABEL_PX = [40, 16];
const TICK_PX = 70;

/** @param {Shape} shape */
const pathData = (shape) => shape.paths.map((path) => `M${path.join("L")}${isOpen(shape) ? "" : "Z"}`).join("");
/** @param {Point} point */
const isOnScreen = (point) => point.every((value, axis) => value > 0 && value < state.size[axis]);

export function renderViewer() {
  const { camera, chosen, picture, sketch, tool, view } = state;
  const scene = shownScene();
  const root = one("#viewer");
  const classes = [view, state.marksHidden ? "unmarked" : "", tool && tool !== "reassign" ? "drawing" : ""];
  root.setAttribute("class", classes.join(" "));
  root.dataset.shown = scene ? `${view}/${index()}` : "";
  one("#world").setAttribute("transform", `translate(${camera.shift}) scale(${camera.scale})`);

  // Create a new element, because one whose URL changes shows its old picture until the new one loads.
  if (isStale("picture", scene && picture)) {
    const [x, y, right, bottom] = scene?.box ?? [];
    const frame = { x, y, width: right - x, height: bottom - y, preserveAspectRatio: "none" };
    one("#backdrop").replaceChildren(...(scene && picture ? [svg("image", { href: picture.url, ...frame })] : []));
  }
  if (isStale("shapes", scene, findings(), chosen)) {
    const nodes = document.createDocumentFragment();
    for (const shape of scene ? shapes() : []) nodes.append(...shapeNodes(shape));
    one("#shapes").replaceChildren(nodes);
  }
  one("#sketch").setAttribute("d", pathData({ kind: "sketch", id: "", paths: sketch.length ? [sketch] : [] }));
  // These keep their size at any zoom, so they are laid out in screen pixels.
  if (isStale("screen", scene, camera, state.steps, state.bar, state.draggedTo, sketch, chosen)) {
    one("#labels").replaceChildren(...(scene ? [...labels(), ...barDots()] : []));
    const points = sketch.map((at) => toScreen(camera, at));
    const dots = points.map(([cx, cy]) => svg("circle", { cx, cy, r: 3, class: "sketch" }));
    one("#axes").replaceChildren(...dots, ...(scene ? axes() : []));
  }
}

/** @param {Shape} shape */
function shapeNodes(shape) {
  const shared = { d: pathData(shape), ...(shape.id && { "data-id": shape.id }) };
  const isChosen = shape.id && shape.id === state.chosen;
  const look = `${shape.kind} ${findings().get(shape.id)?.verdict ?? ""} ${isChosen ? "chosen" : ""}`;
  const grip = shape.kind === "crack" ? [svg("path", { ...shared, class: "grip" })] : [];
  return [svg("path", { ...shared, class: look }), ...grip];
}

function labels() {
  const named = shapes().filter(({ id, kind }) => id && kind !== "loose" && (kind !== "guess" || id === state.chosen));
  const taken = new Map();
  for (const { id, paths } of [...named.filter(({ id }) => id === state.chosen), ...named]) {
    const point = toScreen(state.camera, paths[0][paths[0].length >> 1]);
    const cell = point.map((value, axis) => Math.round(value / LABEL_PX[axis])).join();
    if (isOnScreen(point) && !taken.has(cell) && taken.size < MOST_LABELS) {
      taken.set(cell, svg("text", { x: point[0] + 4, y: point[1] - 4 }, id));
    }
  }
  return [...taken.values()];
}

function barDots() {
  return bars().flatMap(({ station, time, weak }, number) => {
    const isChosen = number === state.bar;
    const [cx, cy] = toScreen(state.camera, [isChosen ? (state.draggedTo ?? station) : station, time]);
    const look = `${weak ? "weak" : ""} ${isChosen ? "chosen" : ""}`;
    return isOnScreen([cx, cy]) ? [svg("circle", { cx, cy, r: 5, class: look, "data-bar": number })] : [];
  });
}

function axes() {
  const unit = state.scan?.unit;
  if (!unit || state.view === "photo") return [];
  return [unit, state.view === "line" ? { size: 1, symbol: "ns" } : unit].flatMap(ticks);
}

/** @type {(unit: Unit, axis: number) => SVGElement[]} */
function ticks({ size, symbol }, axis) {
  const { camera } = state;
  const [low, high] = [[30, 30], state.size].map((point) => toPlace(camera, point)[axis] / size);
  const least = TICK_PX / camera.scale[axis] / size;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((by) => by * power >= least) ?? 10);
  const nodes = [];
  for (let count = Math.ceil(low / step); count * step < high; count++) {
    const [x, y] = toScreen(camera, [count * step * size, count * step * size]);
    const at = axis ? { x: 4, y: y + 4 } : { x, y: state.size[1] - 6 };
    const label = `${Number((count * step).toFixed(4))} ${symbol}`;
    nodes.push(svg("text", { ...at, "text-anchor": axis ? "start" : "middle" }, label));
  }
  return nodes;
}
