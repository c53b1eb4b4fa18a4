// Written from squares.py by `python -m tests.contract`.
declare namespace Wire {
  interface FlipPage {
    marks: Array<Mark>;
    caption: string;
  }
  interface FlipbookFigure extends Figure {
    pages: Array<FlipPage>;
    page: number;
  }
}
