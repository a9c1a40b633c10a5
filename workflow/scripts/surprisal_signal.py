import sys
from pathlib import Path

from fpt.errors import reported
from fpt.neural.hardware import claim_gpu, visible_gpus
from fpt.parquet import read_parquet, write_parquet
from fpt.settings.signals import SurprisalSignal
from fpt.settings.snapshot import read_snapshot
from fpt.study.pretraining.planning import signals
from fpt.study.pretraining.signal_tables import surprisal_table

settings, name, corpus, output = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    signal = signals(study)[name]
    assert isinstance(signal, SurprisalSignal)
    with claim_gpu(visible_gpus(), study.jobs_per_gpu):
        write_parquet(surprisal_table(signal, read_parquet(Path(corpus))), Path(output))
