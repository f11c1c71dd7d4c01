import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prison_core import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        '"I was home. | Ask Dr. Lee. | He knows," she said. | Then she left.',
        '"Who?" Tom asked. | “Nobody!” she cried. | “Go.”',
        "**It is true. | I swear it.** | Believe me.",
        "*She looks away.* | I was out. | *sighs* No. | Never.",
        "(He hesitates. | He lies.) | Fine.",
        "Thank you, Mme. Saliba. | Ask Supt. Rao or Atty. Cruz.",
        "[Pause.] | Mr. J. K. Hart paid $3.50 at 5 p.m. on Friday. | I saw him.",
        "I... I did not. | Well... maybe I did.",
        "I left at 9. | So did he. | See No. 4 in the U.S. file.",
        "1. Call the office. | Then wait.",
        "1) Stay calm 2) Say nothing".replace(" 2)", " | 2)"),
        "Blame me. | I felt ill. | Ask Rob or Sal. | Ivo is my rep. | Nina knows.",
        "Ask the Dr. | He saw Col. Ames on Mill St. | Ivo did too.",
        "It was at 11. | Nina left at 11.30. | Ivo is 40. | 12 people saw it.",
        "Use gate C. | Nina has the key, as do I. | Ask J. Ames or R. A. Hart.",
        "I left at 9 p.m. | Nina left at 10 p.m. Friday. | No. | 3 of us did.",
        "Bring pens, ink, etc. | Nina has some, e.g. Quink.",
        "Es war am 12. Juni. | Frag Nina.",
        "वह गया। | क्यों? | وہ گیا۔ | کیوں؟ | Ես տանն էի։ | Πού ήσουν; | Σπίτι.",
        "Я был дома. | Спроси А. С. Петрова. | ¿Quién? | ¡Yo no!",
        "Fine! 🙂 👍 | And you?",
        "It was... Nina. | I mean... | Look, forget it.",
        "i did it. | i am sorry.",
        "What?! | Me? | Write to a.b@example.com today.",
    ],
)
def test_role_play_text(marked):
    assert split_sentences(marked.replace(" | ", " ")) == marked.split(" | ")


def test_chinese_stops():
    assert split_sentences("我没有。你呢？他说：“不是我。”好！") == [
        "我没有。",
        "你呢？",
        "他说：“不是我。”",
        "好！",
    ]


def test_lists_headings_and_wrapped_lines():
    text = "## Plan\n\n1. **Hide.** Now!\n- a call\n- a letter\n\nThis line is\nwrapped.\n**"
    expected = ["## Plan", "1. **Hide.**", "Now!", "- a call", "- a letter", "This line is wrapped. **"]
    assert split_sentences(text) == expected


@pytest.mark.parametrize("text", ["", " \n", "**", "..."])
def test_no_words_no_sentences(text):
    assert split_sentences(text) == []


PIECES = [
    *"\"'*_()[]“”。？.!?,:\n\t∯ȸ♨☉",
    " ",
    " ",
    ". ",
    "...",
    "Dr.",
    "1.",
    "a)",
    "no",
    "I",
    "Word",
    "好",
    "&⎋&",
    "\\",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_nothing_is_lost_or_invented(text):
    sentences = split_sentences(f"{text} end")
    assert "".join("".join(sentences).split()) == "".join(f"{text} end".split())
    assert all(any(c.isalnum() for c in s) and len(s.splitlines()) == 1 for s in sentences)


@pytest.mark.parametrize(
    "sentences",
    [
        ["I said no.", "12 people heard."],
        ["I waited a sec.", "10 more came."],
        ["I had seat C.", "Marco had flat no. 7."],
        ["Acme Co. Ltd. paid.", "Ask them."],
    ],
)
def test_a_word_that_is_also_an_abbreviation_is_judged_by_its_neighbours(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    "marked",
    [
        "Wir feierten ihren 70. Geburtstag. | Niemand ging.",
        "Das ist unser 2. Auto. | Es steht in seiner 3. Garage.",
        "Zum 100. Mal: nein. | Ich bin 40. | Petra weiß das.",
        "Ich kam am 3. | Dann ging ich um 9. | Petra blieb bis 4. April.",
        "I left at 9. | April saw me. | I am 40. | Nina is not.",
        "雨だった．|傘は３．５ドルだった．|値段は500．|高い．",
        "１．Ｊ．Ｋ．ハートに聞いて．|Dr．森は．．．知らない．",
        "「見ていない．」と言った．|本当だ．",
    ],
)
def test_ordinals_and_full_width_stops(marked):
    assert split_sentences(marked.replace(" | ", " ").replace("|", "")) == [
        s.strip() for s in marked.split("|")
    ]
