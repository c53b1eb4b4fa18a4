// Written from sigmoid.py by `python -m tests.contract`.
declare namespace Wire {
  interface SigmoidFigure extends Figure {
    curve: [number, number];
    fresh: boolean;
    loss: number;
    right: number;
    rows: number;
    x: Float64Array;
    y: Float64Array;
    reach: [number, number];
    steps: [number, number];
    pivot: number | null;
    digits: number;
    bracket: number;
    overlays: Array<string>;
    misses: Points | null;
    best: Mark;
    goal: string;
    won: boolean;
    can_descend: boolean;
  }
}
