// Written from hill.py by `python -m tests.contract`.
declare namespace Wire {
  interface HillFigure extends Figure {
    value: Float64Array;
    loss: Float64Array;
    slope: Float64Array;
    landing: Float64Array;
    landing_loss: Float64Array;
    outcome: Float64Array;
    ball: number;
    which: number;
    rate: string;
    digits: number;
  }
}
