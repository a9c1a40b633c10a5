"""A forked job behaves as a script that was started afresh."""

import os
import subprocess
import sys

import psutil
import pytest
from examples import ROOT

from fpt.study.runs import fork_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks its jobs")


@pytest.fixture(scope="module")
def address():
    return fork_server.start()


@pytest.fixture
def start(address, tmp_path):
    def started(code, *arguments):
        (tmp_path / "job.py").write_text(f"import os, sys, time\n{code}\n")
        return subprocess.Popen(
            [sys.executable, ROOT / "workflow/scripts/forked.py", tmp_path / "job.py", *arguments],
            env=os.environ | {"FPT_FORK_SERVER": address, "GREETING": "你好"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return started


def test_a_job_has_its_own_arguments_and_environment_and_its_libraries_loaded(start):
    job = start("print(sys.argv[1:], os.environ['GREETING'], 'pandas' in sys.modules)", "a b", "$c")
    assert job.communicate() == ("['a b', '$c'] 你好 True\n", "") and job.returncode == 0


def test_a_job_leaves_nothing_for_the_next(start):
    assert start("sys.left = 1").wait() == 0
    assert start("print(hasattr(sys, 'left'))").communicate()[0] == "False\n"


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [
        ("sys.exit(3)", 3, ""),
        ("sys.exit('No such text.')", 1, "No such text.\n"),
        ("1 / 0", 1, "ZeroDivisionError: division by zero\n"),
        ("os.kill(os.getpid(), 9)", 1, "lack of memory. Run it again.\n"),
    ],
)
def test_a_job_that_fails_says_so(start, code, status, said):
    job = start(code)
    assert job.communicate()[1].endswith(said) and job.returncode == status


def test_a_job_ends_when_its_caller_is_killed(start):
    job = start("print(os.getpid(), flush=True); time.sleep(600)")
    forked = psutil.Process(int(job.stdout.readline()))
    job.kill()
    assert not psutil.wait_procs([forked], timeout=60)[1]
