// Written from threshold.py by `python -m tests.contract`.
declare namespace Wire {
  interface Cut {
    thresholds: Float64Array;
    stop: number;
    counts: Float64Array[];
    source: string;
  }
  interface ThresholdFigure extends Figure {
    cut: Cut;
  }
}
