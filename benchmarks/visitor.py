"""A visitor without a browser: it speaks Streamlit's own protocol to the local server."""

from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

PATIENCE_SECONDS = 30


class WrongAnswer(Exception):
    pass


@dataclass
class Answer:
    seconds: float
    size: int


@contextmanager
def visit_descent(server):
    address = f"{server.url.replace('http', 'ws', 1)}/_stcore/stream"
    options = {"proxy": None, "max_size": None, "open_timeout": PATIENCE_SECONDS}
    with connect(address, subprotocols=["streamlit"], **options) as socket:
        yield Visitor(socket)


class Visitor:
    """Unlike a browser it keeps no messages, so the server sends the whole page every time."""

    def __init__(self, socket):
        self.socket, self.fields, self.figure = socket, {}, None
        self._ask(BackMsg())

    def type_into(self, label, value):
        request = BackMsg()
        states = request.rerun_script.widget_states
        states.widgets.add(id=self.fields[label], string_value=str(value))
        return self._ask(request)

    def _ask(self, request):
        """Waits for the whole page, which must hold a new figure and no exception."""
        request.rerun_script.page_name = "descent"
        began, size, before = perf_counter(), 0, self.figure
        self.socket.send(request.SerializeToString())
        while True:
            data = self.socket.recv(timeout=began + PATIENCE_SECONDS - perf_counter())
            size += len(data)
            message = ForwardMsg.FromString(data)
            self._note(message.delta.new_element)
            finished = message.HasField("script_finished")
            if finished and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                break
        if self.figure == before:
            raise WrongAnswer("no new figure")
        return Answer(perf_counter() - began, size)

    def _note(self, element):
        match element.WhichOneof("type"):
            case "exception":
                raise WrongAnswer(element.exception.message)
            case "text_input":
                self.fields[element.text_input.label] = element.text_input.id
            case "bidi_component" if element.bidi_component.component_name == "live_figure":
                self.figure = hash(element.SerializeToString())
