# The presets: changes to the settings of params.yaml. Some use the anchors of methods.yaml.
presets:
  demo:
    job_size: corpus
    grid: {corpora: [sentences_en, sentences_zh], k: [1, 2], draws: 2, seeds: 1}
    domains:
      corpora: []
      pairs: [[story_sentences_en, fact_sentences_en], [story_sentences_zh, fact_sentences_zh]]
      folds: 2
      inner_folds: 2
      sizes: [60, 100]
    methods: # fewer templates and draws, and forests of fewer trees
      hp: {select: [{template: 1}, {template: 2}]}
      length: &grid_draws {draws: null}
      majority: *grid_draws
      formula: *grid_draws
      features_svm: *grid_draws
      difficulty_svm: *grid_draws
      ordinal: *grid_draws
      ordinal_no_prior: *grid_draws
      ordinal_blind: *grid_draws
      ordinal_unlabelled: *grid_draws
      fpt_plus: &brief_pretraining # on the anchors alone
        encoders: {en: bert_tiny}
        settings:
          pretraining_corpora: []
          pretraining_steps: 20
          by_language: {zh: {pretraining_steps: 20}}
      fpt_plus_blind: *brief_pretraining
      neural: {training: {epochs: 8}} # it has few texts
      linguistic: &few_trees {settings: {trees: 100}}
      hybrid_hard: *few_trees
      hybrid_soft: *few_trees
      hybrid_out_of_fold: *few_trees
      hybrid_sentences: *few_trees
      hybrid_plus: *few_trees
    partition: {scored_per_level: 10}
    training: {positions: 128, epochs: 20}
    languages: {en: {encoder: bert_tiny}, zh: {encoder: minilm_1_layer}}
    encoders: {bert_tiny: {learning_rate: 3.0e-4}, minilm_1_layer: {learning_rate: 3.0e-4}}
  open:
    published:
      [table_prompts, table_fusion, table_ablation, table_leaderboard, table_leaderboard_tests,
       figure_features, figure_similarity]
    grid:
      corpora: &four_corpora [onestopenglish, readmepp, school_readers, cmer5]
      methods:
        [hp, sp, hbp, p_tuning, fpt, fpt_no_calibration, fpt_no_features, fpt_random,
         ft, svm, con, pf, fpt_cls, fpt_ordinal,
         setfit, majority, length, formula, features_svm, difficulty_svm,
         ordinal, ordinal_no_prior]
      seeds: 1
    domains: {inner_folds: 2}
    methods:
      neural: {training: {positions: 128}} # it trains on thousands of texts
      # Each factor has the best balanced accuracy in the preset `rates`. Any other is 1.
      sp: {rate_factors: {minilm_2_layers: 3}}
      hbp: {rate_factors: {bert_tiny: 0.3}}
      p_tuning: {rate_factors: {bert_tiny: 0.3, minilm_2_layers: 0.3}}
      fpt: {rate_factors: {minilm_2_layers: 0.3}}
      fpt_no_features: {rate_factors: {minilm_2_layers: 0.3}}
      fpt_random: {rate_factors: {bert_tiny: 0.3}}
      con: {rate_factors: {bert_tiny: 3, minilm_2_layers: 0.3}}
      pf: {rate_factors: {bert_tiny: 3, minilm_2_layers: 0.3}}
      fpt_ordinal: {rate_factors: {bert_tiny: 0.3, minilm_2_layers: 0.3}}
      setfit:
        rate_factors: {minilm_en: 3, minilm: 3}
        k: [1, 4] # a pass at k = 16 is 16 times as long, and out of a CPU's reach
        # In English each cap is a whole pass at k = 4.
        settings: &whole_pass {max_steps: 120}
        by_corpus:
          onestopenglish: {max_steps: 24}
          school_readers: {max_steps: 80}
          cmer5: &short_pass {max_steps: 24} # of 80 at k = 4: its encoder has twelve layers
    training: {positions: 256}
    languages: &small_encoders {en: {encoder: bert_tiny}, zh: {encoder: minilm_2_layers}}
  # These two choose settings for `open`. They score on dev, and never see a test text.
  rates:
    <<: &on_dev
      published: [table_leaderboard]
      partition: {score_on: dev, scored_per_level: 30}
      domains: {corpora: [], pairs: []}
      training: {positions: 256}
      languages: *small_encoders
    grid:
      corpora: *four_corpora
      methods:
        [hp, sp, hbp, p_tuning, fpt, fpt_no_calibration, fpt_no_features, fpt_random,
         ft, con, pf, fpt_cls, fpt_ordinal, setfit]
      k: [4]
      seeds: 1
      rate_factors: [0.3, 1, 3]
    methods: {setfit: {settings: *whole_pass, by_corpus: {cmer5: *short_pass}}}
  fpt_variants:
    <<: *on_dev
    grid:
      corpora: [onestopenglish, readmepp, school_readers]
      methods:
        [fpt, fpt_no_calibration, fpt_by_accuracy, fpt_by_qwk, fpt_twice, fpt_unscaled,
         fpt_twice_unscaled, fpt_slow_calibration, fpt_one_calibration_step]
      k: [4]
      draws: 8
      seeds: 1
    methods:
      fpt: &on_board {shown_in: [table_leaderboard]}
      fpt_no_calibration: *on_board
      fpt_by_accuracy: {<<: *variant, title: "FPT, epoch by dev accuracy", training: {keep: accuracy}}
      fpt_unscaled: {<<: *variant, title: "FPT, unscaled", settings: {scaled_features: false}}
      fpt_twice_unscaled:
        <<: *variant
        title: FPT, embedded twice, unscaled
        settings: {embedding: twice, scaled_features: false}
      fpt_one_calibration_step:
        <<: *variant
        title: FPT, one calibration step
        settings: {calibration_steps: 1}
  open_base: # FPT's Tables 1 to 3 at the paper's own size, cut to what CPUs can afford
    published: [table_prompts, table_fusion, table_ablation, table_leaderboard, figure_similarity]
    job_size: run
    grid:
      corpora: [school_readers, cmer5]
      methods:
        [hp, sp, hbp, p_tuning, fpt, fpt_no_calibration,
         ft, svm, con, pf, fpt_cls, fpt_ordinal, features_svm, majority]
      on_request: []
      k: [1, 4]
      seeds: 1
    domains: {corpora: [], pairs: []}
    partition: {scored_per_level: 30}
    training: {positions: 168} # at least 128 of them are the text's
    corpora: {cmer5: {excerpt_length: null}} # no table here shows them
    methods:
      hp: # with its templates in turn, it is fpt_no_features run for run
        title: HP (FPT without calibration and features)
        select: []
        shown_in: [table_prompts, table_ablation, table_leaderboard]
      fpt_no_calibration: {shown_in: [table_ablation, figure_similarity, table_leaderboard]}
  domains_base: # the hybrid paper's transfers with BERT-base, cut to what CPUs can afford
    published: [table_hybrid_types, table_cross_domain, table_training_size]
    job_size: run
    grid: {corpora: [], on_request: []}
    domains:
      corpora: []
      methods: [length_logistic, linguistic, neural, hybrid_hard, hybrid_soft]
      folds: 3
      sizes: [20, 100]
    training: {positions: 128}
  mainland: # the hybrid paper's in-domain columns, on its authors' outputs
    published:
      [table_hybrid_types, table_hybrid_types_vs_paper,
       table_cross_domain, table_cross_domain_vs_paper]
    job_size: corpus
    grid: {corpora: [], on_request: []}
    domains:
      corpora: [mainland]
      pairs: []
      methods:
        [length_logistic, linguistic, bert_stored, hard_on_bert, soft_on_bert, plus_on_bert,
         macbert_stored, hard_on_macbert, soft_on_macbert, plus_on_macbert]
    corpora:
      mainland:
        note: >-
          The encoders' outputs are those that Lim et al. (2022) published for the test folds. So a
          hybrid learns from the other four folds' held-out outputs, on half of the training texts,
          and the encoders behind those had trained on this fold's texts. The features are the
          default grader's second set, less the one that was fitted on Mainland, and not the paper's 221.
    methods:
      linguistic: &quick_features {features: difficulty_v2}
      hard_on_bert: {<<: [*quick_features, *hard], base: bert_stored}
      soft_on_bert: {<<: [*quick_features, *soft], base: bert_stored}
      plus_on_bert: &plus_on {<<: [*quick_features, *hybrid_plus], base: bert_stored, out_of_fold: false}
      hard_on_macbert: {<<: [*quick_features, *hard], base: macbert_stored}
      soft_on_macbert: {<<: [*quick_features, *soft], base: macbert_stored}
      plus_on_macbert: {<<: *plus_on, base: macbert_stored}
  chat: # FPT's Table 4
    published: [table_llm]
    grid:
      corpora: [onestopenglish, readmepp_scored]
      methods: [majority, fpt, llama_70b, llm]
      on_request: []
      k: [1, 2]
      seeds: 1
    domains: {corpora: [], pairs: []}
    methods:
      majority: {draws: null, shown_in: [table_llm]}
      fpt: {shown_in: [table_llm]}
      # With no examples, the 135M model seldom names a level. Articles would take hours on a CPU.
      llm: {title: SmolLM2-360M, encoder: smollm2_360m, corpora: [readmepp_scored]}
    training: {positions: 256}
    languages: *small_encoders
  fpt_ordinal: # beside the SVM on the same features and labels
    published: [table_leaderboard]
    grid:
      corpora: *four_corpora
      methods: [fpt_ordinal, features_svm]
      on_request: []
      k: [1, 4, 16]
      seeds: 1
      compare_with: features_svm
    domains: {corpora: [], pairs: []}
    methods: {features_svm: {draws: null}}
    training: {positions: 168}
    languages: *small_encoders
  grader: # the default grader, its built-in scales and its choice of texts to label
    published:
      [table_leaderboard, table_leaderboard_tests, table_leaderboard_excerpts,
       table_leaderboard_ranges, table_zero_shot, table_zero_shot_levels, table_suggestions,
       figure_learning_curves]
    job_size: method
    grid:
      corpora: [onestopenglish, readmepp, school_readers, cmer5]
      methods:
        [majority, length, formula, difficulty_svm, difficulty_svm_v1,
         ordinal, ordinal_v1, ordinal_no_prior, ordinal_blind, ordinal_unlabelled]
      on_request: [llama_70b] # for `table_zero_shot`
      k: [1, 4, 16]
      seeds: 1
      compare_with: ordinal
      zero_shot: [tsar, readmepp, onestopenglish, cmer5]
      suggestions: true
    domains: {corpora: [], pairs: []}
    training: {positions: 256}
    languages: *small_encoders
  plus: &plus # FPT+ beside the default grader, on the same draws
    published: [table_leaderboard_accuracy, table_leaderboard_tests]
    grid: &plus_grid
      corpora: [onestopenglish, readmepp, school_readers, cmer5]
      methods: [ordinal, fpt_plus]
      on_request: []
      k: [1, 4, 16]
      draws: 16
      seeds: 1
      compare_with: ordinal
    domains: {corpora: [], pairs: []}
    methods:
      # With the same texts held out, the English corpora share one encoder.
      fpt_plus: {settings: {held_out: [onestopenglish, readmepp, school_readers]}}
  languages: # the generic language, in the six that have an open corpus
    published: [table_leaderboard, table_leaderboard_tests, table_zero_shot]
    grid:
      corpora: &abroad
        [readmepp_fr, readmepp_ru, readmepp_hi, readmepp_ar, textcomplexity_de, porsimples]
      methods: [length, formula, difficulty_svm, fpt_2_layers, aya_32b, ordinal]
      on_request: []
      k: [1, 4, 8]
      seeds: 1
      compare_with: ordinal
      zero_shot: *abroad
    domains: {corpora: [], pairs: []}
    methods:
      aya_32b: {k: [4], draws: 16}
      fpt_2_layers:
        title: FPT, two layers
        kind: feature_prompt
        baseline: false
        encoder: minilm_2_layers
        k: [4]
        shown_in: [table_leaderboard]
    training: {positions: 128}
  shipped: # for the target `shipped_data`
    grid: {corpora: [open_texts, cefr_sp, school_readers, swipe, mainland_textbooks, mainland_cmer]}
    domains: {corpora: [], pairs: []}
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
