import pytest

from tests.reading.test_lists import RUSSIAN, words_of
from tests.support import LESSON
from webviz import InputError
from webviz.reading.lists.reader import read_list

LISTS = {
    "bär für groß schön müde süß grün fünf hören spät öl tür größe": "cp1252 mac_roman cp850",
    "été père cœur là école fenêtre garçon forêt élève château très déjà": "cp1252 iso8859_15",
    "łąka ręka mąka książka śnieg źródło żółw gęś dzień wąż miłość część": "iso8859_2 cp1250",
    "kış bağ ağaç çiçek güneş ışık yağmur öğrenci kapı şeker dağ balık": "cp1254",
    "μέλι χέρι νερό θάλασσα ήλιος σπίτι δρόμος βιβλίο παιδί ψωμί": "iso8859_7 cp1253",
    "שלום בית ספר מים ילד אור לילה שמש ארץ עולם": "cp1255",
    " ".join(RUSSIAN): "cp1251 koi8_r cp866 iso8859_5",
    "사과 바다 하늘 나무 사람 학교 시간 친구": "cp949",
}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("words", [LESSON, RUSSIAN, ["你好", "您好", "好人"]])
def test_unicode_is_read_with_no_doubt(words, encoding, ending):
    reading = read_list(ending.join(words).encode(encoding))
    assert list(reading.words.words) == sorted(words)
    assert reading.report.doubts("{}={}") == []


@pytest.mark.parametrize(
    ("text", "encoding"), [(text, each) for text in LISTS for each in LISTS[text].split()]
)
def test_a_code_page_is_read_and_said_to_be_a_guess(text, encoding):
    reading = read_list(text.replace(" ", "\r\n").encode(encoding))
    assert list(reading.words.words) == sorted(text.split())
    first = reading.notes("--{} {}")[0]
    assert "was assumed" in first
    assert text.split()[0] in first
    assert "--encoding NAME" in first


@pytest.mark.parametrize(
    ("text", "encoding"), [("año niño", "cp850"), ("å på år", "cp1252"), ("КОТ КИТ ДОМ", "cp1251")]
)
def test_where_the_guess_may_fail_the_right_encoding_is_offered(text, encoding):
    reading = read_list((text + " and some more").encode(encoding))
    assert reading.report.assumed_encoding
    (choice,) = [each for each in reading.report.choices if each.override == "encoding"]
    name = next(name for name, label in choice.options if text.replace(" ", ", ") in label)
    assert words_of(text.encode(encoding), encoding=name) == sorted(text.lower().split())


def test_a_late_accent_is_still_utf8():
    assert words_of(("cold\n" * 60_000 + "bär").encode()) == ["bär", "cold"]


def test_a_damaged_file_gets_the_message_and_loses_one_word_as_utf8():
    content = "bär für öl süß ".encode() + b"gr\xfcn"
    assert read_list(content).report.assumed_encoding
    assert words_of(content, encoding="utf-8") == ["bär", "für", "süß", "öl"]


@pytest.mark.parametrize("content", [b"bmw\r\ncat\x1a", b"\x1b[1mbmw\x1b[0m\ncat"])
def test_text_that_chardet_takes_for_binary_is_read_once_its_encoding_is_given(content):
    with pytest.raises(InputError, match="give its encoding"):
        read_list(content)
    assert words_of(content, encoding="utf-8") == ["bmw", "cat"]


@pytest.mark.parametrize("first", ["BMW", "FORM", "FORMAL", "OTTO", "RIFF", "MZ", "dex"])
def test_a_list_may_begin_as_a_binary_format_does(first):
    assert words_of(f"{first}\ncat".encode()) == sorted([first.lower(), "cat"])
