// The actions that change the review. Each one names its target, and requires it to be on screen.

import { distance, toScreen } from "./geometry.js";
import { post } from "./link.js";
import { refresh } from "./loading.js";
import { advance, choose, chooseBar, goTo } from "./moving.js";
import {
  bars,
  chosenFinding,
  chosenLooseEnd,
  file,
  findings,
  isInView,
  isPhotoChecked,
  isSaving,
  place,
  queueIds,
  say,
  shapes,
  shownScene,
  state,
  update,
} from "./state.js";

const NUDGE_M = 0.01;
const SAME_CLICK_PX = 2;

/**
 * Send a step. The page shows it at once, and takes it back if the server refuses it.
 * @param {Step} step
 * @returns {Promise<Done | null>} What was done, or null if the step was refused.
 */
async function send(step, madeOn = state.revision) {
  const path = ["undo", "issue"].includes(step.do) ? step.do : "step";
  const [working, finished] = path === "issue" ? ["Issuing…", "issued"] : ["Saving…", "saved"];
  const pending = { step, revision: null };
  update({ steps: [...state.steps, pending], status: working, message: null });
  try {
    const done = await post(path, step, state.scan?.version ?? "", madeOn);
    const { revision } = done;
    const steps = state.steps.map((each) => (each === pending ? { step, revision } : each));
    update({ steps, revision: Math.max(revision, state.revision) });
    if (!isSaving() && state.status !== "Not saved") update({ status: path === "issue" ? "Issued" : "Saved" });
    return done;
  } catch (error) {
    update({ steps: state.steps.filter((each) => each !== pending), status: `Not ${finished}` });
    say(`Not ${finished}${step.id ? ` (${step.id})` : ""}. ${/** @type {Error} */ (error).message}`, true);
    await refresh();
    return null;
  }
}

/** Return the chosen finding if it is on screen. Otherwise move the view to it, and tell the user. */
function findingInView() {
  const finding = chosenFinding();
  if (finding?.kind === "photo") {
    say("This entry is a whole photo. Press F to grade it, or ↓ to go on.", true);
    return undefined;
  }
  const shape = shapes().find(({ id }) => id === state.chosen);
  if (!finding || (shape && !state.aim && isInView(shape))) return finding;
  choose(finding.id);
  say(`Nothing was changed, because ${finding.id} wasn't in view. Look at it, and try again.`, true);
  return undefined;
}

/** @param {string} verdict */
export function judge(verdict) {
  const finding = findingInView();
  if (!finding) return;
  send({ do: "judge", id: finding.id, verdict });
  if (verdict) advance(1);
}

export async function erase() {
  // A rejected drawing affects no quantity and may lie outside this scan, so it needn't be in view.
  const finding = chosenFinding()?.verdict === "rejected" ? chosenFinding() : findingInView();
  if (finding) await send({ do: "erase", id: finding.id });
}

/** Save the note that is being typed, to the finding that it was typed for. */
export async function saveNote() {
  const { draft, scan } = state;
  if (!draft) return;
  update({ draft: null });
  if (draft.text === findings().get(draft.id)?.note) return;
  if (await send({ do: "note", id: draft.id, note: draft.text })) return;
  if (state.scan?.version === scan?.version && findings().has(draft.id) && !state.draft) {
    choose(draft.id);
    update({ draft });
  } else {
    say(`${state.message?.text} The note was: ${draft.text}`, true);
  }
}

export function togglePhotoChecked() {
  if (shownScene()) send({ do: "check", file: file(), checked: !isPhotoChecked() });
}

export async function issue() {
  saveNote();
  const done = await send({ do: "issue" });
  if (!done) return;
  say(done.what);
  await refresh();
}

/** While drawing, remove the last point. Otherwise take back the last step, and show it. */
export async function undo() {
  if (state.tool) return state.sketch.length ? removeLastPoint() : takeTool("");
  const { chosen } = state;
  const done = await send({ do: "undo" });
  if (!done) return;
  say(`Undone: ${done.what}.`);
  await refresh();
  if (state.revision !== done.revision || state.chosen !== chosen || !state.scan) return; // The user moved on.
  const view = done.station === null ? "photo" : "line";
  if (queueIds().includes(done.id)) choose(done.id);
  else if (done.file) goTo(view, state.scan.views[view].indexOf(done.file), { station: done.station ?? undefined });
  else if (done.id) goTo("plan", 0);
}

// Bars

/** Return the chosen bar if it is on screen. Otherwise move the view to it, and tell the user. */
function barInView() {
  const bar = shownScene() ? bars()[state.bar] : undefined;
  if (!bar) return undefined;
  const [x] = toScreen(state.camera, [bar.station, 0]);
  if (x >= 0 && x <= state.size[0]) return bar;
  chooseBar(state.bar);
  say("Nothing was changed, because the bar wasn't in view. Look at it, and try again.", true);
  return undefined;
}

/** @param {number} station */
export function moveBar(station) {
  const bar = barInView();
  if (!bar) return;
  const to = Number(station.toFixed(4));
  send({ do: "bar", file: file(), station: bar.station, to });
  chooseBar(bars().findIndex((each) => each.station === to));
}

/** @param {number} by */
export function nudgeBar(by) {
  moveBar(bars()[state.bar]?.station + by * NUDGE_M);
}

export function deleteBar() {
  const bar = barInView();
  if (!bar) return;
  send({ do: "bar", file: file(), station: bar.station, deleted: true });
  update({ bar: Math.max(Math.min(state.bar, bars().length - 1), 0) });
}

// Drawing

/** @param {string} tool Each drawing starts with no points, and with nothing typed for it. */
export function takeTool(tool) {
  update({ tool, sketch: [], detail: "", message: null });
}

export function removeLastPoint() {
  update({ sketch: state.sketch.slice(0, -1) });
}

/** @param {Point} at */
function addPoint(at) {
  const { camera, sketch, tool } = state;
  const last = sketch.at(-1);
  if (last && distance(toScreen(camera, last), toScreen(camera, at)) <= SAME_CLICK_PX) return;
  update({ sketch: [...(tool === "ruler" ? sketch.slice(0, 1) : sketch), at] });
}

/** @returns {Step} */
function sketchAsStep() {
  const { tool, sketch, view } = state;
  const detail = state.detail.trim();
  const box = shownScene()?.box ?? [];
  // A click just past a photo's edge means its edge.
  const inside = sketch.map((at) => at.map((value, axis) => Math.min(Math.max(value, 0), box[axis + 2] - 0.5)));
  const rounded = (/** @type {number} */ digits) => inside.map((at) => at.map((value) => +value.toFixed(digits)));
  if (tool === "ruler") return { do: "scale", file: file(), pixels: rounded(1), length: detail };
  const onPhoto = view === "photo" && { file: file(), pixels: rounded(0) };
  if (tool === "crack") return { do: "crack", width: detail, ...(onPhoto || { places: sketch }) };
  return { do: "area", kind: tool, depth: detail, ...(onPhoto || { outline: sketch }) };
}

export async function finishDrawing() {
  const { tool, sketch, detail, chosen } = state;
  if (!tool || tool === "reassign" || !shownScene()) return;
  const least = ["crack", "ruler"].includes(tool) ? 2 : 3;
  if (sketch.length < least) return say(`Click at least ${least} points first.`, true);
  const [where, step] = [place(), sketchAsStep()];
  takeTool("");
  const done = await send(step);
  if (place() !== where || state.tool) return;
  if (!done) return update({ tool, sketch, detail });
  say(`${done.what}.`);
  if (done.id && state.chosen === chosen) update({ chosen: done.id });
}

/**
 * Handle a click in the viewer.
 * @param {Point} at
 * @param {DOMStringMap} target The `id` of the shape, or the number of the `bar`, that was hit.
 */
export function click(at, { id, bar }) {
  const finding = findings().get(id ?? "");
  if (!shownScene()) return;
  if (state.tool === "reassign") {
    if (finding) reassign({ id });
    else if (bar) reassign({ file: file(), station: bars()[Number(bar)].station });
  } else if (state.tool) addPoint(at);
  else if (bar) chooseBar(Number(bar));
  else if (finding) update({ chosen: id, indices: { ...state.indices, photo: finding.photo ?? state.indices.photo } });
}

// Corrections that match nothing in the scan, called "loose ends" in this code

/** @param {Step} step */
async function settle(step) {
  const ids = queueIds();
  const next = ids[ids.indexOf(state.chosen) + 1];
  const { chosen } = state;
  takeTool("");
  const done = await send({ ...step, key: chosen });
  if (!done) return;
  if (state.chosen === chosen) choose(step.id ?? next ?? "");
  say(`${done.what}.`);
}

/** @param {Partial<Step>} target */
const reassign = (target) => settle({ ...target, do: "reassign" });

export const dropLooseEnd = () => settle({ do: "drop" });

/** Reassign the unmatched correction to the photo on screen, or wait for a click on a finding or bar. */
export function startReassigning() {
  if (chosenLooseEnd()?.target !== "photo") takeTool(state.tool === "reassign" ? "" : "reassign");
  else if (state.view === "photo" && shownScene()) reassign({ file: file() });
  else say("Open the photo that it belongs to, and try again.", true);
}

// Dialogs

/** @type {(kind: Dialog["kind"], values?: Record<string, string>, more?: Partial<Dialog>) => void} */
export function openDialog(kind, values = {}, more = {}) {
  update({ dialog: { kind, revision: state.revision, original: values, values, ...more } });
}

export async function openTitle() {
  if (state.scan?.revision !== state.revision) await refresh();
  openDialog("title", state.scan?.title);
}

/** @param {"finding" | "photo"} of */
export function openStateDialog(of) {
  const finding = of === "finding" ? findingInView() : undefined;
  const own = of === "finding" ? finding : shownScene()?.photo;
  if (!own) return;
  const more = { subject: finding ? { id: finding.id } : { file: file() }, heading: finding?.id ?? file() };
  openDialog("state", { state: `${own.state ?? ""}`, reason: own.reason }, more);
}

/** @param {Record<string, string>} values If the step is refused, the dialog returns with them. */
export async function submitDialog(values) {
  const { dialog, scan } = state;
  update({ dialog: null });
  if (!dialog || dialog.kind === "help") return;
  const edited = Object.fromEntries(Object.entries(values).filter(([key, text]) => text !== dialog.original[key]));
  if (!Object.keys(edited).length) return;
  const override = { do: "state", ...dialog.subject, state: Number(values.state) || null, reason: values.reason };
  const isTitle = dialog.kind === "title";
  if (await send(isTitle ? { do: "title", title: edited } : override, dialog.revision)) return;
  if (!isTitle && state.scan?.version !== scan?.version) return;
  const original = isTitle ? (state.scan?.title ?? {}) : dialog.original;
  const others = Object.keys(original).filter((key) => original[key] !== dialog.original[key]);
  const error = [state.message?.text, ...others.map((key) => `The ${key} is now “${original[key]}”.`)].join(" ");
  const reopened = { ...dialog, revision: state.revision, original, values: { ...original, ...edited }, error };
  update({ dialog: reopened, message: null });
}
