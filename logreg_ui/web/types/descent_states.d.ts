// Written from descent_states.py by `python -m tests.contract`.
declare namespace Wire {
  interface BatchStates {
    coefficients: Float64Array[][];
    place: Float64Array[];
    rows: Array<Float64Array>;
  }
  interface DescentStates {
    epochs: Float64Array;
    runs: Array<RunStates>;
    parameters: Float64Array[];
    gradient: Float64Array[];
    downhill: Float64Array[];
    right: Float64Array;
    held_out: Float64Array | null;
  }
  interface RunStates {
    coefficients: Float64Array[][];
    place: Float64Array[];
    loss: Float64Array;
  }
  interface Trail {
    epochs: Float64Array;
    low: Float64Array;
    high: Float64Array;
    held_out: Float64Array | null;
    path_epochs: Float64Array;
    path: Float64Array[];
    ending: Float64Array[];
  }
}
