"""The pipe to serve.mjs, which is the Node process that holds a live board."""

import json
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .emulator import EmulatorError

_SERVER = Path(__file__).resolve().with_name("serve.mjs")


class Link:
    def __init__(self, arguments: Iterable[str]) -> None:
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `close`)
        self._node = subprocess.Popen(
            ["node", str(_SERVER), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
        )

    def ask(self, name: str, **details: object) -> dict[str, Any]:
        """The reply's fields, and under "bytes" whatever followed them."""
        requests, replies = self._node.stdin, self._node.stdout
        assert requests and replies
        if requests.closed:
            raise EmulatorError("the emulated Pico has been closed")
        try:
            requests.write(json.dumps({"name": name, **details}).encode() + b"\n")
            requests.flush()
            line = replies.readline()
        except BrokenPipeError:
            line = b""
        if not line:
            self._node.wait()
            self._complaints.seek(0)
            complaint = self._complaints.read().decode(errors="replace").strip()
            self.close()
            raise EmulatorError(complaint or "the emulator has died")
        reply: dict[str, Any] = json.loads(line)
        reply["bytes"] = replies.read(reply["size"])
        return reply

    def read(self, name: str) -> bytes:
        """The "ram", "flash", "nvm" or "pixels"."""
        data: bytes = self.ask(name)["bytes"]
        return data

    def close(self) -> None:
        if self._node.stdin and not self._node.stdin.closed:
            self._node.kill()  # it has nothing to save, and may be in the middle of a long run
            self._node.communicate()
        self._complaints.close()
