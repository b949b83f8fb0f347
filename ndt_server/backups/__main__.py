"""The process in which a running server makes a rolling backup. It prints the name of any failure."""

import logging
import os
import signal
import sys

import django


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)
    # Ctrl+C reaches this process too, and the server ends it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ndt_server.settings")
    django.setup()
    from ndt_server.backups.rolling import roll

    try:
        failure = roll()
    except Exception:
        logging.getLogger("ndt_server.backups").exception("Could not make a rolling backup")
        sys.exit(1)
    print(failure.name if failure else "")


if __name__ == "__main__":
    main()
