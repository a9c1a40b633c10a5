# Used only with --software-deployment-method=conda, in a clone.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - pip
  - pip:
      - --requirement ../../constraints.txt # from .snakemake/conda, where this file is copied
