// Written from evaluate.py by `python -m tests.contract`.
declare namespace Wire {
  interface EvaluateFigure extends ThresholdFigure {
    stops_in_bar: number;
    is_roc: boolean;
    commonest: number;
    baseline_right: number;
    auc: number | null;
    cheapest: number | null;
  }
}
