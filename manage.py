#!/usr/bin/env python
"""Django's usual entry point. NDT_DATA_DIR chooses the data folder."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ndt_server.settings")
    execute_from_command_line(sys.argv)
