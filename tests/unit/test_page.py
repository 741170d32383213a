"""The report page, as a browser's parser reads it."""

import re
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path

import pytest

from trainstep.engine import Story, page, story_text
from trainstep.story import Curve

SAMPLE = Path(__file__).parents[1] / "samples/story-v1.json"
HOSTILE = '"></style></title><script src=//example.com/x></script><img src=x onerror=alert(1)>&amp;'


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def count(self, class_):
        return sum(attributes.get("class") == class_ for _, attributes in self.tags)


@pytest.fixture
def story():
    return Story.model_validate_json(SAMPLE.read_text())


def test_a_stored_story_is_shown_whole(story):
    shown = Parsed(page(story))
    for words in ("Running", "GPU-hours", "Time left", "redone", "[GpuFault]", "master-0", *story.bad_nodes):
        assert words in shown.text
    assert shown.count("restart") == shown.count("earlier") == shown.count("latest") == len(story.metrics)
    assert story.attempts[0].message in story_text(story)


def test_it_asks_for_nothing(story):
    tags = Parsed(page(story)).tags
    addresses = [value for _, attributes in tags for name, value in attributes.items() if name in ("src", "href")]
    assert addresses == ["data:,", *story.links]
    assert "url(" not in page(story)


def test_a_trainers_text_stays_text(story):
    texts = dict.fromkeys(("replica", "log_tail", "error", "advice", "stack"), HOSTILE)
    data = story.model_dump()
    data |= {"state": "Failed", "name": HOSTILE, "message": HOSTILE, "waiting": HOSTILE, "warnings": [HOSTILE]}
    data |= {"failure": {**texts, "cause": "Code"}, "outputs": {HOSTILE: HOSTILE}, "bad_nodes": [HOSTILE]}
    data["arguments"] = {HOSTILE: HOSTILE}
    data["links"] = ["javascript:alert(1)", f"https://example.com/{HOSTILE}"]
    data["attempts"][0] |= {"message": HOSTILE, "nodes": [HOSTILE]}
    data["curves"][0]["values"][HOSTILE] = data["curves"][0]["values"]["loss"]
    shown = Parsed(page(Story.model_validate(data)))
    assert not {"script", "img"} & {tag for tag, _ in shown.tags}
    assert [attributes["href"] for tag, attributes in shown.tags if tag == "a"] == data["links"][1:]
    assert shown.text.count(HOSTILE) == 17


def test_a_setting_in_advice_is_shown_as_code_and_a_log_as_it_is(story):
    said = "set `wrapper: true` or `resources.cpu`"
    data = story.model_dump() | {"state": "Failed", "message": said, "warnings": [said]}
    data["failure"] = {
        "replica": "master-0",
        "cause": "Code",
        "advice": said,
        "log_tail": "`make` failed",
        "error": "e",
    }
    data["attempts"][0]["message"] = f"near `(', {said}"
    text = page(Story.model_validate(data))
    assert text.count("set <code>wrapper: true</code> or <code>resources.cpu</code>") == 4
    assert re.findall(r"`\S+", Parsed(text).text) == ["`make`", "`(',"]


def test_only_a_live_page_has_a_script_and_it_is_the_one_that_its_policy_allows(story):
    assert "<script" not in page(story)
    live = page(story, live=5)
    (script,) = re.findall("<script[^>]*>(.*?)</script>", live, re.DOTALL)
    assert b64encode(sha256(script.encode()).digest()).decode() in live


@pytest.mark.parametrize(
    ("losses", "labels"),
    [([2.3, 2.3], ["2.3"]), ([2.3026, 2.3019], ["2.302", "2.303"]), ([3, 0.12345], ["0.123", "3"])],
)
def test_no_two_labels_of_an_axis_are_alike(story, losses, labels):
    curve = Curve(attempt=1, times=[0, 1], steps=[1, 2], values={"loss": losses})
    shown = page(story.model_copy(update={"curves": [curve]}))
    assert re.findall('text-anchor="end">([0-9.]+)<', shown) == labels


def test_the_last_good_run_is_drawn_behind_if_it_counts_alike(story):
    charts = len(story.metrics) + 1  # the pace has one too
    assert Parsed(page(story, last_good=story)).count("last-good") == charts * len(story.curves)
    by_epoch = story.model_copy(update={"curves": [each.model_copy(update={"unit": "epoch"}) for each in story.curves]})
    assert page(story, last_good=by_epoch) == page(story)
