# SNAKEMAKE_PROFILE=profiles/slurm dvc repro
executor: slurm
jobs: 100
