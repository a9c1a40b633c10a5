"""A network that holds only loopback, with mounts of its own; and a one-node Slurm inside it."""

import getpass
import os
import shutil
import signal
import socket
import stat
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

_SLURM_CONF = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmUser={user}
AuthInfo=socket={folder}/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SlurmdParameters=config_overrides
MinJobAge=7200
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
GresTypes=gpu
NodeName={host} NodeAddr=127.0.0.1 CPUs=16 RealMemory=64000 Gres=gpu:2
PartitionName=other Nodes={host} Default=YES State=UP
PartitionName=standard Nodes={host} State=UP
PartitionName=gpu Nodes={host} State=UP
"""


@contextmanager
def _running(*command, **options):
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def sandbox():
    """Yields what to put before a command, to run it inside."""
    if os.geteuid() or not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("needs root, util-linux and iproute2")
    # Without a second address, getaddrinfo takes the machine for one with no IPv4.
    setup = "ip link set lo up && ip address add 127.0.0.2/8 dev lo && echo && exec sleep infinity"
    with _running("unshare", "--net", "--mount", "sh", "-c", setup, stdout=subprocess.PIPE) as held:
        if not held.stdout.readline():
            pytest.skip("needs the right to make namespaces")
        # nsenter would otherwise start in the root folder, and --wd in the mounts outside.
        enter = f'exec nsenter --target {held.pid} --net --mount env --chdir "$PWD" "$@"'
        yield ["sh", "-c", enter, "sh"]


@contextmanager
def slurm(inside, folder):
    if not all(map(shutil.which, ("munged", "slurmctld", "slurmd", "sbatch"))):
        pytest.skip("needs Debian's munge, slurmctld, slurmd and slurm-client")
    host = socket.gethostname().partition(".")[0]
    for name in ("etc", "state", "spool"):
        (folder / name).mkdir()
    settings = _SLURM_CONF.format(host=host, user=getpass.getuser(), folder=folder)
    (folder / "etc/slurm.conf").write_text(settings)
    (folder / "etc/gres.conf").write_text(f"Name=gpu File={folder}/gpu[0-1]\n")
    for number in (0, 1):
        os.mknod(folder / f"gpu{number}", stat.S_IFCHR | 0o600, os.makedev(1, 3))  # as /dev/null
    (folder / "munge.key").write_bytes(os.urandom(64))
    # The plugin drops SLURM_CONF before it calls srun.
    subprocess.run([*inside, "mount", "--bind", folder / "etc", "/etc/slurm"], check=True)
    files = {"key-file": "key", "socket": "socket", "pid-file": "pid", "seed-file": "seed"}
    munge = [f"--{option}={folder}/munge.{suffix}" for option, suffix in files.items()]

    def wait_for(condition):
        for _ in range(600):
            if condition():
                return
            time.sleep(0.1)
        pytest.fail((folder / "log").read_text())

    with (
        (folder / "log").open("w") as log,
        _running(*inside, "munged", "--foreground", "--force", *munge, stderr=log),
    ):
        wait_for((folder / "munge.socket").exists)
        with (
            _running(*inside, "slurmctld", "-D", stderr=log),
            _running(*inside, "slurmd", "-D", stderr=log),
        ):
            wait_for(
                lambda: b"idle" in subprocess.run([*inside, "sinfo"], capture_output=True).stdout
            )
            try:
                yield
            finally:
                subprocess.run([*inside, "scancel", "--me"], capture_output=True)
