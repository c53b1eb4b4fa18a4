// Written from descent.py by `python -m tests.contract`.
declare namespace Wire {
  interface DescentFigure extends Figure {
    lanes: Array<Lane>;
    previous: Trail | null;
    timeline: DescentStates;
    seconds: Float64Array;
    near: DescentStates;
    epoch: number;
    batches: Array<BatchStates>;
    steps: number;
    scores: Float64Array | null;
    rows: number;
    digits: number;
    rate?: RateSlider;
    autoplay: boolean;
  }
  interface Lane {
    label: string;
    color: Color;
    dash: Array<number>;
    epochs: number;
    trail: Trail;
    outcome: string;
    goal: string;
    prize: string;
  }
}
