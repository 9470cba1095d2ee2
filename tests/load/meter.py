"""What the server, the database and the driver use."""

import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress

import psutil
import psycopg

SAMPLE_SECONDS = 0.25
CONNECTIONS = (
    "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND datname <> 'postgres'"
)


def cpu_seconds(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            # The last two are of children that have ended.
            total += sum(process.cpu_times()[:4])
    return total


def resident_bytes(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def with_children(process):
    return [process, *process.children(recursive=True)]


class Meter:
    """Peaks are of the whole run, set-up included. Times are only of what is inside `timing`."""

    def __init__(self, server, cluster=None):
        self.server, self.cluster = server, cluster
        self.seconds = Counter()
        self.peak_bytes = self.peak_connections = 0
        self._stopping = threading.Event()
        self._sampler = threading.Thread(target=self._sample, daemon=True)

    def __enter__(self):
        self._sampler.start()
        return self

    def __exit__(self, *_error):
        self._stopping.set()
        self._sampler.join()

    @contextmanager
    def timing(self):
        self.seconds.subtract(self._clocks())
        yield
        self.seconds.update(self._clocks())

    def _clocks(self):
        clocks = {"server": cpu_seconds(with_children(self.server.process))}
        if self.cluster:
            pid = int((self.cluster.folder / "data" / "postmaster.pid").read_text().split()[0])
            clocks["database"] = cpu_seconds(with_children(psutil.Process(pid)))
        return {**clocks, "driver": time.process_time(), "wall": time.perf_counter()}

    def _sample(self):
        processes = with_children(self.server.process)
        with ExitStack() as stack:
            if self.cluster:
                database = stack.enter_context(psycopg.connect(self.cluster.url(), autocommit=True))
            while not self._stopping.wait(SAMPLE_SECONDS):
                self.peak_bytes = max(self.peak_bytes, resident_bytes(processes))
                if self.cluster:
                    (connections,) = database.execute(CONNECTIONS).fetchone()
                    self.peak_connections = max(self.peak_connections, connections)
