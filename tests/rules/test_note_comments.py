import pytest

from games.core.markdown_comments import without_comments


@pytest.mark.parametrize(
    ("typed", "shared"),
    [
        ("The ferry %%he lies%%leaves.", "The ferry leaves."),
        ("One\n%%\nTwo\n\nThree\n%%\nFour", "One\n\nFour"),
        ("A <!-- b\nc -->d <!-- 50%% -->e", "A d e"),
        ("Seen %%still being typ", "Seen"),
        ("Seen <!-- still being typ", "Seen"),
        ("Seen\n\n[//]: # (he lies)\n[comment]: <> (he drowned)", "Seen"),
        ("A stray ` mark\n%%he lies%% and `code`", "A stray ` mark\n and `code`"),
        ("```\nnever closed %%he lies%%", "```\nnever closed"),
        ("%%he `lies%% and` more", " and` more"),
        ("---\ntags: [npc]\n\nsecret: he lies\n---\n\nSeen", "Seen"),
        ("\ufeff\n--- \n# A comment\n'true name': Vlad\n...\nSeen\n\n---\n\nToo", "Seen\n\n---\n\nToo"),
        ("---\nsecret: still being typ\n\nSeen", "Seen"),
        ("---\n---\nSeen", "Seen"),
    ],
)
def test_comments_are_left_out(typed, shared):
    assert without_comments(typed) == shared


@pytest.mark.parametrize(
    "text",
    [
        "50% of 20%\n",
        "Write `<!--` or `%%`.",
        "```\n%% a diagram\n```\nMore",
        "[mill]: https://example.org",
        "a --> b",
        "---\nA verse\n---\n",
        "A\n---\nb: c\n---",
    ],
)
def test_code_and_ordinary_marks_are_kept(text):
    assert without_comments(text) == text
