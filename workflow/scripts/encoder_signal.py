import sys
from pathlib import Path

from fpt.errors import reported
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.neural.hardware import claim_gpu, visible_gpus
from fpt.study.pretraining.planning import signals
from fpt.study.pretraining.signal_tables import encoder_table
from fpt.study.settings.loading import read_snapshot

settings, name, model, corpus, features, output = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    signal, tables = signals(study)[name], [read_parquet(Path(p)) for p in (corpus, features)]
    with claim_gpu(visible_gpus(), study.jobs_per_gpu):
        write_parquet(encoder_table(signal, Path(model), *tables), Path(output))
