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
     ft, svm, con, pf, fpt_cls,
     length, formula, features_svm, difficulty_svm,
     ordinal, ordinal_blind, ordinal_unlabelled, fpt_plus, fpt_plus_blind]
  on_request: [llm] # these run for a target that shows them, but not for `all`
  k: [1, 2, 4, 8, 16]
  draws: 4
  seeds: 4

# The hybrid paper's protocol: folds within a corpus, and transfers from a source to a target.
domains:
  corpora: [mainland]
  pairs: [[mainland_textbooks, mainland_cmer], [cefr_sp, readmepp]]
  methods:
    [length_logistic, linguistic, linguistic_svm, linguistic_xgboost, neural,
     hybrid_hard, hybrid_soft, hybrid_out_of_fold, hybrid_sentences, hybrid_plus]
  folds: 5
  inner_folds: 3 # for labels out of fold
  sizes: [20, 60, 100] # percent of the training texts
  seeds: 1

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
  # Their publisher offers no safetensors. Pin a revision and sha256 once you have fetched them.
  bert_wwm: {name: hfl/chinese-bert-wwm, weights: pytorch_model.bin}
  roberta_wwm: {name: hfl/chinese-roberta-wwm-ext, weights: pytorch_model.bin}
  macbert: {name: hfl/chinese-macbert-large, weights: pytorch_model.bin}
  bert_tiny:
    name: google/bert_uncased_L-2_H-128_A-2
    revision: 30b0a37ccaaa32f332884b96992754e246e48c5f
    sha256: 7fb69ad9f6866d8983183c930e33828f326470bf6ad8bbb2ad4ed957a92e9414
    learning_rate: 1.0e-4
  minilm_en:
    name: sentence-transformers/all-MiniLM-L6-v2
    revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    sha256: 53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db
  minilm: &minilm
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    sha256: eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b
  minilm_2_layers: {<<: *minilm, layers: 2, learning_rate: 1.0e-4}
  smollm2:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c

corpora:
  sample_en: &sample_en
    title: Sample (English)
    note: &model_written The sample is model-written and only shows the machinery; its scores prove nothing.
    bundled: true
    path: en
    language: en
    levels: [easy, medium, hard]
  sample_zh: &sample_zh
    title: Sample (Chinese)
    note: *model_written
    bundled: true
    path: zh
    language: zh
    levels: [易, 中, 难]
    stored_as: {易: [easy], 中: [medium], 难: [hard]}
  stories_en: {<<: *sample_en, title: Stories (English), only: story-}
  facts_en: {<<: *sample_en, title: Facts (English), only: fact-}
  stories_zh: {<<: *sample_zh, title: Stories (Chinese), only: story-}
  facts_zh: {<<: *sample_zh, title: Facts (Chinese), only: fact-}
  onestopenglish:
    title: OneStopEnglish
    source: https://github.com/nishkalavallabhi/OneStopEnglishCorpus (commit 37f8db3945cd)
    download:
      archive: https://github.com/nishkalavallabhi/OneStopEnglishCorpus/archive/37f8db3945cd2f3cc0caafe45674147b224349be.tar.gz
      folder: onestopenglish
      content: 26b248a6f9bd1ba4973bfdebf7a448c19fe75b52990657bd712c383f692dc631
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
    excerpt_length: 150
  cmer5:
    title: CMER-5
    source: https://github.com/JinshanZeng/DTRA-Readability (commit 4fa58aebbcd1)
    download:
      archive: https://github.com/JinshanZeng/DTRA-Readability/archive/4fa58aebbcd15ed63870df5e7d84b709232c4b79.tar.gz
      folder: cmer
      content: 99aa873fe01a9062fd0ddab53abe372093394ba84bf1aa4e88736ce62ae0b9e9
    path: cmer
    language: zh
    levels: [1-2, 3-4, 5-6, 7-9, 10-12] # school grades, in ChineseLR's five stages
    stored_as:
      1-2: ["*/1", "*/2"]
      3-4: ["*/3", "*/4"]
      5-6: ["*/5", "*/6"]
      7-9: ["*/7", "*/8", "*/9"]
      10-12: ["*/10", "*/11", "*/12"]
    excerpt_length: 150
  readmepp:
    title: ReadMe++
    source: https://github.com/tareknaous/readme (commit b7b6d0808ad2)
    download:
      archive: https://github.com/tareknaous/readme/archive/b7b6d0808ad2e12c77867a0563ba7b229cbaf911.tar.gz
      folder: readmepp-en
      content: 8fbc010a264cebe71df8ad66ae552f68fa17f257fe8b5c3d36bbcfcef9e33cc4
    path: readmepp-en/dataset/en/readme_en_*.xlsx
    layout: table
    language: en
    text_column: Sentence
    level_column: Rating
    group_column: Paragraph
    levels: [A1, A2, B1, B2, C1, C2]
    stored_as: &cefr {A1: [1], A2: [2], B1: [3], B2: [4], C1: [5], C2: [6]}
    detokenise: true
    excerpt_length: 10
  cefr_sp:
    title: CEFR-SP
    source: https://github.com/yukiar/CEFR-SP (commit 43738f774475)
    download:
      archive: https://github.com/yukiar/CEFR-SP/archive/43738f774475ed7fc5c485137654307df7349021.tar.gz
      folder: cefr-sp
      content: 42a2bf959cd6612ac698421e89387a82770c2a917f8b2e1fc3e164f27ab51f5a
    path: cefr-sp/CEFR-SP/Wiki-Auto/CEFR-SP_Wikiauto_*.txt
    layout: table
    language: en
    columns: [text, level, second_rater]
    second_level_column: second_rater
    levels: [A1, A2, B1, B2, C1, C2]
    stored_as: *cefr
    detokenise: true
  mainland:
    <<: &mainland
      source: https://github.com/hhlim333/ALTA2022Readability (commit 09721cded055)
      download:
        archive: https://github.com/hhlim333/ALTA2022Readability/archive/09721cded05594047a35acc158c083d9d0424bc3.tar.gz
        within: pushingonreadability_transformers-master/data
        folder: mainland
        content: 5062fd15d256488097a3b353458aacef58881c7527a46fa3d82d19baee859bb7
      path: mainland/mainland.?.[tv]*.csv # the test and valid files hold every text once
      layout: table
      language: zh
      text_column: Text
      level_column: Grade
      levels: &grades [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
      stored_as:
        {1: [0], 2: [1], 3: [2], 4: [3], 5: [4], 6: [5],
         7: [6], 8: [7], 9: [8], 10: [9], 11: [10], 12: [11]}
    title: Mainland
    fold_pattern: 'mainland\.(?P<fold>\d)\.(?P<role>valid|test)/' # the authors' folds
  # Mainland's two parts: the texts whose titles begin with a number are those of CMER.
  mainland_textbooks:
    <<: *mainland
    title: Mainland less CMER
    only_column: Title
    only: '^(?!\d+_)'
  mainland_cmer: {<<: *mainland, title: Mainland's CMER, only_column: Title, only: '^\d+_'}
  hong_kong:
    title: Hong Kong
    source: its authors (Lim, Cai, Lee and Liu, 2022)
    path: HongKong # a folder per grade
    language: zh
    levels: *grades
    join_lines: true # Mainland's texts have no line breaks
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
    shown_in:
      [table_prompts, table_ablation, table_llm, figure_features, figure_similarity,
       table_leaderboard, figure_learning_curves]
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

  # Beyond the papers. These fit in milliseconds and use no seed, so they get more draws.
  length:
    <<: &quick {draws: 16, seeds: 1, shown_in: [table_leaderboard, figure_learning_curves]}
    title: Length
    kind: length
    shown_in: &also_across [table_leaderboard, figure_learning_curves, table_cross_domain]
  formula: {<<: *quick, title: Formula, kind: formula}
  features_svm: {<<: *quick, title: SVM on FPT's features, kind: features_svm, features: fpt}
  difficulty_svm: {<<: *quick, title: SVM on Ordinal's features, kind: features_svm}
  ordinal: &ordinal
    <<: *quick
    title: Ordinal
    kind: ordinal
    baseline: false
    shown_in: *also_across
  ordinal_blind:
    <<: *ordinal
    title: Ordinal, length-blind
    shown_in: [table_leaderboard]
    settings: {length_blind: true}
  ordinal_unlabelled:
    <<: *ordinal
    title: Ordinal with unlabelled texts
    shown_in: [table_leaderboard]
    settings: {unlabelled: true}
  fpt_plus: &fpt_plus
    title: FPT+
    kind: fpt_plus
    baseline: false
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: *fpt
  fpt_plus_blind:
    <<: *fpt_plus
    title: FPT+, length-blind
    shown_in: [table_leaderboard]
    settings: {<<: *fpt, length_blind: true}
  setfit: # needs the setfit extra
    title: SetFit
    kind: setfit
    encoders: {en: minilm_en, zh: minilm}
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: {max_steps: 100}
  fpt_bert_base: # the paper's method at its own size, where a CPU can afford it
    title: FPT with BERT-base
    kind: feature_prompt
    encoder: bert_base
    corpora: [readmepp]
    k: [1, 4]
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: *fpt

  # The hybrid paper.
  length_logistic: {title: Length alone, kind: length_logistic, shown_in: [table_cross_domain]}
  linguistic:
    title: Linguistic (random forest)
    kind: linguistic
    shown_in: [table_cross_domain, table_training_size]
    settings: &forest {classifier: forest, trees: 800, feature_clip: 100}
  linguistic_svm:
    title: Linguistic (SVM)
    kind: linguistic
    shown_in: [table_cross_domain]
    settings: {classifier: svm, kernel: poly, cost: 1.0}
  linguistic_xgboost:
    title: Linguistic (XGBoost)
    kind: linguistic
    shown_in: [table_cross_domain]
    settings: {classifier: boosting, rate: 0.05, depth: 9, gamma: 1, subsample: 0.8, feature_clip: 100}
  neural: &neural
    title: Neural
    kind: fine_tuning
    shown_in: [table_cross_domain, table_training_size]
    training: {epochs: 3, keep: last, rate_factor: 2, warmup: 0.1, bias_correction: true}
  hybrid_hard: &hard
    title: Hybrid (hard labels)
    kind: stacking
    baseline: false
    base: neural
    features: hybrid
    shown_in: [table_hybrid_types]
    settings: {<<: *forest, labels: hard}
  hybrid_soft: &soft
    <<: *hard
    title: Hybrid (soft labels)
    shown_in: [table_hybrid_types, table_cross_domain, table_training_size]
    settings: {<<: *forest, labels: soft}
  hybrid_out_of_fold:
    <<: *soft
    title: Hybrid (soft labels, out of fold)
    out_of_fold: true
    shown_in: [table_hybrid_types, table_cross_domain]
  hybrid_sentences: &sentences
    title: Hybrid (sentence vectors)
    kind: sentence_vectors
    baseline: false
    shown_in: [table_hybrid_types]
    settings: *forest
  hybrid_plus: # not the paper's
    <<: *soft
    title: Hybrid+
    kind: hybrid_plus
    out_of_fold: true
    shown_in: [table_hybrid_types, table_cross_domain]
    settings: {<<: *forest, leaf_size: 2}

presets:
  demo:
    job_size: corpus
    grid: {corpora: [sample_en, sample_zh], k: [1, 2], draws: 2, seeds: 1}
    domains:
      corpora: []
      pairs: [[stories_en, facts_en], [stories_zh, facts_zh]]
      folds: 2
      inner_folds: 2
      sizes: [60, 100]
    methods: # fewer draws, and forests of fewer trees
      length: &grid_draws {draws: null}
      formula: *grid_draws
      features_svm: *grid_draws
      difficulty_svm: *grid_draws
      ordinal: *grid_draws
      ordinal_blind: *grid_draws
      ordinal_unlabelled: *grid_draws
      linguistic: &few_trees {settings: {trees: 100}}
      hybrid_hard: *few_trees
      hybrid_soft: *few_trees
      hybrid_out_of_fold: *few_trees
      hybrid_sentences: *few_trees
      hybrid_plus: *few_trees
    training: {positions: 128, epochs: 8}
    languages: &small_encoders {en: {encoder: bert_tiny}, zh: {encoder: minilm_2_layers}}
  open:
    grid:
      methods:
        [hp, sp, hbp, p_tuning, fpt, fpt_no_calibration, fpt_no_features, fpt_random,
         ft, svm, con, pf, fpt_cls, fpt_bert_base,
         setfit, length, formula, features_svm, difficulty_svm,
         ordinal, ordinal_blind, ordinal_unlabelled, fpt_plus, fpt_plus_blind]
      k: [1, 4, 16]
      seeds: 1
    domains: {inner_folds: 2}
    methods:
      neural: {training: {positions: 128}} # it trains on thousands of texts
      setfit: {training: {positions: 128}} # the length that its encoders were trained at
    training: {positions: 256}
    languages: *small_encoders
  open_full:
    job_size: run
  paper:
    job_size: run
    grid: {corpora: [chineselr, weebit, cambridge]}
    domains:
      corpora: []
      pairs: [[mainland, hong_kong]]
      methods:
        [length_logistic, linguistic, linguistic_svm, linguistic_xgboost,
         neural, hybrid_hard, hybrid_soft, hybrid_out_of_fold, hybrid_sentences, hybrid_plus,
         neural_wwm, hybrid_hard_wwm, hybrid_soft_wwm, hybrid_sentences_wwm,
         neural_roberta, hybrid_hard_roberta, hybrid_soft_roberta, hybrid_sentences_roberta,
         neural_macbert, hybrid_hard_macbert, hybrid_soft_macbert, hybrid_sentences_macbert]
    methods:
      # The paper's Table 4 has MacBERT alone.
      neural: &neural_whole {shown_in: [table_cross_domain]}
      hybrid_soft: &soft_whole {shown_in: [table_hybrid_types, table_cross_domain]}
      neural_wwm: {<<: [*neural_whole, *neural], encoder: bert_wwm}
      hybrid_hard_wwm: {<<: *hard, base: neural_wwm}
      hybrid_soft_wwm: {<<: [*soft_whole, *soft], base: neural_wwm}
      hybrid_sentences_wwm: {<<: *sentences, encoder: bert_wwm}
      neural_roberta: {<<: [*neural_whole, *neural], encoder: roberta_wwm}
      hybrid_hard_roberta: {<<: *hard, base: neural_roberta}
      hybrid_soft_roberta: {<<: [*soft_whole, *soft], base: neural_roberta}
      hybrid_sentences_roberta: {<<: *sentences, encoder: roberta_wwm}
      neural_macbert: {<<: *neural, encoder: macbert}
      hybrid_hard_macbert: {<<: *hard, base: neural_macbert}
      hybrid_soft_macbert: {<<: *soft, base: neural_macbert}
      hybrid_sentences_macbert: {<<: *sentences, encoder: macbert}
