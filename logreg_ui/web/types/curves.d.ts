// Written from curves.py by `python -m tests.contract`.
declare namespace Wire {
  interface CurvesFigure extends Figure {
    degree: number;
    penalty: number;
    l2s: Float64Array;
    places: Float64Array;
    rows: number;
    fits: Array<Fits | string>;
    best: Lowest | null;
    terms: Array<string>;
    bends: boolean;
  }
  interface Fits {
    coefficients: Float64Array[][];
    weights: Float64Array[];
    training: Float64Array;
    held_out: Float64Array | null;
    verdicts: Array<"separated" | "partly_separated" | "unjudged" | "no_signal" | "right" | "right_for_degree" | "raise_degree" | "lower_penalty" | "raise_penalty" | "lower_degree">;
    lowest: number | null;
  }
  interface Lowest {
    degree: number;
    loss: number;
  }
}
