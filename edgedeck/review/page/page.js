// The review page's entry point. It connects the keys, the mouse and the buttons to the actions.

import * as act from "./actions.js";
import { all, input, one, select } from "./dom.js";
import { distance, toPlace } from "./geometry.js";
import { loadWhatIsMissing, refresh } from "./loading.js";
import * as move from "./moving.js";
import { renderPanels } from "./panels.js";
import { index, isSaving, listeners, state, update } from "./state.js";
import { renderViewer } from "./viewer.js";

const DRAG_PX = 4;
const PAN_PX = 120;

/** @type {Record<string, () => unknown>} */
const KEYS = {
  ArrowDown: () => move.advance(1),
  ArrowUp: () => move.advance(-1),
  j: () => move.advance(1),
  k: () => move.advance(-1),
  ArrowRight: () => move.chooseBar(state.bar + 1),
  ArrowLeft: () => move.chooseBar(state.bar - 1),
  ".": () => act.nudgeBar(1),
  ",": () => act.nudgeBar(-1),
  "]": () => move.goTo(state.view, index() + 1),
  "[": () => move.goTo(state.view, index() - 1),
  "+": () => move.zoom(1.5),
  "=": () => move.zoom(1.5),
  "-": () => move.zoom(1 / 1.5),
  v: move.nextPicture,
  Enter: act.finishDrawing,
  Escape: () => act.takeTool(""),
  Backspace: act.removeLastPoint,
};
/** @type {Record<string, Point>} */
const PANS = { ArrowLeft: [PAN_PX, 0], ArrowRight: [-PAN_PX, 0], ArrowUp: [0, PAN_PX], ArrowDown: [0, -PAN_PX] };

/** @type {Record<string, (data: DOMStringMap) => unknown>} */
const BUTTONS = {
  "[data-verdict]": ({ verdict }) => act.judge(verdict ?? ""),
  "[data-view]": ({ view }) => move.openView(/** @type {View} */ (view)),
  "[data-tool]": ({ tool = "" }) => act.takeTool(tool === state.tool ? "" : tool),
  "#override": () => act.openStateDialog("finding"),
  "#photo-state": () => act.openStateDialog("photo"),
  "#erase": act.erase,
  "#reassign": act.startReassigning,
  "#drop": act.dropLooseEnd,
  "#checked": act.togglePhotoChecked,
  "#delete-bar": act.deleteBar,
  "#undo": act.undo,
  "#issue": act.issue,
  "#fit": move.fit,
  "#hide": () => update({ marksHidden: !state.marksHidden }),
  "#open-title": act.openTitle,
  "#open-help": () => act.openDialog("help"),
};

/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);
const leaveField = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [key, target] = [event.key.length === 1 ? event.key.toLowerCase() : event.key, targetOf(event)];
  if (!state.scan || state.dialog || event.altKey || event.isComposing) return;
  if (target.matches("input")) {
    if (key === "Enter" || key === "Escape") target.blur();
    if (key === "Enter" && target.dataset.for) act.finishDrawing();
    return;
  }
  if ((event.ctrlKey || event.metaKey) && key !== "z") return;
  if (target.matches("select") || (key === "Enter" && target.matches("button, a"))) return;
  // If two visible controls share a key, the one in the viewer's toolbar takes precedence.
  const control = all("[data-key]").findLast((node) => node.dataset.key === key && node.offsetParent);
  if (event.shiftKey && PANS[key]) move.pan(PANS[key]);
  else if (control?.matches("input")) control.focus();
  else if (control)
    event.repeat || control.click(); // Holding a key down must not reject every finding.
  else if (KEYS[key]) KEYS[key]();
  else return;
  event.preventDefault();
}

/** @param {MouseEvent} event */
function pointer(event) {
  const { left, top } = one("#viewer").getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** @param {PointerEvent} event A press becomes a click, a pan, or the drag of a bar. */
function onPress(event) {
  if (event.button) return;
  leaveField();
  const [start, hit] = [pointer(event), { ...targetOf(event).dataset }];
  let [last, isDragged] = [start, false];
  window.onpointermove = (moved) => {
    const point = pointer(moved);
    isDragged ||= distance(point, start) > DRAG_PX;
    if (!isDragged) return;
    if (hit.bar && !state.tool) update({ bar: Number(hit.bar), draggedTo: toPlace(state.camera, point)[0] });
    else move.pan([point[0] - last[0], point[1] - last[1]]);
    last = point;
  };
  window.onpointerup = () => {
    window.onpointermove = window.onpointerup = null;
    const { draggedTo } = state;
    update({ draggedTo: null });
    if (!isDragged) act.click(toPlace(state.camera, start), hit);
    else if (draggedTo !== null) act.moveBar(draggedTo);
  };
}

function connectControls() {
  for (const [selector, action] of Object.entries(BUTTONS)) {
    for (const button of all(selector)) {
      button.onclick = ({ detail: clicks }) => {
        if (clicks) button.blur(); // Keep the keyboard shortcuts working after a click.
        // The second click of a double click would act on the next finding.
        if (clicks < 2 || button.id === "undo") action(button.dataset);
      };
    }
  }
  one("#queue").onclick = (event) => {
    const id = targetOf(event).closest("li")?.dataset.id;
    leaveField();
    if (id) move.choose(id);
  };
  one("#note").oninput = () => update({ draft: { id: state.chosen, text: input("#note").value } });
  one("#note").onblur = act.saveNote;
  for (const { id } of all("[data-for]")) one(`#${id}`).oninput = () => update({ detail: input(`#${id}`).value });
  one("#which").oninput = () => move.goTo(state.view, select("#which").selectedIndex);
  one("#picture").oninput = () => move.choosePicture(select("#picture").value);
  for (const menu of all("main select")) menu.onchange = leaveField;

  for (const dialog of all("dialog")) {
    dialog.oncancel = () => update({ dialog: null });
    dialog.onsubmit = (event) => {
      event.preventDefault();
      const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
      act.submitDialog(Object.fromEntries([...fields].map(([name, value]) => [name, `${value}`])));
      leaveField();
    };
  }
}

function connectViewer() {
  const viewer = one("#viewer");
  viewer.onpointerdown = onPress;
  viewer.ondblclick = () => state.tool === "ruler" || act.finishDrawing();
  viewer.onwheel = (event) => {
    event.preventDefault();
    move.zoom(Math.exp(-event.deltaY / 400), pointer(event));
  };
  new ResizeObserver(() => move.resize([viewer.clientWidth, viewer.clientHeight])).observe(one("#stage"));
  move.resize([viewer.clientWidth, viewer.clientHeight]);
}

listeners.push(move.followAim, loadWhatIsMissing, renderPanels, renderViewer);
connectControls();
connectViewer();
document.onkeydown = onKey;
window.onfocus = () => isSaving() || refresh(); // Another tab or a rescan may have changed things.
window.onbeforeunload = (event) => (isSaving() || state.draft ? event.preventDefault() : undefined);
refresh();
