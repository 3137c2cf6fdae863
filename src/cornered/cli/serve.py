"""`cornered serve`: run the web page until Ctrl-C."""

from __future__ import annotations

import errno
import os
import socket
import sys
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from threading import Thread

from cornered.cli import CHECK_FAILED
from cornered.cli.options import add_budget
from cornered.core.extras import needs_extra
from cornered.errors import InputError

DEFAULT_PORT = 8055


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ArgumentTypeError("it must be from 0 to 65535")
    return int(text)


def add_arguments(parser: ArgumentParser) -> None:
    summary = f"the port to listen on, or 0 for any free one (default {DEFAULT_PORT})"
    parser.add_argument("--port", type=port, default=DEFAULT_PORT, metavar="N", help=summary)
    summary = "the address to listen on; 0.0.0.0 lets other machines in (default: this machine only)"
    parser.add_argument("--host", default="127.0.0.1", help=summary)
    parser.add_argument("--no-browser", action="store_true", help="do not open the page in a browser")
    add_budget(parser)


def listen(host: str, port: int) -> socket.socket:
    if not host:
        raise InputError("--host is empty: give an address")
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use: choose another with --port") from None
        raise InputError(f"cannot listen on {host}: {str(error.strerror).partition(' (')[0]}") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_interactive() -> bool:
    """Without a display, a text browser would take over the terminal."""
    has_display = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ})
    return sys.stdin.isatty() and sys.stdout.isatty() and has_display


def run(options: Namespace) -> int:
    with needs_extra():
        import uvicorn

        from cornered.web.app import create_app
        from cornered.web.guard import EVERY_ADDRESS

    listener = listen(options.host, options.port)
    config = uvicorn.Config(create_app(options.host, options.budget), log_level="warning", ws="none")
    # On the main thread the server would take Ctrl-C for itself, and wait for searches to end.
    server = Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True)
    name = "localhost" if options.host in EVERY_ADDRESS else options.host
    url = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
    server.start()
    print(f"The page is at {url} (Ctrl-C stops it)", flush=True)
    if is_interactive() and not options.no_browser:
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    while server.is_alive():
        server.join(0.2)  # An endless wait would not see Ctrl-C on Windows.
    return CHECK_FAILED
