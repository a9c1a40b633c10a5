import sys
from pathlib import Path

from fpt.errors import reported
from fpt.neural.hardware import claim_gpu, visible_gpus
from fpt.parquet import read_parquet, write_parquet
from fpt.settings.signals import EncoderSignal
from fpt.settings.snapshot import read_snapshot
from fpt.study.pretraining.planning import signals
from fpt.study.pretraining.signal_tables import encoder_table

settings, name, model, corpus, features, output = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    signal, tables = signals(study)[name], [read_parquet(Path(p)) for p in (corpus, features)]
    assert isinstance(signal, EncoderSignal)
    with claim_gpu(visible_gpus(), study.jobs_per_gpu):
        write_parquet(encoder_table(signal, Path(model), *tables), Path(output))
