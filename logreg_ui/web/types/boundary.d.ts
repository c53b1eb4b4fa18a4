// Written from boundary.py by `python -m tests.contract`.
declare namespace Wire {
  interface BoundaryFigure extends ThresholdFigure {
    coefficients: Float64Array[];
    parameters: Float64Array;
    digits: number;
    best: Model | null;
    new_rows: Array<NewRow>;
    probe: Array<number>;
    extent: Float64Array[];
    is_held_outside: boolean;
  }
  interface NewRow {
    mark: Points;
    p: number;
    labels: Array<string>;
  }
}
