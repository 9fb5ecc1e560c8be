"""Opens a server's page for the user."""

import threading


def open_in_browser(address: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed, which would hold up the server that they wait for.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
