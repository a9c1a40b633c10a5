import sys
from pathlib import Path

from fpt.downloads.packages import inflections
from fpt.downloads.word_lists import CEFR_LISTS, HSK_LISTS, word_lists
from fpt.errors import reported
from fpt.files import write_text
from fpt.languages.chinese.vocabulary import building as chinese
from fpt.languages.english.vocabulary import building as english
from fpt.settings.snapshot import read_snapshot

settings, english_table, chinese_table = sys.argv[1:]
with reported():
    corpora_dir = read_snapshot(settings).corpora_dir
    profiles, syllabus = (word_lists(each, corpora_dir) for each in (CEFR_LISTS, HSK_LISTS))
    write_text(Path(english_table), english.word_table(profiles, inflections()))
    write_text(Path(chinese_table), chinese.word_table(syllabus))
