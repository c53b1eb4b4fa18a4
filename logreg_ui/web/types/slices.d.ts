// Written from slices.py by `python -m tests.contract`.
declare namespace Wire {
  interface Basis {
    across: [number, number];
    up: [number, number];
    powers: Array<[number, number]>;
    levels: number;
  }
}
