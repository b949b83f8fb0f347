"""Runs the command in its arguments, and ends it when standard input closes.

That happens however the parent process ends, so even a server that is killed leaves no tunnel open.
"""

import os
import subprocess
import sys
import threading

_GRACE_SECONDS = 3


def _end_with_input(program: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    program.terminate()
    try:
        program.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


def main() -> int | str:
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        return str(error)
    threading.Thread(target=_end_with_input, args=[program], daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
