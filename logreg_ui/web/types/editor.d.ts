// Written from editor.py by `python -m tests.contract`.
declare namespace Wire {
  interface EditorFigure extends Figure {
    points: Points;
    coefficients: Float64Array[] | null;
    follows: boolean;
    opening?: Opening;
  }
  interface Opening {
    epochs: Float64Array;
    coefficients: Float64Array[][];
    student: number;
  }
}
