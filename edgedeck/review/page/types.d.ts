// The shapes of the server's JSON and of the page's state. Only the type checker reads this file.

type Point = number[];
/** Left, top, right and bottom. */
type Box = number[];
type View = "plan" | "photo" | "line";

interface Finding {
  id: string;
  kind: "photo" | "crack" | "area" | "uncounted";
  what: string;
  size: string;
  doubts: string[];
  /** The index of its photo, or null if it lies on the plan. */
  photo: number | null;
  verdict: string;
  note: string;
  state: number | null;
  reason: string;
}

/** A correction that matches nothing in this scan. */
interface LooseEnd {
  id: string;
  what: string;
  detail: string;
  place: { view: View; index: number } | null;
  paths: Point[][];
  station: number | null;
  /** What it can be reassigned to. */
  target: "finding" | "photo" | "bar" | "";
}

interface Unit {
  symbol: string;
  size: number;
}

interface Overview {
  version: string;
  revision: number;
  name: string;
  simulated: boolean;
  unit: Unit;
  headline: string[];
  warnings: string[];
  title: Record<string, string>;
  undo: string;
  pdf: "" | "current" | "outdated";
  loose: LooseEnd[];
  queue: Finding[];
  views: Record<View, string[]>;
}

interface Shape {
  kind: string;
  id: string;
  paths: Point[][];
}

interface Bar {
  station: number;
  time: number;
  level: number;
  weak: boolean;
}

interface Scene {
  /** The scan, view and index that it was loaded for. */
  place: string;
  revision: number;
  box: Box;
  pictures: { key: string; title: string; colours?: string[][] }[];
  shapes: Shape[];
  warnings: string[];
  lines?: number[][];
  bars?: Bar[];
  photo?: { facts: string; checked: boolean; state: number | null; reason: string };
}

interface Step {
  do: string;
  id?: string;
  file?: string;
  verdict?: string;
  note?: string;
  station?: number;
  to?: number;
  checked?: boolean;
  [field: string]: unknown;
}

/** The server's reply to a step: the revision that it led to, what it did, and where. */
interface Done {
  revision: number;
  what: string;
  id: string;
  file: string;
  station: number | null;
}

interface Camera {
  scale: Point;
  shift: Point;
}

interface Dialog {
  kind: "title" | "state" | "help";
  heading?: string;
  /** The finding or photo whose condition state is being overridden. */
  subject?: { id?: string; file?: string };
  /** The revision that it was opened on, and the fields as they were then. */
  revision: number;
  original: Record<string, string>;
  values: Record<string, string>;
  error?: string;
}

interface State {
  scan: Overview | null;
  /** The newest revision that the page knows of. */
  revision: number;
  /** Steps that the overview or the scene may not show yet. Unsaved ones have no revision. */
  steps: { step: Step; revision: number | null }[];
  /** The id of the selected finding or unmatched correction. */
  chosen: string;
  view: View;
  indices: Record<View, number>;
  pictureKeys: Partial<Record<View, string>>;
  scene: Scene | null;
  picture: { place: string; name: string; url: string } | null;
  /** What the camera will show once the scene has loaded. An empty object means the whole scene. */
  aim: { id?: string; station?: number } | null;
  camera: Camera;
  size: Point;
  marksHidden: boolean;
  tool: string;
  sketch: Point[];
  /** The width, length or depth that was typed for the sketch. */
  detail: string;
  bar: number;
  /** The station that the chosen bar is being dragged to. */
  draggedTo: number | null;
  /** A note that is being typed, and the finding that it is for. */
  draft: { id: string; text: string } | null;
  dialog: Dialog | null;
  status: string;
  message: { text: string; isError: boolean } | null;
}
