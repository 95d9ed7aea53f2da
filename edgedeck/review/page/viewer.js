// A picture with shapes over it, to pan and zoom. It knows nothing of scans.
"use strict";

const OPEN_KINDS = ["crack", "pier", "sketch"];
const MOST_LABELS = 150;

function svg(tag, attributes = {}, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

function outline({ kind, paths }) {
  const end = OPEN_KINDS.includes(kind) ? "" : "Z";
  return paths.map((path) => `M${path.join("L")}${end}`).join("");
}

function boxAround(paths) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of paths.flat()) {
    for (const axis of [0, 1]) {
      box[axis] = Math.min(box[axis], point[axis]);
      box[axis + 2] = Math.max(box[axis + 2], point[axis]);
    }
  }
  return box;
}

class Viewer {
  // `on` has click(place, target), finish(), and drop(dot, place) for a dot that was dragged.
  constructor(root, on) {
    Object.assign(this, { root, on, scale: [1, 1], shift: [0, 0], labels: [], dots: [], axes: [] });
    this.image = svg("image", { preserveAspectRatio: "none" });
    this.marks = svg("g", { class: "marks" });
    this.sketch = svg("path", { class: "sketch" });
    this.world = svg("g");
    this.screen = svg("g");
    this.world.append(this.image, this.marks, this.sketch);
    root.append(this.world, this.screen);
    root.onpointerdown = (event) => this.press(event);
    root.ondblclick = on.finish;
    root.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), this.pointer(event));
    };
    new ResizeObserver(() => this.draw()).observe(root);
  }

  get size() {
    return [this.root.clientWidth, this.root.clientHeight];
  }

  pointer(event) {
    const { left, top } = this.root.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  toScreen(place) {
    return place.map((value, axis) => value * this.scale[axis] + this.shift[axis]);
  }

  toPlace(point) {
    return point.map((value, axis) => (value - this.shift[axis]) / this.scale[axis]);
  }

  showPicture(address, [x, y, right, bottom]) {
    const attributes = { href: address, x, y, width: right - x, height: bottom - y };
    for (const [name, value] of Object.entries(attributes)) this.image.setAttribute(name, value);
  }

  showShapes(shapes, classOf) {
    const nodes = document.createDocumentFragment();
    for (const shape of shapes) {
      const shared = { d: outline(shape), ...(shape.id && { "data-id": shape.id }) };
      nodes.append(svg("path", { ...shared, class: `${shape.kind} ${classOf(shape.id)}` }));
      if (shape.kind === "crack") nodes.append(svg("path", { ...shared, class: "grip" }));
    }
    this.marks.replaceChildren(nodes);
    this.labels = shapes.filter((shape) => shape.id && shape.kind !== "guess" && shape.paths.length);
    this.draw();
  }

  showSketch(points) {
    this.points = points;
    this.sketch.setAttribute("d", points.length ? `M${points.join("L")}` : "");
    this.draw();
  }

  // Shows all of a box. If it is `stretched`, it fills the height, and zooms only sideways.
  fit([left, top, right, bottom], stretched = this.stretched) {
    const scale = [(0.9 * this.size[0]) / (right - left), (0.9 * this.size[1]) / (bottom - top)];
    this.scale = stretched ? scale : scale.map(() => Math.min(...scale));
    this.stretched = stretched;
    this.centre([(left + right) / 2, (top + bottom) / 2]);
  }

  centre(place) {
    this.shift = place.map((value, axis) => this.size[axis] / 2 - value * this.scale[axis]);
    this.draw();
  }

  pan(by) {
    this.shift = [this.shift[0] + by[0], this.shift[1] + (this.stretched ? 0 : by[1])];
    this.draw();
  }

  zoom(factor, point = this.size.map((side) => side / 2)) {
    if (!(1e-3 < this.scale[0] * factor && this.scale[0] * factor < 1e5)) return;
    for (const axis of this.stretched ? [0] : [0, 1]) {
      this.scale[axis] *= factor;
      this.shift[axis] = point[axis] - (point[axis] - this.shift[axis]) * factor;
    }
    this.draw();
  }

  press(event) {
    if (event.button) return;
    const { target } = event;
    const dot = this.dots[target.dataset.dot];
    const start = this.pointer(event);
    let last = start;
    let dragged = false;
    window.onpointermove = (move) => {
      const point = this.pointer(move);
      dragged ||= Math.hypot(point[0] - start[0], point[1] - start[1]) > 4;
      if (!dragged) return;
      if (dot) target.setAttribute("cx", point[0]);
      else this.pan([point[0] - last[0], point[1] - last[1]]);
      last = point;
    };
    window.onpointerup = () => {
      window.onpointermove = window.onpointerup = null;
      if (!dragged) this.on.click(this.toPlace(start), target);
      else if (dot) this.on.drop(Number(target.dataset.dot), this.toPlace(last));
    };
  }

  // Labels, dots and ticks keep their size, so they are laid out again in screen pixels.
  draw() {
    this.world.setAttribute("transform", `translate(${this.shift}) scale(${this.scale})`);
    const size = this.size;
    const inView = (point) => point.every((value, axis) => value > 0 && value < size[axis]);
    const marks = svg("g", { class: "marks" });
    const taken = new Set();
    for (const { id, paths } of this.labels) {
      const [x, y] = this.toScreen(paths[0][paths[0].length >> 1]);
      const cell = `${Math.round(x / 40)} ${Math.round(y / 16)}`;
      if (!inView([x, y]) || taken.has(cell) || taken.size > MOST_LABELS) continue;
      taken.add(cell);
      marks.append(svg("text", { x: x + 4, y: y - 4 }, id));
    }
    this.dots.forEach((dot, index) => {
      const [cx, cy] = this.toScreen(dot.place);
      if (inView([cx, cy])) marks.append(svg("circle", { cx, cy, r: 5, class: dot.kind, "data-dot": index }));
    });
    const points = (this.points ?? []).map((place) => this.toScreen(place));
    const sketch = points.map(([cx, cy]) => svg("circle", { cx, cy, r: 3, class: "sketch" }));
    this.screen.replaceChildren(marks, ...sketch, ...this.axes.flatMap((unit, axis) => this.ticks(unit, axis)));
  }

  ticks({ size, symbol }, axis) {
    const [low, high] = [[30, 30], this.size].map((point) => this.toPlace(point)[axis] / size);
    const least = 70 / this.scale[axis] / size;
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * [1, 2, 5, 10].find((by) => by * power >= least);
    const nodes = [];
    for (let count = Math.ceil(low / step); count * step < high; count++) {
      const [x, y] = this.toScreen([count * step * size, count * step * size]);
      const label = `${Number((count * step).toFixed(4))} ${symbol}`;
      const place = axis ? { x: 4, y: y + 4 } : { x, y: this.size[1] - 6, "text-anchor": "middle" };
      nodes.push(svg("text", place, label));
    }
    return nodes;
  }
}
