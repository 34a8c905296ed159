"""A plain static host on this machine, for previews, tests and benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class Host(ThreadingHTTPServer):
    """Serves `folder` under `prefix`, and records each path that it sends in full."""

    request_queue_size = 64

    def __init__(self, folder: Path, prefix: str, port: int) -> None:
        self.folder, self.prefix = folder, prefix
        self.sent: list[str] = []
        super().__init__(("127.0.0.1", port), partial(Handler, self))
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves a page drops its downloads, which is no fault."""


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: Host, request: object, address: object, server: Host) -> None:
        self.host = host
        super().__init__(request, address, server, directory=str(host.folder))  # type: ignore[arg-type]

    def translate_path(self, path: str) -> str:
        inside = path.startswith(self.host.prefix)
        return super().translate_path(path.removeprefix(self.host.prefix)) if inside else ""

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if code == 200:
            self.host.sent.append(self.path.removeprefix(self.host.prefix))

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


@contextmanager
def hosting(folder: Path, prefix: str = "/", port: int = 0) -> Iterator[Host]:
    with Host(folder, prefix, port) as host:
        Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
