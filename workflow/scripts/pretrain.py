import sys
from pathlib import Path

from fpt.errors import reported
from fpt.formats.parquet import read_parquet
from fpt.methods.fpt_plus.encoder import DifficultyReader
from fpt.neural.hardware import claim_gpu, visible_gpus
from fpt.study.pretraining.corpora import pretraining_corpora
from fpt.study.pretraining.planning import pretrainings
from fpt.study.settings.loading import read_snapshot

settings, name, output, *corpora = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    pretraining = pretrainings(study)[name]
    tables = {Path(path).stem: read_parquet(Path(path)) for path in corpora}
    texts = pretraining_corpora(pretraining, tables)
    with claim_gpu(visible_gpus(), study.jobs_per_gpu):
        DifficultyReader.cached(pretraining, texts).save(Path(output))
