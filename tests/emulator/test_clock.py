"""The emulator's clock stands still while any thread of the program is held up, as it is on a busy computer."""

PROGRAM = """
import select, subprocess, sys, threading, time

def job():
    time.sleep(0.01)
    began = time.monotonic()
    select.poll().poll(500)  # This wait is on the computer's own clock.
    subprocess.run([sys.executable, "-c", "import time; time.sleep(1)"])
    time.sleep(0.01)
    print(round(time.monotonic() - began))

def voice():
    subprocess.run(["sleep", "0.05"], timeout=1000)
    threading.Event().wait()

threading.Thread(target=voice, daemon=True).start()
thread = threading.Thread(target=job)
thread.start()
while thread.is_alive():
    time.sleep(0.01)
"""


def test_a_thread_and_its_child_take_only_the_time_that_they_ask_for(power_on, plug_in):
    pi = plug_in(power_on({}))
    pi.start("-c", PROGRAM)
    assert (pi.finish(60_000), pi.output) == (0, "1\n")
