"""A visitor without a browser: it speaks Streamlit's own protocol to the local server."""

import json
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from time import perf_counter

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

PATIENCE_SECONDS = 120


class WrongAnswer(Exception):
    pass


@dataclass
class Answer:
    seconds: float
    size: int


@dataclass
class Widget:
    kind: str
    proto: object
    fragment: str


@contextmanager
def visit(server, page):
    address = f"{server.url.replace('http', 'ws', 1)}/_stcore/stream"
    options = {"proxy": None, "max_size": None, "open_timeout": PATIENCE_SECONDS}
    with connect(address, subprotocols=["streamlit"], ping_interval=None, **options) as socket:
        yield Visitor(server.url, socket, page)


class Visitor:
    """Unlike a browser it keeps no messages, so the server sends the whole page every time."""

    def __init__(self, url, socket, page):
        self.url, self.socket, self.ids = url, socket, count(1)
        self.alerts, self.session, self.sweeps = [], None, set()
        self.go(page)

    def go(self, page):
        self.page, self.widgets = page, {}
        return self._ask(BackMsg())

    def type_into(self, label, value):
        return self._ask(self._setting(self.widgets[label], string_value=str(value)))

    def click(self, label):
        return self._ask(self._setting(self.widgets[label], trigger_value=True))

    def data(self, key):
        """What a component was last sent."""
        return json.loads(self.widgets[key].proto.json)

    def send(self, key, name, /, **details):
        """Report an event, as a live figure or the grid does. Something must come of it."""
        before = self.widgets[key].proto
        answer = self._ask(self._event(key, name, details))
        if self.widgets[key].proto == before or self.alerts:
            raise WrongAnswer(f"{name} on {key} gave {self.alerts or 'nothing new'}")
        return answer

    def fetch_sweep(self, patience=PATIENCE_SECONDS):
        """Ask for the rate's sweep, as the browser does for any that it has not got."""
        parcel = self.data("sweep")["parcel"] if "sweep" in self.widgets else {}
        names = {parcel[name] for name in ("runs_name", "pause_name") if parcel} - self.sweeps
        self.sweeps |= names
        with suppress(TimeoutError):  # the visitor's next change overtakes it
            if names:
                return self._ask(self._event("sweep", "want", {"names": [*names]}), patience)
        return Answer(0, 0)

    def upload(self, label, name, data):
        request = BackMsg()
        request.file_urls_request.session_id = self.session
        request.file_urls_request.file_names.append(name)
        self.socket.send(request.SerializeToString())
        while not (message := self._receive(PATIENCE_SECONDS)[0]).HasField("file_urls_response"):
            pass
        [urls] = message.file_urls_response.file_urls
        head = f'--edge\r\nContent-Disposition: form-data; name="f"; filename="{name}"\r\n\r\n'
        put = urllib.request.Request(
            self.url + urls.upload_url,
            b"".join([head.encode(), data, b"\r\n--edge--\r\n"]),
            {"Content-Type": "multipart/form-data; boundary=edge"},
            method="PUT",
        )
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(put).close()
        file = {"name": name, "size": len(data), "file_id": urls.file_id, "file_urls": urls}
        state = {"uploaded_file_info": [file]}
        return self._ask(self._setting(self.widgets[label], file_uploader_state_value=state))

    def label(self, start):
        return next((label for label in self.widgets if label.startswith(start)), None)

    def _event(self, key, name, details):
        event = {"tab": self.data(key)["tab"], "id": next(self.ids), "name": name}
        state = json.dumps({"events": [event | {"details": details}]})
        return self._setting(self.widgets[key], json_value=state)

    def _setting(self, widget, **value):
        request = BackMsg()
        request.rerun_script.fragment_id = widget.fragment
        request.rerun_script.widget_states.widgets.add(id=widget.proto.id, **value)
        return request

    def _ask(self, request, patience=PATIENCE_SECONDS):
        """Waits for the whole page, or the fragment that was asked for."""
        request.rerun_script.page_name = self.page
        wanted = [ForwardMsg.FINISHED_SUCCESSFULLY]
        if request.rerun_script.fragment_id:
            wanted.append(ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)
        began, size, self.alerts = perf_counter(), 0, []
        self.socket.send(request.SerializeToString())
        while True:
            message, length = self._receive(began + patience - perf_counter())
            size += length
            if message.HasField("script_finished") and message.script_finished in wanted:
                return Answer(perf_counter() - began, size)

    def _receive(self, patience):
        data = self.socket.recv(timeout=max(patience, 0))
        message = ForwardMsg.FromString(data)
        if message.HasField("new_session"):
            self.session = message.new_session.initialize.session_id
        element = message.delta.new_element
        if kind := element.WhichOneof("type"):
            self._note(Widget(kind, getattr(element, kind), message.delta.fragment_id))
        return message, len(data)

    def _note(self, widget):
        match widget.kind:
            case "exception":
                raise WrongAnswer(widget.proto.message)
            case "alert":
                self.alerts.append(widget.proto.body)
            case "text_input" | "button" | "file_uploader":
                self.widgets[widget.proto.label] = widget
            case "bidi_component":
                self.widgets[widget.proto.id.split("-", 2)[2]] = widget
