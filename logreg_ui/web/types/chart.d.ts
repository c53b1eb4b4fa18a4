// Written from chart.py by `python -m tests.contract`.
declare namespace Wire {
  interface Axis {
    label: string;
    range: [number, number];
    scale: "linear" | "log" | "log1p";
    grain: number;
    ticks?: Array<[number, string]>;
    whole?: boolean;
  }
  interface Figure {
    name: string;
    panels: Array<Panel>;
    size: "small" | "medium" | "large";
    words: Record<string, string>;
    lists: Record<string, Array<string>>;
  }
  interface Geometry {
    kind: "plane" | "curves";
    basis: Basis;
    groups: Array<[string, Color]>;
    complete: boolean;
  }
  interface KeyItem {
    label: string;
    color?: Color;
    shape?: Shape;
    hollow?: boolean;
    dash?: Array<number>;
    ramp?: boolean;
  }
  interface Panel {
    name: string;
    x: Axis;
    y: Axis;
    alt: string;
    marks: Array<Mark>;
    title?: string;
    tab?: string;
    key: Array<KeyItem>;
    note?: string;
    crowd: number;
    slice?: Geometry;
  }
}
