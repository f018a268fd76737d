# SPDX-License-Identifier: GPL-3.0-or-later
"""A proxy on loopback that can end TLS and cut its connections."""

import asyncio
import contextlib
import ssl
import threading
from collections.abc import Callable

# Takes what the server sent. Returns whether to cut the connection in place of passing that on.
CutCondition = Callable[[bytes], bool]


class Proxy:
    """With `tls`, it adds X-Forwarded-For as a web server would."""

    def __init__(
        self,
        port: int,
        tls: ssl.SSLContext | None = None,
        should_cut: CutCondition = lambda _: False,
    ) -> None:
        self.n_cuts = 0
        self._target = port
        self._tls = tls
        self._should_cut = should_cut
        self._loop = asyncio.new_event_loop()
        self._listener = self._loop.run_until_complete(
            asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=tls)
        )
        self.port: int = self._listener.sockets[0].getsockname()[1]
        self.url = f"{'wss' if tls else 'ws'}://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self) -> "Proxy":
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _stop(self) -> None:
        self._listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _copy(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, should_cut: CutCondition
    ) -> None:
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if should_cut(data):
                    self.n_cuts += 1
                    return
                writer.write(data)
                await writer.drain()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        ended = contextlib.suppress(OSError, EOFError, asyncio.CancelledError)
        with contextlib.closing(writer), ended:
            head = await reader.readuntil(b"\r\n\r\n")
            if self._tls is not None:
                source = writer.get_extra_info("peername")[0]
                head = head[:-2] + f"X-Forwarded-For: {source}\r\n\r\n".encode()

            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
            to_server.write(head)
            await asyncio.gather(
                self._copy(reader, to_server, lambda _: False),
                self._copy(from_server, writer, self._should_cut),
            )
