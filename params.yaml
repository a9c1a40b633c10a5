# Every setting of the study; docs/settings.md explains them.
# The preset, at the end, overrides what stands here, and `snakemake --config` overrides both.
version: 1
preset: demo
corpora_dir: corpora
job_size: method # run, method or corpus: how many runs share a process
job_threads: 1

grid:
  corpora: [onestopenglish]
  methods: [hp, fpt, fpt_no_calibration]
  k: [1, 2, 4, 8, 16]
  draws: 4
  seeds: 4

partition: {train: 0.4, dev: 0.2, test: 0.4, seed: 0}

training:
  epochs: 30
  patience: 10
  batch_size: 8
  positions: 512
  weight_decay: 0.01
  warmup: 0.05
  clip_norm: 1.0
  bias_correction: false # as in the FPT authors' AdamW
  precision: auto # bfloat16 where the hardware has it, else float32

languages:
  en:
    encoder: bert_base
    templates:
      - "A [MASK] article to understand:"
      - "A [MASK] text to understand:"
      - "This is a [MASK] article to understand:"
      - "A [MASK] article to read:"

encoders:
  bert_base:
    name: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
    sha256: 68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3
    learning_rate: 1.0e-5
  bert_tiny:
    name: google/bert_uncased_L-2_H-128_A-2
    revision: 30b0a37ccaaa32f332884b96992754e246e48c5f
    sha256: 7fb69ad9f6866d8983183c930e33828f326470bf6ad8bbb2ad4ed957a92e9414
    learning_rate: 1.0e-4

corpora:
  sample_en:
    title: Sample (English)
    note: The sample is model-written and only shows the machinery; its scores prove nothing.
    bundled: true
    path: en
    language: en
    levels: [easy, medium, hard]
  onestopenglish:
    title: OneStopEnglish
    source: https://github.com/nishkalavallabhi/OneStopEnglishCorpus (commit 37f8db3945cd)
    path: onestopenglish/Texts-SeparatedByReadingLevel
    language: en
    levels: [elementary, intermediate, advanced]
    stored_as:
      elementary: [Ele-Txt]
      intermediate: [Int-Txt/Int-Txt] # the files one folder up begin with their level's name
      advanced: [Adv-Txt]
    group_pattern: "(.+)-(?:ele|int|adv)$" # an article's three versions
    # Each of these holds another article than its name says.
    exclude: [Royal Baby-ele.txt, WNL Arctic Ramadan-ele.txt, WNL The millenials-ele.txt]

methods:
  hp:
    title: HP
    kind: hard_prompt
    select: [{template: 1}, {template: 2}, {template: 3}, {template: 4}]
  fpt:
    title: FPT
    kind: feature_prompt
    baseline: false
    shown_in: [table_prompts, figure_similarity]
    settings:
      prompt_length: 20
      feature_clip: 3.0
      calibration: epoch # epoch, batch or none
      calibration_steps: 5
      calibration_rate: 1.0e-3
      calibration_columns: mean
  fpt_no_calibration:
    title: FPT without calibration
    kind: feature_prompt
    baseline: false
    shown_in: [table_prompts, figure_similarity]
    settings: {prompt_length: 20, feature_clip: 3.0, calibration: none}

presets:
  demo:
    grid: {corpora: [sample_en], k: [2, 4], draws: 2, seeds: 1}
    training: {positions: 128, epochs: 12}
    languages: {en: {encoder: bert_tiny}}
  open:
    grid: {k: [1, 4, 16], seeds: 1}
    training: {positions: 256}
    languages: {en: {encoder: bert_tiny}}
  open_full:
    job_size: run
