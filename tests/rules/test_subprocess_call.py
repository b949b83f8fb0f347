import os
import subprocess

import pytest

from games.core import images as imaging
from games.core.refusals import Refusal
from games.core.subprocess_call import call_in_subprocess
from tests.harness.pictures import picture_file


def test_work_is_done_in_another_process():
    assert call_in_subprocess(os.getppid) == os.getpid()


def test_a_crash_ends_only_that_process():
    with pytest.raises(subprocess.CalledProcessError):
        call_in_subprocess(os._exit, 3)


def test_a_refusal_comes_back_whole():
    with pytest.raises(Refusal) as raised:
        call_in_subprocess(imaging.ensure_light, imaging.MOST_BYTES + 1)
    refusal = raised.value
    assert (refusal.code, refusal.field) == (imaging.PictureCode.PICTURE_TOO_HEAVY, "file")
    assert refusal.params == {"megabytes": 50}


def test_a_large_picture_is_never_decoded_where_the_tables_are(monkeypatch):
    monkeypatch.setattr(imaging, "_decode", lambda _: pytest.fail("It was decoded here."))
    encoded = imaging.encode(picture_file((2000, 1500)))
    assert (encoded.width, encoded.height, set(encoded.files)) == (2000, 1500, {"full", "small"})
