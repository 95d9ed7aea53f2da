// Renders everything around the viewer: the header, the queue, the tools, the key and the dialogs.

import { all, element, input, isStale, one, select, svg } from "./dom.js";
import {
  bars,
  chosenFinding,
  chosenLooseEnd,
  file,
  findings,
  index,
  isPhotoChecked,
  isSaving,
  loadedScene,
  pictureChoice,
  queueIds,
  shownScene,
  state,
} from "./state.js";

const PAGE_ROWS = 40; // The queue shows the chosen finding's page of rows, and one to either side.
const LINE_NAMES = {
  track: "radar line",
  area: "suspect area",
  guess: "area that doesn't count",
  crack: "crack",
  sounded: "sounded",
  hollow: "hollow",
  excluded: "excluded",
};

/** @type {(node: Element, isPressed: boolean) => void} */
const press = (node, isPressed) => node.setAttribute("aria-pressed", `${isPressed}`);

/** @type {(selector: string, text: string) => void} */
function write(selector, text) {
  if (one(selector).textContent !== text) one(selector).textContent = text;
}

/** @type {(selector: string, value: string) => void} Setting an equal value would move the caret. */
function fill(selector, value) {
  if (input(selector).value !== value) input(selector).value = value;
}

export function renderPanels() {
  const { scan, message } = state;
  write("#message", message?.text ?? "");
  one("#message").classList.toggle("error", Boolean(message?.isError));
  if (!scan) return;
  renderHeader(scan);
  if (isStale("queue", findings(), state.chosen)) renderQueue(scan);
  renderChosen();
  renderNavigation(scan);
  renderTools(scan);
  if (isStale("key", loadedScene(), pictureChoice())) renderKey();
  if (isStale("dialog", state.dialog)) renderDialog();
}

/** @param {Overview} scan */
function renderHeader(scan) {
  const isBehind = isSaving() || scan.revision < state.revision;
  const isLoading = Boolean(file()) && (shownScene()?.revision ?? 0) < state.revision;
  document.title = scan.name;
  document.body.ariaBusy = `${isBehind || isLoading}`;
  write("#name", scan.name);
  write("#saved", state.status);
  write("#totals", scan.headline.join(" "));
  write("#warnings", [...(loadedScene()?.warnings ?? []), ...scan.warnings].join(" "));
  one("#totals").classList.toggle("behind", isBehind);
  one("#simulated").hidden = !scan.simulated;
  input("#undo").disabled = !(scan.undo || isBehind || state.tool);
  one("#undo").title = state.tool ? "Remove the last point" : scan.undo;
  const isOutdated = scan.pdf === "outdated" || (scan.pdf === "current" && scan.revision < state.revision);
  one("#pdf").hidden = !scan.pdf || isOutdated;
  one("#outdated").hidden = !isOutdated;
}

/** @param {Overview} scan */
function renderQueue(scan) {
  const judged = [...findings().values()].filter(({ verdict }) => verdict).length;
  const unmatched = scan.loose.length ? `, ${scan.loose.length} unmatched` : "";
  write("#progress", `${judged} of ${findings().size} findings reviewed${unmatched}`);

  const ids = queueIds();
  const start = Math.max(Math.floor(ids.indexOf(state.chosen) / PAGE_ROWS) - 1, 0) * PAGE_ROWS;
  // Rows are reused, since a click is lost if its row is replaced while the button is down.
  const existing = new Map(all("#queue li").map((row) => [row.dataset.id, row]));
  const rows = ids.slice(start, start + 3 * PAGE_ROWS).map((id) => renderRow(existing.get(id) ?? newRow(id), scan));
  const list = one("#queue");
  if (rows.length !== list.children.length || rows.some((row, number) => row !== list.children[number])) {
    list.replaceChildren(...rows);
  }
  if (isStale("scroll", state.chosen, ids.indexOf(state.chosen))) {
    document.querySelector("#queue [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} id */
function newRow(id) {
  const row = Object.assign(element("li"), { role: "option" });
  row.append(...["b", "span", "span", "small"].map((tag) => element(tag)));
  row.dataset.id = id;
  return row;
}

/** @type {(row: HTMLElement, scan: Overview) => HTMLElement} */
function renderRow(row, scan) {
  const finding = findings().get(row.dataset.id ?? "");
  const loose = scan.loose.find(({ id }) => id === row.dataset.id);
  const detail = [finding?.size, finding?.state && `state ${finding.state}: ${finding.reason}`, finding?.note];
  const texts = finding
    ? [finding.id, finding.what, finding.verdict, detail.filter(Boolean).join(" · ")]
    : ["?", loose?.what, "unmatched", loose?.detail];
  for (const [number, cell] of [...row.children].entries()) {
    if (cell.textContent !== texts[number]) cell.textContent = texts[number] ?? "";
  }
  row.className = finding?.verdict ?? "unmatched";
  row.ariaSelected = `${row.dataset.id === state.chosen}`;
  return row;
}

function renderChosen() {
  const [finding, loose] = [chosenFinding(), chosenLooseEnd()];
  one("#finding").hidden = !finding;
  one("#loose").hidden = !loose;
  if (loose) {
    const where = loose.place ? "The viewer shows where it was made." : "Its file isn't in this scan.";
    write("#loose-about", `It matches nothing in this scan, and changes nothing. ${where} ${loose.detail}`);
    write("#reassign", loose.target === "photo" ? "Give to this photo" : "Reassign");
    one("#reassign").hidden = !loose.target;
    press(one("#reassign"), state.tool === "reassign");
  }
  if (!finding) return;
  if (isStale("doubts", finding.doubts)) {
    one("#doubts").replaceChildren(...finding.doubts.map((doubt) => element("li", doubt)));
  }
  one("#finding .row").hidden = one("#note").hidden = finding.kind === "photo";
  fill("#note", state.draft?.id === finding.id ? state.draft.text : finding.note);
  if (isStale("draft", state.draft) && state.draft) one("#note").focus(); // Refocus a note that wasn't saved.
  const isDrawn = finding.id.startsWith("D");
  one("[data-verdict=sealed]").hidden = finding.kind !== "crack";
  one("[data-verdict=accepted]").hidden = isDrawn;
  one("#override").hidden = finding.kind === "uncounted";
  one("#erase").hidden = !isDrawn;
}

/** @param {Overview} scan */
function renderNavigation(scan) {
  const { view } = state;
  const pictures = loadedScene()?.pictures ?? [];
  for (const button of all("[data-view]")) {
    press(button, button.dataset.view === view);
    button.toggleAttribute("disabled", !scan.views[/** @type {View} */ (button.dataset.view)].length);
  }
  if (isStale("files", scan.version, view)) {
    select("#which").replaceChildren(...scan.views[view].map((name) => new Option(name)));
  }
  Object.assign(select("#which"), { hidden: view === "plan", selectedIndex: index() });
  if (pictures.length && isStale("pictures", pictures.map(({ key }) => key).join())) {
    select("#picture").replaceChildren(...pictures.map(({ key, title }) => new Option(title, key)));
  }
  if (pictures.length) fill("#picture", pictureChoice()?.key ?? "");
  one("#picture").hidden = view === "line";
  press(one("#hide"), state.marksHidden);
}

/** @param {Overview} scan */
function renderTools(scan) {
  const { tool, view } = state;
  for (const node of all("[data-in]")) node.hidden = !(file() && node.dataset.in?.includes(view));
  for (const button of all("[data-tool]")) press(button, button.dataset.tool === tool);
  for (const field of all("[data-for]")) {
    field.hidden = field.dataset.for !== tool;
    fill(`#${field.id}`, field.hidden ? "" : state.detail);
  }
  if (isStale("ruler", tool, state.sketch) && tool === "ruler" && state.sketch.length === 2) one("#length").focus();
  press(one("#checked"), isPhotoChecked());

  const bar = bars()[state.bar];
  const station = bar && `${(bar.station / scan.unit.size).toFixed(2)} ${scan.unit.symbol}`;
  write("#bar", bar ? `The bar at ${station}: ${bar.level} dB. Drag it to move it.` : "No bars.");
  input("#delete-bar").disabled = !bar;
  write("#hint", hint());
  one("#prompt").hidden = !hint();
}

function hint() {
  if (!file()) return "This scan has no plan, and no photos that were scanned for cracks.";
  if (!shownScene()) return `Loading ${file()}…`;
  if (state.tool === "reassign") return `Click the ${chosenLooseEnd()?.target} that it belongs to, or press Esc.`;
  if (state.tool === "ruler") return "Click two marks on the ruler, type the length between them, and press Enter.";
  return state.tool && `Click ${state.tool === "crack" ? "along" : "around"} it, then press Enter.`;
}

/** Render the legend of the picture's colours and the plan's lines, or the photo's grade and scale. */
function renderKey() {
  const scene = loadedScene();
  /** @type {(mark: SVGElement, label: string) => HTMLElement} */
  const item = (mark, label) => {
    const [node, swatch] = [element("span", label), svg("svg")];
    swatch.append(mark);
    node.prepend(swatch);
    return node;
  };
  const colours = [...(pictureChoice()?.colours ?? []), ...(scene?.lines ? [["#e6e9ed", "not surveyed"]] : [])];
  const kinds = new Set(scene?.lines ? scene.shapes.map(({ kind }) => kind) : []);
  one("#key").replaceChildren(
    ...colours.map(([fill, label]) => item(svg("rect", { width: 18, height: 12, fill }), label)),
    ...Object.entries(LINE_NAMES)
      .filter(([kind]) => kinds.has(kind))
      .map(([kind, label]) =>
        item(svg("path", { class: kind, d: kind === "excluded" ? "M0 0H18V12H0" : "M0 6H18" }), label),
      ),
    ...(scene?.bars ?? [])
      .slice(0, 1)
      .flatMap(() =>
        ["sound", "weak"].map((kind) => item(svg("circle", { cx: 9, cy: 6, r: 5, class: kind }), `${kind} echo`)),
      ),
    ...(scene?.photo ? [element("span", `This photo's cracking: ${scene.photo.facts}`)] : []),
  );
}

function renderDialog() {
  const { dialog } = state;
  for (const node of /** @type {HTMLDialogElement[]} */ (all("dialog"))) {
    if (node.id !== dialog?.kind) node.close();
    else if (!node.open) node.showModal();
  }
  if (!dialog || dialog.kind === "help") return;
  for (const [name, value] of Object.entries(dialog.values)) fill(`#${dialog.kind} [name=${name}]`, value);
  write(`#${dialog.kind} .error`, dialog.error ?? "");
  write("#subject", dialog.heading ?? "");
}
