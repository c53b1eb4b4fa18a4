"""A mouse that reports at its own pace, as a real one does.

Playwright's waits for the page to answer each move, which alone can halve the pictures drawn.
"""

import json
from time import perf_counter, sleep

REPORTS_PER_SECOND = 125


def sweep(page, ends, y, *, crossings, seconds_each):
    """Crosses from one x to the other with the button held. Gives pictures a second."""
    devtools = page.context.new_cdp_session(page)
    target = devtools.send("Target.getTargetInfo")["targetInfo"]["targetId"]
    session = devtools.send("Target.attachToTarget", {"targetId": target})["sessionId"]
    page.evaluate("probe.start()")
    began = perf_counter()
    while (done := (perf_counter() - began) / seconds_each) < crossings:
        # Always one way: at a turn, a coarse slider would rest on one value for two frames.
        x = ends[0] + (ends[1] - ends[0]) * (done % 1)
        move = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
        message = json.dumps({"id": 1, "method": "Input.dispatchMouseEvent", "params": move})
        # Sent through a nested session, a command is not waited for.
        devtools.send("Target.sendMessageToTarget", {"sessionId": session, "message": message})
        sleep(-(perf_counter() - began) % (1 / REPORTS_PER_SECOND))
    rate = page.evaluate("probe.stop().pictures")
    devtools.detach()
    return rate
