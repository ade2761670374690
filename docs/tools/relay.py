"""A slow network between two copies of the program, on the loopback interface."""

import queue
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def relay(port: int, delay: float) -> Iterator[int]:
    """Gives a port that passes one connection on to `port`, `delay` seconds late in each direction."""

    def carry(source: socket.socket, target: socket.socket) -> None:
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        pieces: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

        def deliver() -> None:
            with suppress(OSError):
                for due, piece in iter(pieces.get, None):
                    time.sleep(max(due - time.monotonic(), 0))
                    target.sendall(piece)

        threading.Thread(target=deliver, daemon=True).start()
        with suppress(OSError):
            while piece := source.recv(1 << 16):
                pieces.put((time.monotonic() + delay, piece))

    def serve() -> None:
        near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        threading.Thread(target=carry, args=(near, far), daemon=True).start()
        carry(far, near)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]
