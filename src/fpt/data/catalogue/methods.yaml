# The methods: the FPT paper's, ours, and the hybrid paper's.
methods:
  hp:
    title: HP
    kind: hard_prompt
    shown_in: [table_prompts, table_leaderboard]
    select: [{template: 1}, {template: 2}, {template: 3}, {template: 4}]
  sp:
    title: SP
    kind: soft_prompt
    shown_in: [table_prompts, table_leaderboard]
  hbp:
    title: HBP
    kind: hybrid_prompt
    shown_in: [table_prompts, figure_features, table_leaderboard]
  p_tuning:
    title: P-tuning
    kind: p_tuning
    shown_in: [table_prompts, table_leaderboard]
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
    shown_in: [table_fusion, table_leaderboard]
  svm:
    title: SVM
    kind: stacking
    base: ft
    shown_in: [table_fusion, table_leaderboard]
    settings: {kernel: linear, cost: 1.0}
  con:
    title: Con
    kind: fusion
    shown_in: [table_fusion, table_leaderboard]
    settings: {fusion: concatenation}
  pf:
    title: PF
    kind: fusion
    shown_in: [table_fusion, table_leaderboard]
    settings: {fusion: projection}
  fpt_cls:
    title: FPT-CLS
    kind: feature_prompt
    baseline: false
    shown_in: [table_fusion, table_leaderboard]
    settings: {<<: *fpt, read: cls}
  llm:
    title: LLM
    kind: local_chat # or endpoint_chat: see docs/llm.md
    encoder: smollm2
    k: [0, 1, 2]
    shown_in: [table_llm]
    settings: {reply_tokens: 16}
  llama_70b:
    title: Llama 70B (stored scores)
    kind: predictions
    supervision: a chat model's own, with the best on dev of its published prompts (scores from LAURAE, arXiv 2604.24470)
    corpora: [onestopenglish, readmepp, readmepp_scored]
    k: [1, 2]
    seeds: 1
    shown_in: [table_llm]
    by_corpus:
      onestopenglish:
        path: laurae/datasets/onestopv2.csv
        text_column: Text
        columns: [LLAMA_70b_avg]
        urls: [https://raw.githubusercontent.com/rag24/LAURAE/ccc26737144910a512616e66d85605738be0e558/datasets/onestopv2.csv]
        content: 6700814787aaadadab5c3104a42b1844b0cc30b2dfb75ebe9ad9a375e7621481
      readmepp: &llama_on_readmepp
        path: laurae/datasets/readme_en_resultsv2.csv
        text_column: Sentence
        columns: [conf_llama_70b_avg]
        urls: [https://raw.githubusercontent.com/rag24/LAURAE/ccc26737144910a512616e66d85605738be0e558/datasets/readme_en_resultsv2.csv]
        content: 4979b86b877fd3ea59347c3ac2b734a9e50c5484319436ac4b76467b1d3e1112
      readmepp_scored: *llama_on_readmepp
  aya_32b: # the one large model whose scores were published for all four languages
    title: Aya 32B (stored scores)
    kind: predictions
    supervision: a chat model's own, and a prompt that describes the CEFR (scores from LAURAE, arXiv 2604.24470)
    corpora: [readmepp_fr, readmepp_ru, readmepp_hi, readmepp_ar]
    draws: 1
    seeds: 1
    shown_in: [table_leaderboard]
    # Only test texts were scored, so no example can set the cuts. Its scale is the corpus's.
    settings: {text_column: Sentence, columns: [AYA_32b_avg], cuts: [1.5, 2.5, 3.5, 4.5, 5.5]}
    by_corpus:
      readmepp_fr:
        path: laurae/datasets/readme_fr_resultsv2.csv
        urls: [https://raw.githubusercontent.com/rag24/LAURAE/ccc26737144910a512616e66d85605738be0e558/datasets/readme_fr_resultsv2.csv]
        content: 00bc926ae1b6b2c0676775d9cb4a290e32ac6bcc589640c524a1cdb6acbfffb0
      readmepp_ru:
        path: laurae/datasets/readme_ru_resultsv2.csv
        urls: [https://raw.githubusercontent.com/rag24/LAURAE/ccc26737144910a512616e66d85605738be0e558/datasets/readme_ru_resultsv2.csv]
        content: 4ff523f304b19479ca85b1ff354912913f3e6b15a5d18ea93a5141231aad013c
      readmepp_hi:
        path: laurae/datasets/readme_hi_resultsv2.csv
        urls: [https://raw.githubusercontent.com/rag24/LAURAE/ccc26737144910a512616e66d85605738be0e558/datasets/readme_hi_resultsv2.csv]
        content: 3c63b0af94132dbeea5369094cd80c6a689e979a5c9ecea7b3a43d7d214fcf5f
      readmepp_ar:
        path: laurae/datasets/readme_ar_resultsv2.csv
        urls: [https://raw.githubusercontent.com/rag24/LAURAE/ccc26737144910a512616e66d85605738be0e558/datasets/readme_ar_resultsv2.csv]
        content: 5b64dba5520cb62eb14f1465cb00874f1dd730755c6863599f8ec91372cfb5f1

  # Beyond the papers. These fit in milliseconds and use no seed, so they get more draws.
  length:
    <<: &quick {draws: 16, seeds: 1, shown_in: [table_leaderboard, figure_learning_curves]}
    title: Length
    kind: length
    features: difficulty_v3
    shown_in: &also_across [table_leaderboard, figure_learning_curves, table_cross_domain]
  majority: {<<: *quick, title: Majority, kind: majority, shown_in: [table_leaderboard]}
  formula: {<<: *quick, title: Formula, kind: formula, features: difficulty_v3}
  features_svm: {<<: *quick, title: SVM on FPT's features, kind: features_svm, features: fpt}
  difficulty_svm:
    <<: *quick
    title: SVM on Ordinal's features
    kind: features_svm
    features: difficulty_v3
  difficulty_svm_v1:
    <<: *quick
    title: SVM on Ordinal v1's features
    kind: features_svm
    features: difficulty
    shown_in: [table_leaderboard]
  ordinal: &ordinal
    <<: *quick
    title: Ordinal
    kind: ordinal
    baseline: false
    shown_in: *also_across
  ordinal_v1: # the first feature set and its priors
    <<: *ordinal
    title: Ordinal v1
    features: difficulty
    shown_in: [table_leaderboard]
  ordinal_no_prior:
    <<: *ordinal
    title: Ordinal, no prior
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: {prior: false}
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
  fpt_ordinal:
    title: FPT-Ordinal
    kind: fpt_ordinal
    baseline: false
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: *fpt
  fpt_plus: &fpt_plus
    title: FPT+
    kind: fpt_plus
    baseline: false
    encoders: {en: minilm_en, zh: minilm_1_layer}
    seeds: 1 # its encoder is pre-trained once
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: &pretrained
      pretraining_corpora: [open_texts, cefr_sp, swipe, mainland_textbooks]
      by_language:
        zh: {pretraining_steps: 1000, pretraining_rate: 1.0e-3, windows: 16}
  fpt_plus_blind:
    <<: *fpt_plus
    title: FPT+, length-blind
    shown_in: [table_leaderboard]
    settings: {<<: *pretrained, length_blind: true}
  setfit: # needs the setfit extra
    title: SetFit
    kind: setfit
    encoders: {en: minilm_en, zh: minilm}
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: {max_steps: 100}
  fpt_bert_base: # the paper's method at its own size, where a CPU can afford it
    title: FPT with BERT-base
    kind: feature_prompt
    encoders: {en: bert_base}
    corpora: [readmepp]
    k: [1, 4]
    shown_in: [table_leaderboard, figure_learning_curves]
    settings: *fpt
  # Three changes to FPT that gained nothing. The preset `fpt_variants` scores them on dev.
  fpt_by_qwk:
    <<: &variant {kind: feature_prompt, baseline: false, shown_in: [table_leaderboard]}
    title: FPT, epoch by dev QWK
    training: {keep: qwk}
  fpt_twice: {<<: *variant, title: "FPT, embedded twice", settings: {embedding: twice}}
  fpt_slow_calibration:
    <<: *variant
    title: FPT, calibration at 1e-4
    settings: {calibration_rate: 1.0e-4}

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
  hybrid_plus: &hybrid_plus # not the paper's
    <<: *soft
    title: Hybrid+
    kind: hybrid_plus
    out_of_fold: true
    shown_in: [table_hybrid_types, table_cross_domain]
    settings: {<<: *forest, leaf_size: 2}
  # Its authors published these two encoders' probabilities for Mainland's test folds.
  bert_stored:
    title: Neural (the authors' outputs)
    kind: predictions
    corpora: [mainland]
    shown_in: [table_cross_domain]
    settings:
      model: google-bert/bert-base-chinese
      path: mainland-predictions/result/bert-base-chinese/mainland.?.test.csv
      text_column: Text
      columns:
        - bert.14.prob.1
        - bert.14.prob.2
        - bert.14.prob.3
        - bert.14.prob.4
        - bert.14.prob.5
        - bert.14.prob.6
        - bert.14.prob.7
        - bert.14.prob.8
        - bert.14.prob.9
        - bert.14.prob.10
        - bert.14.prob.11
        - bert.14.prob.12
      content: 5d9d1f52fd6fd7c42b25272dca07cf6a3daef0024bd620d5fbd5841ebd732ddd
      urls:
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/bert-base-chinese/mainland.0.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/bert-base-chinese/mainland.1.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/bert-base-chinese/mainland.2.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/bert-base-chinese/mainland.3.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/bert-base-chinese/mainland.4.test.csv
  macbert_stored:
    title: Neural (the authors' outputs)
    kind: predictions
    corpora: [mainland]
    shown_in: [table_cross_domain]
    settings:
      model: hfl/chinese-macbert-large
      path: mainland-predictions/result/chinese-macbert-large/mainland.?.test.csv
      text_column: Text
      columns:
        - chinese-macbert-large.14.prob.1
        - chinese-macbert-large.14.prob.2
        - chinese-macbert-large.14.prob.3
        - chinese-macbert-large.14.prob.4
        - chinese-macbert-large.14.prob.5
        - chinese-macbert-large.14.prob.6
        - chinese-macbert-large.14.prob.7
        - chinese-macbert-large.14.prob.8
        - chinese-macbert-large.14.prob.9
        - chinese-macbert-large.14.prob.10
        - chinese-macbert-large.14.prob.11
        - chinese-macbert-large.14.prob.12
      content: d89597b90f203c184fe8db9cacbe5ba01efb9ea620b6cf9da4881ed1c86ec6a3
      urls:
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/chinese-macbert-large/mainland.0.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/chinese-macbert-large/mainland.1.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/chinese-macbert-large/mainland.2.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/chinese-macbert-large/mainland.3.test.csv
        - https://raw.githubusercontent.com/hhlim333/ALTA2022Readability/09721cded05594047a35acc158c083d9d0424bc3/result/chinese-macbert-large/mainland.4.test.csv
