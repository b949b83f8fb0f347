import subprocess
import sys


def test_the_largest_jpeg_is_encoded_within_one_gibibyte():
    measured = subprocess.run([sys.executable, "-m", "tests.bench.pictures", "jpeg"], capture_output=True, text=True)
    assert "kept at 8192 by 8192" in measured.stdout, measured.stderr
