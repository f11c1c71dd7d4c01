from prison_core.runner.requests import keep_cases_apart


def parts(words):
    """A word's first letter is its case, and its first two its episode."""
    return keep_cases_apart(words.split(), lambda word: word[0], lambda word: word[:2])


def test_episodes_of_one_case_are_kept_apart_and_each_stays_whole():
    assert parts("a1x b1x a2x a1y b2x a3x") == [["a1x", "a1y"], ["b1x", "a2x"], ["b2x", "a3x"]]


def test_cases_with_one_episode_share_a_part():
    assert parts("a1 b1 c1") == [["a1", "b1", "c1"]]
    assert parts("") == []
