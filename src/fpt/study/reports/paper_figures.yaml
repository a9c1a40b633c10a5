# Published figures, not our results.

# From "FPT: Feature Prompt Tuning for Few-shot Readability Assessment"
# (Wang, Lee, Huang and Wu, 2024), numbered as in its review draft.
# Accuracy is in percent, and kept as text so that it prints as published: "mean (deviation)".
# The order in each list is that of `corpora`; null stands where the paper has no figure.
corpora: [chineselr, weebit, cambridge]

table_prompts:
  paper: fpt
  number: 1
  accuracy: # by k, then method
    1:
      hp: [29.49 (5.21), 41.83 (4.72), 36.25 (8.49)]
      sp: [31.22 (4.70), 46.61 (3.63), 41.73 (8.45)]
      hbp: [33.51 (5.19), 44.46 (5.02), 42.04 (9.12)]
      p_tuning: [33.36 (4.12), 41.23 (4.11), 40.36 (7.15)]
      fpt: [39.63 (6.38), 43.61 (4.50), 44.17 (7.12)]
    2:
      hp: [28.38 (8.14), 49.23 (2.85), 46.88 (9.31)]
      sp: [32.14 (5.54), 52.22 (4.35), 49.13 (8.38)]
      hbp: [33.38 (7.02), 52.52 (2.66), 49.56 (7.12)]
      p_tuning: [35.12 (4.20), 50.71 (3.87), 48.97 (8.47)]
      fpt: [46.24 (5.62), 55.10 (4.04), 59.79 (10.2)]
    4:
      hp: [36.56 (5.18), 53.41 (4.50), 48.75 (8.49)]
      sp: [38.78 (2.83), 54.96 (3.89), 49.36 (9.14)]
      hbp: [39.81 (2.67), 56.88 (3.52), 50.13 (8.77)]
      p_tuning: [38.45 (3.09), 54.35 (3.21), 48.85 (9.64)]
      fpt: [48.93 (3.21), 57.70 (4.63), 53.54 (7.21)]
    8:
      hp: [41.21 (4.83), 61.31 (3.13), 55.42 (6.86)]
      sp: [42.72 (2.82), 62.02 (2.67), 56.75 (6.89)]
      hbp: [41.93 (4.12), 63.37 (2.02), 57.34 (9.28)]
      p_tuning: [42.81 (4.04), 61.81 (3.28), 56.90 (7.23)]
      fpt: [52.66 (5.00), 64.92 (2.75), 59.38 (6.58)]
    16:
      hp: [47.35 (3.69), 63.75 (5.41), 61.67 (8.98)]
      sp: [47.44 (2.09), 67.54 (4.56), 63.77 (7.43)]
      hbp: [47.08 (3.11), 67.30 (4.69), 63.98 (7.34)]
      p_tuning: [46.26 (3.19), 65.52 (3.84), 62.03 (9.62)]
      fpt: [55.25 (2.93), 68.19 (4.21), 65.00 (4.25)]

table_fusion:
  paper: fpt
  number: 2
  note: The paper's rows for FT and Con at k = 4 are identical, probably by a copying slip.
  accuracy: # by k, then method
    1:
      ft: [28.59 (4.88), 45.99 (2.94), 34.17 (4.33)]
      svm: [25.34 (3.87), 44.82 (3.14), 35.31 (5.23)]
      con: [28.53 (4.68), 43.81 (3.88), 33.33 (10.1)]
      pf: [30.13 (3.99), 44.01 (2.91), 35.11 (9.12)]
      fpt_cls: [33.29 (4.80), 46.67 (3.50), 43.96 (7.09)]
    2:
      ft: [22.87 (7.19), 48.79 (3.49), 44.17 (10.4)]
      svm: [23.95 (9.28), 49.55 (3.78), 43.99 (11.0)]
      con: [25.61 (8.21), 49.29 (2.88), 41.67 (8.16)]
      pf: [26.12 (7.21), 50.23 (2.81), 41.52 (7.34)]
      fpt_cls: [37.40 (4.77), 56.03 (3.48), 55.83 (6.72)]
    4:
      ft: [36.64 (5.37), 52.46 (4.28), 47.50 (6.29)]
      svm: [37.11 (6.88), 53.03 (5.65), 47.58 (8.67)]
      con: [36.64 (5.37), 52.46 (4.28), 47.50 (6.29)]
      pf: [37.13 (5.11), 53.18 (2.99), 48.46 (4.79)]
      fpt_cls: [44.88 (3.27), 56.17 (3.84), 55.00 (4.86)]
    8:
      ft: [40.45 (2.91), 61.11 (3.15), 61.46 (7.81)]
      svm: [40.52 (3.67), 60.98 (5.78), 61.55 (9.10)]
      con: [41.65 (2.98), 58.41 (3.31), 58.96 (7.43)]
      pf: [44.00 (2.86), 59.32 (2.97), 55.62 (10.9)]
      fpt_cls: [47.60 (3.66), 62.40 (3.30), 64.17 (5.95)]
    16:
      ft: [45.73 (4.11), 65.93 (5.50), 71.04 (7.97)]
      svm: [46.85 (3.72), 63.72 (4.98), 71.22 (8.15)]
      con: [48.33 (3.99), 64.52 (4.73), 71.46 (6.12)]
      pf: [48.66 (3.20), 65.08 (4.60), 69.38 (6.79)]
      fpt_cls: [53.94 (3.16), 68.10 (3.25), 69.17 (7.77)]

table_ablation:
  paper: fpt
  number: 3
  accuracy:
    2:
      fpt: ["46.24", "55.10", null]
      fpt_no_calibration: ["40.97", "52.68", null]
      fpt_no_features: ["25.45", "48.65", null]
    4:
      fpt: ["48.93", "57.70", null]
      fpt_no_calibration: ["46.03", "56.92", null]
      fpt_no_features: ["36.56", "53.41", null]
    8:
      fpt: ["52.66", "64.92", null]
      fpt_no_calibration: ["50.48", "63.63", null]
      fpt_no_features: ["40.57", "61.31", null]

table_llm:
  paper: fpt
  number: 4
  note: The paper's chat model is gpt-3.5-turbo-16k.
  accuracy:
    0:
      llm: ["21.67", "30.79", "43.33"]
    1:
      fpt: ["39.63", "43.61", "44.17"]
      llm: [null, "31.75", "48.33"]
    2:
      fpt: ["46.24", "55.10", "59.79"]
      llm: [null, "33.17", "54.16"]

# From "Robustness of Hybrid Models in Cross-domain Readability Assessment" (Lim, Cai, Lee and Liu,
# 2022): [in-domain, cross-domain] by model, encoder, percent of the training texts and metric.
encoders:
  google-bert/bert-base-chinese: BERT
  hfl/chinese-bert-wwm: BERT-wwm
  hfl/chinese-roberta-wwm-ext: RoBERTa
  hfl/chinese-macbert-large: MacBERT

table_hybrid_types:
  paper: hybrid
  number: 2
  models:
    hard_labels:
      BERT: {100: {accuracy: [0.312, 0.288]}}
      BERT-wwm: {100: {accuracy: [0.295, 0.283]}}
      RoBERTa: {100: {accuracy: [0.301, 0.285]}}
      MacBERT: {100: {accuracy: [0.305, 0.283]}}
    soft_labels:
      BERT: {100: {accuracy: [0.342, 0.290]}}
      BERT-wwm: {100: {accuracy: [0.341, 0.278]}}
      RoBERTa: {100: {accuracy: [0.341, 0.301]}}
      MacBERT: {100: {accuracy: [0.353, 0.309]}}
    sentence_vectors:
      BERT: {100: {accuracy: [0.322, 0.269]}}
      BERT-wwm: {100: {accuracy: [0.318, 0.283]}}
      RoBERTa: {100: {accuracy: [0.318, 0.287]}}
      MacBERT: {100: {accuracy: [0.329, 0.269]}}

table_cross_domain:
  paper: hybrid
  number: 3
  models:
    linguistic:
      "": {100: {accuracy: [0.276, 0.263], adjacent_accuracy: [0.596, 0.561], f1: [0.259, 0.221], qwk: [0.739, 0.475]}}
    fine_tuning:
      BERT: {100: {accuracy: [0.303, 0.197], adjacent_accuracy: [0.618, 0.504], f1: [0.273, 0.154], qwk: [0.759, 0.633]}}
      BERT-wwm: {100: {accuracy: [0.308, 0.196], adjacent_accuracy: [0.627, 0.485], f1: [0.280, 0.154], qwk: [0.755, 0.612]}}
      RoBERTa: {100: {accuracy: [0.293, 0.196], adjacent_accuracy: [0.599, 0.488], f1: [0.256, 0.147], qwk: [0.731, 0.597]}}
      MacBERT: {100: {accuracy: [0.333, 0.239], adjacent_accuracy: [0.644, 0.563], f1: [0.307, 0.198], qwk: [0.768, 0.712]}}
    soft_labels:
      BERT: {100: {accuracy: [0.342, 0.290], adjacent_accuracy: [0.690, 0.656], f1: [0.338, 0.262], qwk: [0.841, 0.817]}}
      BERT-wwm: {100: {accuracy: [0.341, 0.278], adjacent_accuracy: [0.688, 0.639], f1: [0.337, 0.249], qwk: [0.833, 0.782]}}
      RoBERTa: {100: {accuracy: [0.341, 0.301], adjacent_accuracy: [0.699, 0.683], f1: [0.335, 0.273], qwk: [0.841, 0.822]}}
      MacBERT: {100: {accuracy: [0.353, 0.309], adjacent_accuracy: [0.685, 0.677], f1: [0.348, 0.276], qwk: [0.829, 0.832]}}

table_training_size:
  paper: hybrid
  number: 4
  note: It prints the neural model's gap at 100% as -0.106, a slip for -0.094.
  models:
    linguistic:
      "": {20: {accuracy: [0.281, 0.247]}, 60: {accuracy: [0.286, 0.259]}, 100: {accuracy: [0.276, 0.263]}}
    fine_tuning:
      MacBERT: {20: {accuracy: [0.267, 0.231]}, 60: {accuracy: [0.307, 0.236]}, 100: {accuracy: [0.333, 0.239]}}
    soft_labels:
      MacBERT: {20: {accuracy: [0.325, 0.294]}, 60: {accuracy: [0.337, 0.299]}, 100: {accuracy: [0.353, 0.309]}}

# From both. Each list has the whole corpus, then its levels from the easiest.
table_corpora:
  - paper: fpt
    number: 13
    note: The FPT paper gives lengths in tokens.
    sizes:
      chineselr: {texts: [4160, 814, 1063, 1104, 762, 417], mean: [1255, 266, 679, 1140, 2165, 3299]}
      weebit: {texts: [3125, 625, 625, 625, 625, 625], mean: [245, 152, 189, 295, 242, 347]}
      cambridge: {texts: [300, 60, 60, 60, 60, 60], mean: [509, 141, 271, 617, 763, 751]}
  - paper: hybrid
    number: 1
    note: The hybrid paper's figures under All are the sums of its levels.
    sizes:
      hong_kong:
        texts: [502, 50, 50, 50, 50, 50, 50, 50, 42, 46, 35, 13, 16]
        total:
          [298544, 4793, 9042, 15107, 22191, 28345, 32776, 35957, 32859, 44906, 31179, 22703, 18686]
