"""Making sure that a program's process ends when Mazeball does, even if Mazeball is killed.

The process notices a closed pipe by itself, unless one line such as `9**9**9` has all its time.
"""

import signal
import sys
from functools import cache

from ..facts import STUCK_SECONDS

if sys.platform == "win32":
    import ctypes
    import struct

    EXTENDED_LIMITS, KILL_ON_JOB_CLOSE, QUOTA_AND_TERMINATE = 9, 0x2000, 0x101

    @cache
    def job() -> int:
        """Windows ends every process in a job when the job's owner has gone."""
        handle: int = ctypes.windll.kernel32.CreateJobObjectW(None, None)
        limits = struct.pack("2qI", 0, 0, KILL_ON_JOB_CLOSE).ljust(
            144 if sys.maxsize > 2**32 else 112, b"\0"
        )
        ctypes.windll.kernel32.SetInformationJobObject(handle, EXTENDED_LIMITS, limits, len(limits))
        return handle


def tie(pid: int) -> None:
    """For Mazeball to call, on Windows."""
    if sys.platform == "win32":
        process = ctypes.windll.kernel32.OpenProcess(QUOTA_AND_TERMINATE, False, pid)
        ctypes.windll.kernel32.AssignProcessToJobObject(job(), process)
        ctypes.windll.kernel32.CloseHandle(process)


def renew() -> None:
    """For the process to call at each heartbeat, elsewhere. The timer counts processor time."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, STUCK_SECONDS + 1)
