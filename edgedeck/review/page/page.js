// The review page: the queue, the scene beside it, and the keys. Users' words are only ever text.
"use strict";

const ROWS = 120; // Of the queue, around the chosen finding.
const NUDGE_M = 0.01;

const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const link = new Link();
const viewer = new Viewer($("#viewer"), { click, finish, drop: (bar, [to]) => moveBar(bar, to) });

let scan; // The server's overview.
let scene;
let chosen = null; // A finding's id.
let view = "";
let tool = "";
let sketch = [];
let bar = 0;
let asked = 0; // Counts the scenes asked for, so that a late one is dropped.
const index = { plan: 0, photo: 0, line: 0 };
const picture = {};

const entry = () => scan.queue.find(({ id }) => id === chosen);
const file = () => scan.views[view][index[view]];
const press = (button, pressed) => button.setAttribute("aria-pressed", pressed);

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// Talking to the server

async function send(path, body) {
  $("#saved").textContent = path === "issue" ? "Issuing…" : "Saving…";
  $("#message").textContent = "";
  let saved = true;
  try {
    const reply = await link.post(path, body);
    if (!link.waiting) await adopt(reply);
  } catch (error) {
    saved = false;
    $("#message").textContent = `Not ${path === "issue" ? "issued" : "saved"}. ${error.message}`;
    await link.get("overview").then(adopt).catch(() => {});
  }
  $("#pdf").hidden = !(saved && path === "issue");
  const word = $("#message").textContent ? "Not saved" : path === "issue" ? "Issued" : "Saved";
  if (!link.waiting) $("#saved").textContent = word;
  return saved;
}

async function adopt(overview) {
  const isNew = overview.version !== link.version;
  scan = overview;
  link.version = scan.version;
  if (!isNew) {
    showLists();
    return show(view, index[view]);
  }
  view = "";
  const first = scan.queue.find(({ status }) => !status) ?? scan.queue[0];
  await choose(first?.id ?? null);
  if (!view) await show(scan.views.plan.length ? "plan" : "photo", 0);
}

// The queue

function showLists() {
  document.title = $("#name").textContent = scan.name;
  $("#simulated").hidden = !scan.simulated;
  $("#totals").textContent = scan.headline.join(" ");
  $("#undo").disabled = !(scan.can_undo || link.waiting);
  for (const button of all("[data-view]")) button.disabled = !scan.views[button.dataset.view].length;
  const done = scan.queue.filter(({ status }) => status).length;
  $("#progress").textContent = `${done} of ${scan.queue.length} findings reviewed`;

  const finding = entry();
  const start = Math.max(0, scan.queue.indexOf(finding) - ROWS / 2);
  $("#queue").replaceChildren(...scan.queue.slice(start, start + ROWS).map(row));
  $("#queue [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  $("#finding").hidden = !finding;
  if (!finding) return;
  $("#doubts").replaceChildren(...finding.doubts.map((doubt) => element("li", doubt)));
  if (document.activeElement !== $("#note")) $("#note").value = finding.note;
  $("[data-verdict=sealed]").hidden = !finding.what.startsWith("crack");
  $("[data-verdict=accepted]").hidden = finding.id[0] === "D";
  $("#erase").hidden = finding.id[0] !== "D" || view === "line";
}

function row({ id, what, size, status, note }) {
  const item = Object.assign(document.createElement("li"), { className: status, role: "option" });
  const detail = note ? `${size} · ${note}` : size;
  item.append(element("b", id), element("span", what), element("span", status), element("small", detail));
  item.dataset.id = id;
  item.setAttribute("aria-selected", id === chosen);
  item.onclick = () => choose(id);
  return item;
}

async function choose(id) {
  $("#note").blur();
  chosen = id;
  showLists();
  const finding = entry();
  if (finding) await show(finding.photo === null ? "plan" : "photo", finding.photo ?? 0, true);
}

function advance(by) {
  const next = scan.queue[scan.queue.indexOf(entry()) + by];
  return next ? choose(next.id) : showLists();
}

function judge(verdict) {
  entry().status = verdict;
  send("step", { do: "judge", id: chosen, verdict });
  if (verdict) advance(1);
}

// The scene

async function show(wanted, number, toChosen = false) {
  if (!(number in (scan.views[wanted] ?? []))) return;
  const turn = ++asked;
  const fresh = await link.get(`${wanted}/${number}`).catch((error) => {
    $("#message").textContent ||= error.message;
  });
  if (turn !== asked || !fresh) return;
  const moved = wanted !== view || number !== index[view];
  if (wanted !== view) $("#which").replaceChildren(...scan.views[wanted].map((name) => new Option(name)));
  [view, scene, index[wanted]] = [wanted, fresh, number];
  if (moved) {
    bar = 0;
    viewer.image.removeAttribute("href");
    viewer.axes = { plan: [scan.unit, scan.unit], line: [scan.unit, { size: 1, symbol: "ns" }] }[view] ?? [];
    take("");
    fit();
  }
  showScene();
  const shape = toChosen && scene.shapes.find(({ id }) => id === chosen);
  if (shape) viewer.fit(withSurroundings(boxAround(shape.paths)));
}

function showScene() {
  for (const node of all("[data-in]")) node.hidden = !node.dataset.in.includes(view);
  for (const button of all("[data-view]")) press(button, button.dataset.view === view);
  for (const name of Object.keys(index)) $("#viewer").classList.toggle(name, name === view);
  Object.assign($("#which"), { hidden: view === "plan", selectedIndex: index[view] });
  $("#picture").replaceChildren(...scene.pictures.map(([key, title]) => new Option(title, key)));
  $("#picture").selectedIndex = Math.max(0, scene.pictures.findIndex(([key]) => key === picture[view]));
  $("#picture").hidden = scene.pictures.length < 2;
  $("#erase").hidden = chosen?.[0] !== "D" || view === "line";
  $("#warnings").textContent = [...(scene.warnings ?? []), ...scan.warnings].join(" ");
  press($("#checked"), Boolean(scene.checked));

  // Only the plan's pictures change with a step.
  const fresh = view === "plan" ? { turn: asked } : {};
  viewer.showPicture(link.address(`${view}/${index[view]}/${$("#picture").value}`, fresh), scene.box);
  const statuses = new Map(scan.queue.map(({ id, status }) => [id, status]));
  viewer.showShapes(scene.shapes, (id) => (id === chosen ? "chosen" : (statuses.get(id) ?? "")));
  showBars();
}

function fit() {
  const [left, top, right, bottom] = scene.box;
  viewer.fit(view === "line" ? [left, top, Math.min(right, left + 8), bottom] : scene.box, view === "line");
}

// A finding is judged by what lies around it.
function withSurroundings([left, top, right, bottom]) {
  const least = view === "plan" ? 1.5 : 120;
  const margin = Math.max(least, 0.15 * Math.max(right - left, bottom - top));
  const wide = [left - margin, top - margin, right + margin, bottom + margin];
  return wide.map((edge, side) => (side < 2 ? Math.max : Math.min)(edge, scene.box[side]));
}

// From the plan, the radar opens at the line and the station in the middle of the view.
async function open(wanted) {
  if (wanted !== "line" || view !== "plan") return show(wanted, index[wanted], true);
  const shape = scene.shapes.find(({ id }) => id === chosen);
  const [left, top, right, bottom] = shape ? boxAround(shape.paths) : scene.box;
  const [station, offset] = [(left + right) / 2, (top + bottom) / 2];
  const away = scene.lines.map(([from, to, at]) => Math.hypot(at - offset, Math.max(from - station, station - to, 0)));
  await show("line", away.indexOf(Math.min(...away)));
  chooseBar(scene.bars?.findIndex((each) => each.station >= station));
}

// Bars

function showBars() {
  const bars = scene.bars ?? [];
  bar = Math.min(bar, Math.max(bars.length - 1, 0));
  viewer.dots = bars.map(({ station, time, weak }, number) => ({
    place: [station, time],
    kind: `${weak ? "weak" : ""} ${number === bar ? "chosen" : ""}`,
  }));
  const { station, level } = bars[bar] ?? {};
  const place = `${(station / scan.unit.size).toFixed(2)} ${scan.unit.symbol}`;
  $("#bar").textContent = bars.length ? `The bar at ${place}: ${level} dB. Drag it to move it.` : "No bars.";
  $("#delete-bar").disabled = !bars.length;
  viewer.draw();
}

function chooseBar(number) {
  if (!scene.bars?.[number]) return;
  bar = number;
  showBars();
  const [x] = viewer.toScreen([scene.bars[bar].station, 0]);
  if (x < 40 || x > viewer.size[0] - 40) viewer.pan([viewer.size[0] / 2 - x, 0]);
}

function moveBar(number, to) {
  const { station } = scene.bars[number];
  scene.bars[number].station = to;
  chooseBar(number);
  send("step", { do: "bar", file: file(), station, to });
}

function nudgeBar(by) {
  if (scene.bars?.[bar]) moveBar(bar, scene.bars[bar].station + by * NUDGE_M);
}

function deleteBar() {
  const [{ station }] = scene.bars.splice(bar, 1);
  showBars();
  send("step", { do: "bar", file: file(), station, deleted: true });
}

// Drawing

function take(wanted) {
  [tool, sketch] = [wanted, []];
  for (const button of all("[data-tool]")) press(button, button.dataset.tool === tool);
  $("#width").hidden = tool !== "crack";
  $("#depth").hidden = tool !== "hollow";
  $("#viewer").classList.toggle("drawing", Boolean(tool));
  $("#hint").textContent = tool && `Click ${tool === "crack" ? "along" : "around"} it, then press Enter.`;
  viewer.showSketch(sketch);
}

function click(place, { dataset }) {
  document.activeElement.blur();
  if (tool) {
    const [x, y] = viewer.toScreen(sketch.at(-1) ?? [Infinity, Infinity]);
    const [toX, toY] = viewer.toScreen(place);
    if (Math.hypot(toX - x, toY - y) > 2) sketch.push(place); // A double click adds one point.
    viewer.showSketch(sketch);
  } else if (dataset.dot) {
    chooseBar(Number(dataset.dot));
  } else if (dataset.id) {
    chosen = dataset.id;
    index.photo = entry().photo ?? index.photo;
    showLists();
    showScene();
  }
}

async function finish() {
  if (!tool || sketch.length < (tool === "crack" ? 2 : 3)) return;
  const onPhoto = { file: file(), pixels: sketch.map((point) => point.map(Math.round)) };
  const crack = { do: "crack", width: $("#width").value.trim(), ...(view === "photo" ? onPhoto : { places: sketch }) };
  const area = { do: "area", kind: tool, outline: sketch, depth: tool === "hollow" ? $("#depth").value : "" };
  const [before, drawing] = [new Set(scan.queue.map(({ id }) => id)), [tool, sketch]];
  take("");
  if (await send("step", drawing[0] === "crack" ? crack : area)) {
    chosen = scan.queue.find(({ id }) => !before.has(id))?.id ?? chosen;
    showLists();
    showScene();
  } else {
    take(drawing[0]);
    viewer.showSketch((sketch = drawing[1]));
  }
}

// Buttons and keys

const KEYS = {
  ArrowDown: () => advance(1),
  ArrowUp: () => advance(-1),
  j: () => advance(1),
  k: () => advance(-1),
  ArrowRight: () => chooseBar(bar + 1),
  ArrowLeft: () => chooseBar(bar - 1),
  ".": () => nudgeBar(1),
  ",": () => nudgeBar(-1),
  "]": () => show(view, index[view] + 1),
  "[": () => show(view, index[view] - 1),
  "+": () => viewer.zoom(1.5),
  "=": () => viewer.zoom(1.5),
  "-": () => viewer.zoom(1 / 1.5),
  v: () => {
    $("#picture").selectedIndex = ($("#picture").selectedIndex + 1) % scene.pictures.length;
    $("#picture").onchange();
  },
  Enter: finish,
  Escape: () => take(""),
  Backspace: () => viewer.showSketch((sketch = sketch.slice(0, -1))),
};
const PANS = { ArrowLeft: [120, 0], ArrowRight: [-120, 0], ArrowUp: [0, 120], ArrowDown: [0, -120] };

document.onkeydown = (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (!scene || $("dialog[open]") || event.altKey) return;
  if (event.target.matches("input")) {
    if (key === "Enter" || key === "Escape") event.target.blur();
    return;
  }
  if ((event.ctrlKey || event.metaKey) && key !== "z") return;
  if (event.target.matches("select") || (key === "Enter" && event.target.matches("button, a"))) return;
  const control = all("[data-key]").find((node) => node.dataset.key === key && node.offsetParent);
  if (event.shiftKey && PANS[key]) viewer.pan(PANS[key]);
  else if (control?.matches("input")) control.focus();
  else if (control) event.repeat || control.click(); // A held key must not reject a whole queue.
  else if (KEYS[key]) KEYS[key]();
  else return;
  event.preventDefault();
};
// The keys work on after the mouse was used.
document.addEventListener("click", ({ target, detail }) => detail && target.matches("button") && target.blur());
document.addEventListener("change", ({ target }) => target.matches("select") && target.blur());
window.onbeforeunload = (event) => (link.waiting ? event.preventDefault() : undefined);

for (const button of all("[data-verdict]")) button.onclick = () => judge(button.dataset.verdict);
for (const button of all("[data-view]")) button.onclick = () => open(button.dataset.view);
for (const button of all("[data-tool]")) button.onclick = () => take(tool === button.dataset.tool ? "" : button.dataset.tool);
$("#note").onchange = ({ target }) => send("step", { do: "note", id: chosen, note: (entry().note = target.value) });
$("#erase").onclick = () => send("step", { do: "erase", id: chosen });
$("#checked").onclick = () => send("step", { do: "check", file: file(), checked: !scene.checked });
$("#delete-bar").onclick = deleteBar;
$("#undo").onclick = () => send("undo", {});
$("#issue").onclick = () => send("issue", {});
$("#fit").onclick = () => viewer.fit(scene.box);
$("#hide").onclick = ({ target }) => press(target, $("#viewer").classList.toggle("unmarked"));
$("#which").onchange = ({ target }) => show(view, target.selectedIndex);
$("#picture").onchange = () => {
  picture[view] = $("#picture").value;
  showScene();
};
$("#open-help").onclick = () => $("#help").showModal();
$("#open-title").onclick = () => {
  for (const input of all("#title input")) input.value = scan.title[input.name];
  $("#title").showModal();
};
$("#title form").onsubmit = ({ target }) => send("step", { do: "title", title: Object.fromEntries(new FormData(target)) });

link.get("overview").then(adopt, (error) => ($("#message").textContent = error.message));
