# The corpora that fpt knows: its sample, public ones that it fetches, and restricted ones.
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
  # Single sentences of the sample. Their levels overlap, so the demo's methods differ.
  sentences_en: &sentences_en
    <<: *sample_en
    title: Sentences (English)
    path: sentences/en.csv
    layout: table
    id_column: id
    group_column: passage
    prompt_length: 5
  sentences_zh: &sentences_zh
    <<: [*sample_zh, *sentences_en]
    title: Sentences (Chinese)
    path: sentences/zh.csv
  story_sentences_en: {<<: *sentences_en, title: Story sentences (English), only: story-}
  fact_sentences_en: {<<: *sentences_en, title: Fact sentences (English), only: fact-}
  story_sentences_zh: {<<: *sentences_zh, title: Story sentences (Chinese), only: story-}
  fact_sentences_zh: {<<: *sentences_zh, title: Fact sentences (Chinese), only: fact-}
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
  school_readers: # an open stand-in for WeeBit
    title: School readers
    source: Project Gutenberg, through its GITenberg repositories
    download:
      folder: school-readers/books
      content: f559d25e3dc3af9f5ed18be22237c125e0124cae8c558b6c26e62a0c9aaaeff7
      files:
        - https://raw.githubusercontent.com/GITenberg/Brooks-s-Readers--First-Year_41243/0b2894f598b6169b3f1bba71a4e04b94222971fb/41243-8.txt
        - https://raw.githubusercontent.com/GITenberg/McGuffey-s-First-Eclectic-Reader-Revised-Edition_14640/ce8ac88f317c75ae3458ea00ef418d063e5919ce/14640.txt
        - https://raw.githubusercontent.com/GITenberg/New-National-First-Reader_13853/32f153164ea038580aaa33902cbe3f90580966b6/13853-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Aldine-Readers-A-First-Reader_65323/41dbc51a047707eb93973c73fe8bc036a99ebaf7/65323-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Summers-Readers-First-Reader_67302/0ed206d60a7ce9eec87fde8284e68b32fd72241b/67302-0.txt
        - https://raw.githubusercontent.com/GITenberg/A-second-reader_68545/b149414bbf3b74b663992cafea9f59855ece0694/68545-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Beacon-Second-Reader_15659/0fb22c14c7d07905151b34d3584e8f5faff41336/15659-8.txt
        - https://raw.githubusercontent.com/GITenberg/The-Young-and-Field-Literary-Readers-Book-2_38412/37eefdfad06b0a2e1d436bbd9775e8bdfbafe1b6/38412-8.txt
        - https://raw.githubusercontent.com/GITenberg/Brooks-s-Readers-Third-Year_40774/adb7c1634b6df377a274b35c74164d980518d840/40774-0.txt
        - https://raw.githubusercontent.com/GITenberg/Story-Hour-Readers-Book-Three_6685/9aa8e128eebe85280bd3710ea6b5fb5a022e7d9c/6685.txt
        - https://raw.githubusercontent.com/GITenberg/The-Child-s-WorldThird-Reader_15170/cec0f845d8a8d22d63e9c99b59fee0868cf1ab93/15170.txt
        - https://raw.githubusercontent.com/GITenberg/The-Wide-Awake-Third-Reader_52044/087798672f4d7c46e628c100093db10ab8ee61db/52044-0.txt
        - https://raw.githubusercontent.com/GITenberg/Graded-Literature-Readers-Fourth-Book_49339/d277ebf2bb37bd3a7d724d57a4a38af5f7b3bb7a/49339-0.txt
        - https://raw.githubusercontent.com/GITenberg/New-National-Fourth-Reader_15825/46b0a6882967f65c3e5494eebbe7918ce7d700aa/15825-8.txt
        - https://raw.githubusercontent.com/GITenberg/The-Louisa-Alcott-Reader--a-Supplementary-Reader-for-the-Fourth-Year-of-School_7425/d669176e05d4133415c58ead17ba59289536130a/7425-8.txt
        - https://raw.githubusercontent.com/GITenberg/The-New-McGuffey-Fourth-Reader_1490/b787afa4fb97c0531ef59e8b686427f62b106524/1490.txt
        - https://raw.githubusercontent.com/GITenberg/School-Reading-By-Grades-Fifth-Year_51000/dee0002f00c513894242239603296bc391254dba/51000-0.txt
        - https://raw.githubusercontent.com/GITenberg/Standard-Catholic-Readers-by-Grades-Fifth-Year_53732/0df9b366609a12e5c8152c598de849c153157278/53732-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Elson-Readers-Book-5_9106/1407ed07077ec825e072233be27c7d80880c8160/9106-8.txt
        - https://raw.githubusercontent.com/GITenberg/School-Reading-by-Grades--Sixth-Year_36864/f092112121cbdc086cc15b87978fac6d0bff2c2a/36864-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Silent-ReadersSixth-Reader_40369/dbd1643085aca3a948d79890fab5700021c73d7a/40369-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Literary-World-Seventh-Reader_19721/f6854fc3e3a1debbb316c5c7e4427234801ec12d/19721-8.txt
        - https://raw.githubusercontent.com/GITenberg/Eighth-Reader_30559/14f9ead6c2f25b069cc375bc65e0dc8e5252099d/30559-8.txt
        - https://raw.githubusercontent.com/GITenberg/The-Cyr-Readers-Book-8-Arranged-by-grades_49358/2914334964c40f9449ee8a0ccbb41705e6682f5d/49358-0.txt
        - https://raw.githubusercontent.com/GITenberg/The-Ontario-High-School-Reader_22795/22e150691f0ca161bf4d9752d0f6a4f1e0cbafff/22795-0.txt
    path: school-readers/books
    language: en
    levels: [1, 2, 3, 4-5, 6-9] # the publishers' reader numbers, merged so that each has 3 books
    stored_as:
      1: [41243-8.txt, 14640.txt, 13853-0.txt, 65323-0.txt, 67302-0.txt]
      2: [68545-0.txt, 15659-8.txt, 38412-8.txt]
      3: [40774-0.txt, 6685.txt, 15170.txt, 52044-0.txt]
      4-5: [49339-0.txt, 15825-8.txt, 7425-8.txt, 1490.txt, 51000-0.txt, 53732-0.txt, 9106-8.txt]
      6-9: [36864-0.txt, 40369-0.txt, 19721-8.txt, 30559-8.txt, 49358-0.txt, 22795-0.txt]
    passage_length: 120
    max_per_level: 400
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
  swipe: # Wikipedia's lead sections, each with its Simple English version
    title: SWiPE
    source: https://github.com/salesforce/simplification (commit 0ada5c3dee3b)
    download:
      folder: swipe/data
      content: 68531db6dbcf0b9d5f41142464ce00bce1caa9caea7a3b152851b9019c2e335a
      files:
        - https://raw.githubusercontent.com/salesforce/simplification/0ada5c3dee3b3e40d4193197543a9afb8a2224f5/data/swipe_val.json
        - https://raw.githubusercontent.com/salesforce/simplification/0ada5c3dee3b3e40d4193197543a9afb8a2224f5/data/swipe_test_id.json
    path: swipe/data/swipe_*[ld].json
    layout: table
    language: en
    levels: [simple, original]
    level_column: ""
    versions: {simple: s_content, original: r_content}
    group_column: r_page
  tsar: # non-commercial, so for scoring only
    title: TSAR 2025
    source: https://github.com/imperialite/tsar-2025-shared-task (commit 0ddceeb3f9d3)
    download:
      folder: tsar2025/data
      content: fa8b841a2a2361d8480217b5641bc2bb8b17ff534be2ffc8dee9b62058e72ab2
      files:
        - https://raw.githubusercontent.com/imperialite/tsar-2025-shared-task/0ddceeb3f9d335d087b1a6c69658738ae59d9e13/data/tsar2025_trial.jsonl
        - https://raw.githubusercontent.com/imperialite/tsar-2025-shared-task/0ddceeb3f9d335d087b1a6c69658738ae59d9e13/data/tsar2025_test.jsonl
    path: tsar2025/data/tsar2025_t*.jsonl
    layout: table
    language: en
    levels: [A2, B1, B2+] # The originals have no label, and are at B2 or above.
    text_column: reference
    level_column: target_cefr
    versions: {B2+: original}
    id_column: text_id
    group_pattern: '^(\d+)-'
    partition: {train: tsar2025_trial.jsonl, test: tsar2025_test.jsonl}
  mainland:
    <<: &mainland
      source: https://github.com/hhlim333/ALTA2022Readability (commit 09721cded055)
      download:
        archive: https://github.com/hhlim333/ALTA2022Readability/archive/09721cded05594047a35acc158c083d9d0424bc3.tar.gz
        within: pushingonreadability_transformers-master/data
        folder: mainland
        content: 5062fd15d256488097a3b353458aacef58881c7527a46fa3d82d19baee859bb7
      path: mainland/mainland.?.[tv][ea]*.csv # the test and valid files hold every text once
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
