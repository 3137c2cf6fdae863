import signal
import threading
import time

import pytest

from cornered.core.lists import grouped
from cornered.core.memory import new_ints
from cornered.core.threads import Watch, in_parallel

pytestmark = pytest.mark.kernels
KEYS = new_ints(1 << 22)


class LeftError(Exception):
    pass


def leave():
    raise LeftError


def poll_for_ever():
    while True:
        grouped(1, KEYS)


def test_a_watch_stops_a_kernel_only_while_it_lasts():
    with pytest.raises(LeftError), Watch(leave), Watch(lambda: None):
        grouped(1, KEYS)
    assert grouped(1, KEYS).size == 1


def test_a_watch_leaves_other_threads_alone():
    sizes = []
    with Watch(leave):
        other = threading.Thread(target=lambda: sizes.append(grouped(1, KEYS).size))
        other.start()
        other.join()
    assert sizes == [1]


def test_a_watch_reaches_the_threads_that_assist():
    caller = threading.get_ident()

    def leave_elsewhere():
        if threading.get_ident() != caller:
            leave()

    with pytest.raises(LeftError), Watch(leave_elsewhere):
        in_parallel(lambda _: poll_for_ever(), range(2), 2)


def test_ctrl_c_stops_the_threads_that_the_caller_waits_for():
    caller, both, stopped = threading.get_ident(), threading.Barrier(2), []

    def work(_):
        both.wait()
        if threading.get_ident() != caller:
            time.sleep(0.1)
            signal.pthread_kill(caller, signal.SIGINT)
            try:
                poll_for_ever()
            finally:
                stopped.append(True)

    with pytest.raises(KeyboardInterrupt):
        in_parallel(work, range(2), 2)
    assert stopped
