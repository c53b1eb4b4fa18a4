// Written from rate_slider.py by `python -m tests.contract`.
declare namespace Wire {
  interface RateSlider {
    stops: Float64Array;
    stop: number;
    typed: string;
    parcel: SweepParcel | null;
  }
  interface SweepParcel {
    runs_name: string;
    pause_name: string;
    runs: SweptRuns | null;
    pause: DescentStates | null;
  }
  interface SweptRuns {
    trails: Array<Trail>;
    verdicts: Array<string>;
    wild: Float64Array;
  }
}
