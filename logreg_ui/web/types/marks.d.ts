// Written from marks.py by `python -m tests.contract`.
declare namespace Wire {
  interface Arrow extends Style {
    kind: "arrow";
    x: number;
    y: number;
    angle: number;
  }
  interface Band extends Style {
    kind: "band";
    x: Float64Array | readonly number[];
    low: Float64Array | readonly number[];
    high: Float64Array | readonly number[];
  }
  type Color = "paper" | "ink" | "muted" | "class0" | "class1" | "model" | "best" | "mistake" | "pin0" | "pin1" | "pin2" | "pin3";
  interface Curve extends Style {
    kind: "curve";
    a: number;
    b: number;
  }
  interface Heat extends Style {
    kind: "heat";
    x: Float64Array | readonly number[];
    y: Float64Array | readonly number[];
    depth: Float64Array[];
  }
  interface Label extends Style {
    kind: "label";
    x: number;
    y: number;
  }
  interface Line extends Style {
    kind: "line";
    x: Float64Array | readonly number[];
    y: Float64Array | readonly number[];
  }
  type Mark = Line | Band | Points | Rings | Stems | Rects | Heat | Curve | Model | Shade | Arrow | Veil | Label | Note;
  interface Model extends Style {
    kind: "model";
    coefficients: Float64Array[];
    basis?: Basis;
    threshold?: number;
  }
  interface Note extends Style {
    kind: "note";
    across?: number;
    down?: number;
  }
  interface Points extends Style {
    kind: "points";
    x: Float64Array | readonly number[];
    y: Float64Array | readonly number[];
    shape?: Shape;
    size?: number;
    hollow?: boolean;
    tips?: Array<string>;
    classes?: Float64Array | readonly number[];
    held_out?: Float64Array | readonly number[];
    counts?: Float64Array | readonly number[];
    groups?: Float64Array | readonly number[];
    rows?: Float64Array | readonly number[];
    cells?: Record<string, Array<string>>;
    z?: Float64Array | readonly number[];
  }
  interface Rects extends Style {
    kind: "rects";
    left: Float64Array | readonly number[];
    right: Float64Array | readonly number[];
    bottom: Float64Array | readonly number[];
    top: Float64Array | readonly number[];
  }
  interface Rings extends Style {
    kind: "rings";
    of: Float64Array | readonly number[];
  }
  interface Shade extends Style {
    kind: "shade";
    coefficients: Float64Array;
    basis?: Basis;
  }
  type Shape = "circle" | "triangle" | "square" | "diamond" | "star";
  interface Stems extends Style {
    kind: "stems";
    x: Float64Array | readonly number[];
    y: Float64Array | readonly number[];
    to: Float64Array | readonly number[];
    classes?: Float64Array | readonly number[];
  }
  interface Style {
    color?: Color;
    alpha?: number;
    width?: number;
    dash?: Array<number>;
    label?: string;
    along?: number;
    dy?: number;
    side?: number;
    minor?: boolean;
  }
  interface Veil extends Style {
    kind: "veil";
    x: number;
  }
}
