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
  readmepp: &readmepp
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
  readmepp_scored: # its own test file, which is all that large models have scored
    <<: *readmepp
    title: ReadMe++'s test file
    note: The 296 sentences of ReadMe++'s test file are split here like any other corpus.
    only: ^readme_en_test
    excerpt_length: null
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
  open_texts: # model-labelled, so for fitting only
    title: Open texts
    source: its publishers, whom data/anchors/README.md lists
    download:
      folder: open-texts
      content: fb7755c945242d295cf8702e3f87c57895f5fd9e62b7d3816c4bf7d0dba29fd7
      roots:
        pratham-books: https://raw.githubusercontent.com/global-asp/pb-source/9ea530dfb0011dd1cbaf42e6ffe74aa3ef5733ed
        african-storybook: https://raw.githubusercontent.com/global-asp/asp-source/99e022369a980bd52bce8c6f86d5f24e9a4ada9d
        lida: https://raw.githubusercontent.com/global-asp/lida-source/af4dc1b5b0a5b7425ed679e9f504f1da943d7dc1
        childrens-novels/a-a-milne_winnie-the-pooh: https://raw.githubusercontent.com/standardebooks/a-a-milne_winnie-the-pooh/b0d349e94bc7d02c71a96d332027ff88a4125f72
        childrens-novels/hugh-lofting_the-story-of-doctor-dolittle: https://raw.githubusercontent.com/standardebooks/hugh-lofting_the-story-of-doctor-dolittle/bdd63f0cc258a36de596ef57c823519c87aa9f8b
        childrens-novels/e-nesbit_the-railway-children: https://raw.githubusercontent.com/standardebooks/e-nesbit_the-railway-children/8903a0b2df2396caeb97adc849adb4050fe0c531
        childrens-novels/franklin-w-dixon_the-tower-treasure: https://raw.githubusercontent.com/standardebooks/franklin-w-dixon_the-tower-treasure/f820c10588772b843e6a616911c2dd575592bf1c
        childrens-novels/kenneth-grahame_the-wind-in-the-willows: https://raw.githubusercontent.com/standardebooks/kenneth-grahame_the-wind-in-the-willows/b44b52fea051d02764bb375fffc79066f50a9404
        childrens-novels/anna-sewell_black-beauty: https://raw.githubusercontent.com/standardebooks/anna-sewell_black-beauty/12995ccb638751412c462a5985323aaa30daf4a7
        adult-fiction/ernest-hemingway_the-sun-also-rises: https://raw.githubusercontent.com/standardebooks/ernest-hemingway_the-sun-also-rises/250a5cec3785e00a50d0e3597a22f2d5c1ce5c68
        adult-fiction/p-g-wodehouse_love-among-the-chickens: https://raw.githubusercontent.com/standardebooks/p-g-wodehouse_love-among-the-chickens/225f938a7eea9b3fa721065cf04917f253733285
        adult-fiction/arthur-conan-doyle_the-adventures-of-sherlock-holmes: https://raw.githubusercontent.com/standardebooks/arthur-conan-doyle_the-adventures-of-sherlock-holmes/23b2b6e0aa1350aaccaac91e1d0fe3bb6ed4c81f
        adult-fiction/philip-k-dick_short-fiction: https://raw.githubusercontent.com/standardebooks/philip-k-dick_short-fiction/e423075ad1322ec9cbeee71c8e9034fbe1003b36
        adult-fiction/jane-austen_persuasion: https://raw.githubusercontent.com/standardebooks/jane-austen_persuasion/293f5d80d91ad9e65a291006970a289a2a40f0b5
        adult-fiction/henry-james_the-ambassadors: https://raw.githubusercontent.com/standardebooks/henry-james_the-ambassadors/4672ed57094a00df12a42ede7c6d793ff353d411
        adult-fiction/virginia-woolf_mrs-dalloway: https://raw.githubusercontent.com/standardebooks/virginia-woolf_mrs-dalloway/88fdfad6d5b8432d00e125162811dc3336afa957
        essays-speeches/john-stuart-mill_on-liberty: https://raw.githubusercontent.com/standardebooks/john-stuart-mill_on-liberty/f9793ea4d5f540e28413cf49496da4fcbf54d822
        essays-speeches/david-hume_an-enquiry-concerning-human-understanding: https://raw.githubusercontent.com/standardebooks/david-hume_an-enquiry-concerning-human-understanding/bd9a80208d0eb945e58c791b40ec9a5157e96138
        essays-speeches/thorstein-veblen_the-theory-of-the-leisure-class: https://raw.githubusercontent.com/standardebooks/thorstein-veblen_the-theory-of-the-leisure-class/0a0fe2d243e9621c03fb04d6613811c0e05e1170
        essays-speeches/bertrand-russell_the-problems-of-philosophy: https://raw.githubusercontent.com/standardebooks/bertrand-russell_the-problems-of-philosophy/6d2f24b18a4263d7ca43022163cfa9e1f366c9ba
        essays-speeches/w-e-b-du-bois_the-souls-of-black-folk: https://raw.githubusercontent.com/standardebooks/w-e-b-du-bois_the-souls-of-black-folk/8013f76e7d27fd7325fb93eafd180c8243dd4354
        essays-speeches/booker-t-washington_up-from-slavery: https://raw.githubusercontent.com/standardebooks/booker-t-washington_up-from-slavery/07585f67b8e268402e0356b48035f523c10a27d0
        essays-speeches/State-of-the-Union-Addresses_5046: https://raw.githubusercontent.com/GITenberg/State-of-the-Union-Addresses_5046/ff78a39279a933830b00c8c4b3e7777fe05dfccc
        ada-gov: https://raw.githubusercontent.com/usdoj-crt/beta-ada/ac8c4f6d1994a25f5a64ed1851831077b311f5ef
        covid-faq: https://raw.githubusercontent.com/18F/cv_faq/7b13b01f35b3d5fa5c8b25b57e69933fbb4b4963
        github-policies: https://raw.githubusercontent.com/github/site-policy/12992597c5d9d8cfc006693c54b9609d9993bc99
        recipes: https://raw.githubusercontent.com/LukeSmithxyz/based.cooking/2d8642ec41ccc6162ec3123c15024dd3d22cc33b
        18f-blog: https://raw.githubusercontent.com/18F/18f.gsa.gov/0a55c75e6d9bc71c80136a3867dac52356177443
        digital-gov-news: https://raw.githubusercontent.com/GSA/digitalgov.gov/4979583206d90ff1707b097454a9b169ca9e95e4
    path: open-texts
    ratings: open-texts.csv
    language: en
    level_column: cefr
    levels: ["1", "1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5", "5.5", "6"] # A1 to C2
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
  # Other languages. ReadMe++ keeps its own split, whose test file a large model has scored.
  readmepp_fr: &readmepp_abroad
    title: ReadMe++ French
    language: fr
    path: readmepp/dataset/fr/readme_fr_*.xlsx
    source: https://github.com/tareknaous/readme (commit b7b6d0808ad2)
    download: &readmepp_download
      archive: https://github.com/tareknaous/readme/archive/b7b6d0808ad2e12c77867a0563ba7b229cbaf911.tar.gz
      folder: readmepp
      content: a918e33c831a53caf1fafbcd52c343033b6c23c9eb8b690e98cc7a898b50d681
    layout: table
    text_column: Sentence
    level_column: Rating
    levels: [A1, A2, B1, B2, C1, C2]
    stored_as: *cefr
    partition: {train: "*_train.xlsx", dev: "*_val.xlsx", test: "*_test.xlsx"}
  readmepp_ru:
    <<: *readmepp_abroad
    title: ReadMe++ Russian
    language: ru
    path: readmepp/dataset/ru/readme_ru_*.xlsx
    download: {<<: *readmepp_download, content: b9a404d70b3f503030c81ebd02bb49f284ad81595a442bd4d558371aa3d08a71}
  readmepp_hi:
    <<: *readmepp_abroad
    title: ReadMe++ Hindi
    language: hi
    path: readmepp/dataset/hi/readme_hi_*.xlsx
    download: {<<: *readmepp_download, content: 5f4b966a8bf179e5d6c64a5b9eb892d42a6fe4466b0f69e13879161dfc58c7be}
  readmepp_ar:
    <<: *readmepp_abroad
    title: ReadMe++ Arabic
    language: ar
    path: readmepp/dataset/ar/readme_ar_*.xlsx
    download: {<<: *readmepp_download, content: ab188d3cbf7af12c1f9ba3eef56b82bbc1ba53394b6e943c80204e14e3f83c93}
  textcomplexity_de:
    title: TextComplexityDE
    source: https://github.com/babaknaderi/TextComplexityDE (commit 663b0cdbf9b7)
    download:
      folder: textcomplexity-de/TextComplexityDE19
      content: a55d0afddc3b7e943afd93a8859b505a63c0d72cb087d6ad51f5cc1057278d3a
      files:
        - https://raw.githubusercontent.com/babaknaderi/TextComplexityDE/663b0cdbf9b770ca60e143ecb791793d4b879067/TextComplexityDE19/ratings.csv
    path: textcomplexity-de/TextComplexityDE19/ratings.csv
    layout: table
    language: de
    text_column: Sentence
    level_column: MOS_Complexity # the mean of learners' ratings, from 1 to 7
    level_cuts: [1.5, 2.5, 3.5, 4.5]
    levels: [1, 2, 3, 4, 5+]
    id_column: ID
    group_column: Article_ID
  porsimples:
    title: PorSimples
    source: https://github.com/sidleal/porsimplessent (commit c0b7bb6ccda6)
    download:
      folder: porsimples/porsimples
      content: b00defc649fd0190573ed46d51a6b7ed31101e4c817aaf5a5169abc5e57c6e4e
      files:
        - https://raw.githubusercontent.com/sidleal/porsimplessent/c0b7bb6ccda6b40ebd7f5524b08a5699b2266ffe/porsimples/porsimples_sentences.tsv
    path: porsimples/porsimples/porsimples_sentences.tsv
    layout: table
    language: pt
    columns: [production_id, level, text_id, sentence_id, paragraph, sentence_text]
    text_column: sentence_text
    group_column: production_id
    paragraph_column: paragraph
    levels: [strong, natural, original] # two rewrites of each article, and the article
    stored_as: {strong: [STR], natural: [NAT], original: [ORI]}
