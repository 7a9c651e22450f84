"""Puts a Python program, and its children, on the emulator's clock. ../pi.py is the other half.

The clock moves only when the program asks: by the processor time that it has used, and then for as long as it waits.
The main thread is on the clock from the start, and any other thread from its first sleep until it ends. The clock
stands still while such a thread waits for anything but a sleep, a `select` or a child.
"""

import os
import select
import socket
import struct
import sys
import threading
import time
from typing import Any

REQUEST = struct.Struct("qdd")  # the process that asks, the seconds that it has worked, and the most to wait
ANSWER = struct.Struct("d")  # the time
_LONGEST_WAIT = 0.02  # another thread's call is noticed within this


class ThreadOnClock(threading.local):
    """Each thread has its own. The socket closes when the thread ends."""

    emulator: socket.socket | None = None
    used: float | None = None  # the thread's processor time when it last asked


class Clock:
    def __init__(self, name: str) -> None:
        self._select, self._write = select.select, os.write
        self._name, self._thread, self._now = name, ThreadOnClock(), 0.0
        self._pass(0)
        self._thread.used = None  # starting up takes no time

    def monotonic(self) -> float:
        return self._now

    def monotonic_ns(self) -> int:
        return int(self._now * 1e9)

    def select(self, readers: Any, writers: Any, others: Any, timeout: float | None = None) -> Any:
        if self._thread.emulator is None:
            return self._select(readers, writers, others, timeout)
        end = self._now + (float("inf") if timeout is None else timeout)
        while not any(ready := self._select(readers, writers, others, 0)) and self._now < end:
            self._pass(min(end - self._now, _LONGEST_WAIT))
        return ready

    def sleep(self, seconds: float) -> None:
        # `subprocess` sleeps while it waits for a child, also in threads that then idle for good, such as the voice's.
        if self._thread.emulator is None and sys._getframe(1).f_globals["__name__"] != "subprocess":
            self._pass(0)
        self.select([], [], [], seconds)

    def write(self, file: int, data: bytes) -> int:
        if self._thread.used is not None and os.isatty(file):
            self._pass(0)
        return self._write(file, data)

    def _pass(self, most: float) -> None:
        thread = self._thread
        if thread.emulator is None:
            thread.emulator = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            thread.emulator.connect(f"\0{self._name}")
        worked = 0 if thread.used is None else time.thread_time() - thread.used
        thread.emulator.send(REQUEST.pack(os.getpid(), worked, most))
        (self._now,) = ANSWER.unpack(thread.emulator.recv(ANSWER.size))
        thread.used = time.thread_time()


if "PICO_CLOCK" in os.environ:
    _clock = Clock(os.environ["PICO_CLOCK"])
    for _module, _names in ((time, "monotonic monotonic_ns sleep"), (select, "select"), (os, "write")):
        for _name in _names.split():
            setattr(_module, _name, getattr(_clock, _name))
