# Every setting of the study; docs/settings.md explains them.
# The preset, at the end, overrides what stands here, and `snakemake --config` overrides both.
version: 1
preset: demo
corpora_dir: corpora
job_size: method # run, method or corpus: how many runs share a process
job_threads: 1

grid:
  corpora: [onestopenglish, cmer5, readmepp]
  methods:
    [hp, sp, hbp, p_tuning, fpt, fpt_no_calibration, fpt_no_features, fpt_random,
     ft, svm, con, pf, fpt_cls]
  on_request: [llm] # these run for a target that shows them, but not for `all`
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
  zh:
    encoder: bert_base_chinese
    templates:
      - 一篇第[MASK]学段的文章：
      - 这是一篇第[MASK]学段的课文：
      - 一篇第[MASK]学段的课文：
      - 一篇阅读难度为[MASK]的课文：

encoders:
  bert_base:
    name: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
    sha256: 68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3
    learning_rate: 1.0e-5
  bert_base_chinese:
    name: google-bert/bert-base-chinese
    revision: 8f23c25b06e129b6c986331a13d8d025a92cf0ea
    sha256: 3404a1ffd8da507042e8161013ba2a4fc49858b4e3f8fbf5ce5724f94883aec3
    learning_rate: 1.0e-5
  bert_tiny:
    name: google/bert_uncased_L-2_H-128_A-2
    revision: 30b0a37ccaaa32f332884b96992754e246e48c5f
    sha256: 7fb69ad9f6866d8983183c930e33828f326470bf6ad8bbb2ad4ed957a92e9414
    learning_rate: 1.0e-4
  minilm_2_layers:
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    sha256: eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b
    layers: 2
    learning_rate: 1.0e-4
  smollm2:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c

corpora:
  sample_en:
    title: Sample (English)
    note: &model_written The sample is model-written and only shows the machinery; its scores prove nothing.
    bundled: true
    path: en
    language: en
    levels: [easy, medium, hard]
  sample_zh:
    title: Sample (Chinese)
    note: *model_written
    bundled: true
    path: zh
    language: zh
    levels: [易, 中, 难]
    stored_as: {易: [easy], 中: [medium], 难: [hard]}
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
  cmer5:
    title: CMER-5
    source: https://github.com/JinshanZeng/DTRA-Readability (commit 4fa58aebbcd1)
    path: cmer
    language: zh
    levels: [1-2, 3-4, 5-6, 7-9, 10-12] # school grades, in ChineseLR's five stages
    stored_as:
      1-2: ["*/1", "*/2"]
      3-4: ["*/3", "*/4"]
      5-6: ["*/5", "*/6"]
      7-9: ["*/7", "*/8", "*/9"]
      10-12: ["*/10", "*/11", "*/12"]
  readmepp:
    title: ReadMe++
    source: https://github.com/tareknaous/readme (commit b7b6d0808ad2)
    path: readmepp-en/dataset/en/readme_en_*.xlsx
    layout: table
    language: en
    text_column: Sentence
    level_column: Rating
    group_column: Paragraph
    levels: [A1, A2, B1, B2, C1, C2]
    stored_as: {A1: [1], A2: [2], B1: [3], B2: [4], C1: [5], C2: [6]}
  weebit:
    title: WeeBit
    source: its authors (Vajjala and Meurers, 2012)
    path: WeeBit-TextOnly
    language: en
    levels: [WRLevel2, WRLevel3, WRLevel4, BitKS3, BitGCSE]
    encoding: latin-1
    strip_repeated_endings: true # its closing notices differ by level
    max_per_level: 625
  cambridge:
    title: Cambridge
    source: its authors (Xia, Kochmar and Briscoe, 2016)
    path: Readability_dataset
    language: en
    levels: [KET, PET, FCE, CAE, CPE]
    max_per_level: 60
    prompt_length: 40 # soft tokens; other corpora have 20
  chineselr:
    title: ChineseLR
    source: its authors (Li, Wang and Wu, 2022)
    path: ChineseLR # a folder per level; for a table, name its file and add `layout: table`
    language: zh
    levels: [1, 2, 3, 4, 5]

methods:
  hp:
    title: HP
    kind: hard_prompt
    select: [{template: 1}, {template: 2}, {template: 3}, {template: 4}]
  sp:
    title: SP
    kind: soft_prompt
  hbp:
    title: HBP
    kind: hybrid_prompt
    shown_in: [table_prompts, figure_features]
  p_tuning:
    title: P-tuning
    kind: p_tuning
  fpt:
    title: FPT
    kind: feature_prompt
    baseline: false
    shown_in: [table_prompts, table_ablation, table_llm, figure_features, figure_similarity]
    settings: &fpt
      feature_clip: 3.0
      calibration: epoch # epoch, batch or none
      calibration_steps: 5
      calibration_rate: 1.0e-3
      calibration_columns: mean
  fpt_no_calibration:
    title: FPT without calibration
    kind: feature_prompt
    baseline: false
    shown_in: [table_ablation, figure_similarity]
    settings: {<<: *fpt, calibration: none}
  fpt_no_features:
    title: FPT without calibration and features
    kind: hard_prompt
    baseline: false
    shown_in: [table_ablation]
  fpt_random:
    title: FPT with random vectors
    kind: feature_prompt
    shown_in: [figure_features]
    settings: {<<: *fpt, random_features: true}
  ft:
    title: FT
    kind: fine_tuning
    shown_in: [table_fusion]
  svm:
    title: SVM
    kind: stacking
    base: ft
    shown_in: [table_fusion]
    settings: {kernel: linear, cost: 1.0}
  con:
    title: Con
    kind: fusion
    shown_in: [table_fusion]
    settings: {fusion: concatenation}
  pf:
    title: PF
    kind: fusion
    shown_in: [table_fusion]
    settings: {fusion: projection}
  fpt_cls:
    title: FPT-CLS
    kind: feature_prompt
    baseline: false
    shown_in: [table_fusion]
    settings: {<<: *fpt, read: cls}
  llm:
    title: LLM
    kind: local_chat # or endpoint_chat: see docs/llm.md
    encoder: smollm2
    k: [0, 1, 2]
    shown_in: [table_llm]
    settings: {reply_tokens: 16}

presets:
  demo:
    job_size: corpus
    grid: {corpora: [sample_en, sample_zh], k: [1, 2], draws: 2, seeds: 1}
    training: {positions: 128, epochs: 8}
    languages: &small_encoders {en: {encoder: bert_tiny}, zh: {encoder: minilm_2_layers}}
  open:
    grid: {k: [1, 4, 16], seeds: 1}
    training: {positions: 256}
    languages: *small_encoders
  open_full:
    job_size: run
  paper:
    job_size: run
    grid: {corpora: [chineselr, weebit, cambridge]}
