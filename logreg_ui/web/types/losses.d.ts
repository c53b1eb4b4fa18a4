// Written from losses.py by `python -m tests.contract`.
declare namespace Wire {
  interface LossStates {
    epochs: Float64Array;
    parameters: Float64Array[];
    loss: Float64Array;
    mean: Float64Array;
    penalty: Float64Array;
  }
  interface LossesFigure extends Figure {
    design: Float64Array[];
    points: Points;
    rows: number;
    penalised: boolean;
    timeline: LossStates;
    near: LossStates;
    seconds: Float64Array;
    epoch: number;
  }
}
