// Loads what the state needs from the server, and discards every reply that is no longer wanted.

import { request } from "./link.js";
import { choose, goTo } from "./moving.js";
import { file, index, isSaving, loadedScene, pictureChoice, place, say, state, update } from "./state.js";

/** Loads one thing at a time. Asking for another cancels the last, whose reply is then ignored. */
class Slot {
  #name = "";
  #controller = new AbortController();

  /**
   * @param {string} name
   * @param {(signal: AbortSignal) => Promise<Partial<State>>} load
   */
  want(name, load) {
    if (name === this.#name) return;
    this.#controller.abort();
    this.#name = name;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    load(signal).then(
      (changes) => signal.aborted || update(changes),
      (error) => (signal.aborted ? undefined : report(error)),
    );
  }
}

const sceneSlot = new Slot();
const pictureSlot = new Slot();
let isRefreshing = false;
let refreshedFor = 0;

/** @param {Error} error */
async function report(error) {
  if (!state.message?.isError) say(error.message, true);
  await refresh();
}

/** Load the overview, which includes changes made elsewhere. A reply older than the last step is ignored. */
export async function refresh() {
  try {
    /** @type {Overview} */
    const scan = await (await request("overview")).json();
    if (scan.revision >= state.revision) adopt(scan);
  } catch (error) {
    if (!state.message?.isError) say(/** @type {Error} */ (error).message, true);
  }
}

/** @param {Overview} scan */
function adopt(scan) {
  const isFirst = !state.scan;
  if (scan.version === state.scan?.version) {
    const shown = Math.min(scan.revision, state.scene?.revision ?? Infinity);
    const steps = state.steps.filter(({ revision }) => (revision ?? Infinity) > shown);
    return update({ scan, revision: scan.revision, steps });
  }
  // After a rescan every id may mean something else, so nothing of the old one is kept.
  const indices = { plan: 0, photo: 0, line: 0 };
  const view = scan.views.plan.length ? "plan" : "photo";
  update({ scan, revision: scan.revision, steps: [], view, indices, chosen: "", draft: null, dialog: null });
  goTo(view, 0, {}, true);
  const first = scan.loose[0] ?? scan.queue.find(({ verdict }) => !verdict) ?? scan.queue[0];
  if (first) choose(first.id);
  if (!isFirst && !state.message?.isError) say("The deck was scanned again, and this is the new scan.");
}

/** Start to load whatever the state lacks. It runs after every change. */
export function loadWhatIsMissing() {
  const { scan, revision } = state;
  if (!scan) return;
  const newest = Math.max(revision, state.scene?.revision ?? 0);
  if (scan.revision < newest && refreshedFor < newest && !isRefreshing && !isSaving()) {
    [isRefreshing, refreshedFor] = [true, newest];
    refresh().finally(() => {
      isRefreshing = false;
      loadWhatIsMissing();
    });
  }
  if (!file()) return;
  const [wanted, path, query] = [place(), `${state.view}/${index()}`, { version: scan.version }];
  // The plan is slow to compute, so request it only after the overview has made the server compute it.
  const age = state.view === "plan" ? scan.revision : revision;
  sceneSlot.want(`${wanted}@${age}`, async (signal) => {
    const scene = await (await request(path, query, { signal })).json();
    return { scene: { ...scene, place: wanted } };
  });

  const key = pictureChoice()?.key;
  if (!key) return pictureSlot.want("", async () => ({}));
  // Only the plan's pictures change with a step.
  const name = `${wanted}/${key}@${state.view === "plan" ? loadedScene()?.revision : ""}`;
  pictureSlot.want(name, async (signal) => {
    if (state.picture?.name === name) return {};
    const image = new Image();
    image.src = URL.createObjectURL(await (await request(`${path}/${key}`, query, { signal })).blob());
    await image.decode();
    const unused = signal.aborted ? image.src : state.picture?.url;
    if (unused) URL.revokeObjectURL(unused);
    return { picture: { place: wanted, name, url: image.src } };
  });
}
