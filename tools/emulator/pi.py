"""Runs a real program against the emulated Pico, in step with its clock, however busy this machine is."""

import os
import select
import socket
import subprocess
import sys
import tty
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools.emulator.clock import sitecustomize
from tools.emulator.clock.sitecustomize import ANSWER, REQUEST
from tools.emulator.parts import HERE
from tools.emulator.pico import EmulatedPico

_STUCK_SECONDS = 120
_LOOK_SECONDS = 0.05


@dataclass
class ClockUser:
    """A thread of the program, or a child process that one of its threads is waiting for."""

    line: socket.socket
    is_child: bool = False
    waiting: bool = False
    woken: bool = False  # The port has news for it.
    busy_until: float = 0.0
    wakes_at: float = 0.0

    @property
    def due(self) -> float:
        return self.busy_until if self.woken else self.wakes_at


class Pi:
    """The Pico's port is the link `port`, which comes and goes with the Pico's USB. All its files are in `folder`."""

    def __init__(self, pico: EmulatedPico, folder: Path) -> None:
        self.pico = pico
        self.folder = folder
        self.port = folder / "port"
        self.sent: list[tuple[float, bytes]] = []
        self.process: subprocess.Popen[bytes] | None = None
        self._output = folder / "output"
        self._terminal: tuple[int, int] | None = None
        self._door = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._door.bind("")  # Linux picks a name
        self._door.listen()
        self._users: dict[socket.socket, ClockUser] = {}
        pico.on_bytes = self._deliver
        self._follow_usb()

    @property
    def output(self) -> str:
        return self._output.read_text(errors="replace")

    def start(self, *words: object, source: Path | None = None) -> None:
        """Starts `python WORDS`. With `source`, it imports the project from there."""
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(str, [Path(sitecustomize.__file__).parent, source or HERE.parents[1]])),
            "PICO_CLOCK": self._door.getsockname()[1:].decode(),
            "GPIOZERO_PIN_FACTORY": "mock",
            "XDG_CONFIG_HOME": str(self.folder),
            "XDG_DATA_HOME": str(self.folder),
        }
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, *map(str, words)],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def run(self, ms: float, until: Callable[[], object] = lambda: False) -> bool:
        """Lets that much time pass, or less if `until` comes true or the program ends. Returns what `until` says."""
        pico, end = self.pico, self.pico.now + ms
        while not until() and pico.now < end and (user := self._first_due()):
            self._collect()
            if pico.now < user.due:
                pico.run(min(user.due, end) - pico.now, ("bytes", "picture", "plugged", "reset"))
                self._follow_usb()
            else:
                with suppress(BrokenPipeError):
                    user.line.send(ANSWER.pack(pico.now / 1000))
                user.waiting = user.woken = False
        return bool(until())

    def finish(self, most_ms: float) -> int | None:
        """The program's exit status, or None if it is still running after that long."""
        self.run(most_ms)
        return self.process.poll() if self.process else None

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
        for line in (self._door, *self._users):
            line.close()
        self._hang_up()

    def _first_due(self) -> ClockUser | None:
        """Returns once every thread waits, so that no time passes while one works. None if the program has ended."""
        self._listen(0)
        for _ in range(round(_STUCK_SECONDS / _LOOK_SECONDS)):
            waiting = [user for user in self._users.values() if user.waiting]
            # A child waits in place of the thread that started it.
            if waiting and len(waiting) >= sum(not user.is_child for user in self._users.values()):
                return min(waiting, key=lambda user: user.due)
            if self.process is None or self.process.poll() is not None:
                self._collect()
                return None
            self._listen(_LOOK_SECONDS)
        raise TimeoutError(f"the program neither waits on the clock nor ends. It said: {self.output}")

    def _listen(self, seconds: float) -> None:
        for ready in select.select([self._door, *self._users], [], [], seconds)[0]:
            if ready is self._door:
                line = self._door.accept()[0]
                self._users[line] = ClockUser(line)
            elif request := ready.recv(REQUEST.size):
                pid, worked, most = REQUEST.unpack(request)
                user = self._users[ready]
                user.waiting, user.is_child = True, self.process is not None and pid != self.process.pid
                user.busy_until = self.pico.now + 1000 * worked
                user.wakes_at = max(user.busy_until, self.pico.now + 1000 * most)
            else:
                self._users.pop(ready).line.close()

    def _collect(self) -> None:
        # Polling a pseudo-terminal first delivers what is on its way.
        while self._terminal and select.select([self._terminal[0]], [], [], 0)[0]:
            data = os.read(self._terminal[0], 4096)
            self.sent.append((self.pico.now, data))
            self.pico.write(data)

    def _deliver(self, data: bytes) -> None:
        self._wake()
        self._follow_usb()
        if self._terminal:
            with suppress(BlockingIOError):
                os.write(self._terminal[0], data)

    def _follow_usb(self) -> None:
        if not self.pico.plugged:
            self._hang_up()
        elif self._terminal is None:
            ours, theirs = self._terminal = os.openpty()
            os.set_blocking(ours, False)
            tty.setraw(theirs)
            self.port.symlink_to(os.ttyname(theirs))

    def _hang_up(self) -> None:
        if self._terminal:
            self.port.unlink()
            for end in self._terminal:
                os.close(end)
            self._terminal = None
            self._wake()

    def _wake(self) -> None:
        for user in self._users.values():
            user.woken = True
