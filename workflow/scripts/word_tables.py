import sys
from pathlib import Path

from fpt.downloads.corpora import CEFR_LISTS, HSK_LISTS, word_lists
from fpt.downloads.packages import inflections
from fpt.errors import reported
from fpt.files import write_text
from fpt.languages.en import table_making as english
from fpt.languages.zh import table_making as chinese
from fpt.study.settings.loading import read_snapshot

settings, english_table, chinese_table = sys.argv[1:]
with reported():
    corpora_dir = read_snapshot(settings).corpora_dir
    profiles, syllabus = (word_lists(each, corpora_dir) for each in (CEFR_LISTS, HSK_LISTS))
    write_text(Path(english_table), english.word_table(profiles, inflections()))
    write_text(Path(chinese_table), chinese.word_table(syllabus))
