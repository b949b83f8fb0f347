import gc
import os
import sys

# The tests start dozens of processes, and each takes twice as long to start if it must compile every module.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)
