"""Presses with a person's timing, in Chromium. An instant click hides every fault of a double-tap or a held key.

Each event carries the time at which it was due, so a busy machine does not turn a double-tap into two slow taps.
"""

import time

DOWN, GAP = 0.1, 0.15
# Long enough that whatever a test does next is a press of its own.
PAUSE = 0.5

KEYS = {
    "Enter": {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"},
    "Space": {"key": " ", "code": "Space", "windowsVirtualKeyCode": 32, "text": " "},
}


def centre(target):
    """The middle of a locator, brought into view. A point stays as it is."""
    if isinstance(target, tuple):
        return target
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(page, *targets, touch=False):
    """Presses each locator or point in quick succession, where it was before the first press."""
    _perform(page, [(_tap if touch else _click)(*centre(target)) for target in targets])


def double_press(page, target, touch=False):
    press(page, *[centre(target)] * 2, touch=touch)


def trackpad_double_tap(page, point, settled):
    """Two clicks of no length, which the system counts. `settled` waits for the page after each."""
    session, due = page.context.new_cdp_session(page), time.time()
    for count in (1, 2):
        for method, event in _click(*point):
            session.send(method, {**event, "clickCount": count, "timestamp": due + GAP * (count - 1)})
        settled()
    session.detach()


def strike(page, key, times=1):
    """Strikes Enter or Space, in quick succession."""
    events = [("Input.dispatchKeyEvent", {"type": kind, **KEYS[key]}) for kind in ("keyDown", "keyUp")]
    _perform(page, [events] * times)


def hold(page, key, repeats=3):
    """Holds any key down until it has repeated so many times."""
    for _ in range(1 + repeats):
        page.keyboard.down(key)
        page.wait_for_timeout(DOWN * 1000)
    page.keyboard.up(key)
    page.wait_for_timeout(PAUSE * 1000)


def _click(x, y):
    button = {"x": x, "y": y, "button": "left", "clickCount": 1}
    return [("Input.dispatchMouseEvent", {"type": kind, **button}) for kind in ("mousePressed", "mouseReleased")]


def _tap(x, y):
    return [
        ("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}),
        ("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}),
    ]


def _perform(page, presses):
    session = page.context.new_cdp_session(page)
    due = time.time()
    for down_and_up in presses:
        for (method, event), wait in zip(down_and_up, (DOWN, GAP), strict=True):
            session.send(method, {**event, "timestamp": due})
            due += wait
            page.wait_for_timeout(max(0, due - time.time()) * 1000)
    session.detach()
    page.wait_for_timeout((PAUSE - GAP) * 1000)
