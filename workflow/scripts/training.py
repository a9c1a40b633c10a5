"""The jobs that may use a GPU."""

from pathlib import Path

from fpt.formats.parquet import read_parquet, write_parquet
from fpt.study.pretraining.planning import pretrainings, signals
from fpt.study.runs.jobs import run_job
from fpt.study.runs.plan import Plan
from fpt.study.settings.schema import Study


def make_runs(study: Study, job: str, threads: int) -> None:
    # Snakemake may have granted fewer threads than the rule asked for.
    run_job(Plan(study), job, workers=min(study.jobs_per_gpu, threads // study.job_threads))


def pretrain(study: Study, name: str, output: Path, *corpora: Path) -> None:
    from fpt.methods.fpt_plus.encoder import DifficultyEncoder
    from fpt.neural.hardware import claim_gpu, visible_gpus
    from fpt.study.pretraining.corpora import pretraining_corpora

    pretraining = pretrainings(study)[name]
    texts = pretraining_corpora(pretraining, {path.stem: read_parquet(path) for path in corpora})
    with claim_gpu(visible_gpus()):
        DifficultyEncoder.cached(pretraining, texts).save(output)


def encoder_signal(
    study: Study, name: str, model: Path, corpus: Path, features: Path, output: Path
) -> None:
    from fpt.neural.hardware import claim_gpu, visible_gpus
    from fpt.study.pretraining.signal_tables import encoder_table

    tables = read_parquet(corpus), read_parquet(features)
    with claim_gpu(visible_gpus()):
        write_parquet(encoder_table(signals(study)[name], model, *tables), output)
