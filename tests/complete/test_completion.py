import random
from collections import Counter

import numpy as np
import pytest

from kbp.complete.completion import Answer, Completer, Completion
from kbp.complete.facts import Question, Triple
from kbp.complete.features import FEATURE_BITS, empty_frequencies
from kbp.complete.finder import _KINDS, Finder, _Batch
from kbp.complete.fragments import Harvest, Harvester, choose_keywords, completion_queries
from kbp.complete.index import Index
from kbp.complete.knowledge import Knowledge
from kbp.complete.scoring import Grader, score
from kbp.complete.settings import harpoon_settings
from kbp.complete.snippets import Snippet
from kbp.complete.training import train
from kbp.complete.words import Tokeniser
from kbp.core.errors import KbpError
from kbp.documents.document import Document


def complete(made, model, gold=None):
    return list(Completer(model, made.index).complete([Question(*fact[:2]) for fact in gold or made.gold]))


def scores(completions, gold):
    judge = Grader(gold)
    for completion in completions:
        judge.add(completion)
    return score(judge.outcomes)


def harvest(text, subject, preset="default"):
    index = Index.of_documents([Document("doc", text)])
    return Harvester(index, Tokeniser(), harpoon_settings(preset)).harvest(Question(subject, "wife"), [[]])


@pytest.mark.parametrize("language", ["english", "hindi", "bengali", "arabic", "thai", "chinese"])
def test_long_answers_are_found_in_any_script(world, language):
    made = world(language)
    completions = complete(made, train(made.facts, made.index, harpoon_settings()))
    result = scores(completions, made.gold)
    assert result.mrr > 0.85 and result.precision_at_1 > 0.85 and result.answered > 0.7
    for found, answers in completions:
        for answer in answers:
            text = answer.support.text
            assert text in made.sentences[int(answer.support.source.removeprefix("doc"))]
            assert text[slice(*answer.subject_span)] == found.question.subject
            assert text[slice(*answer.object_span)] == answer.object


def test_a_dozen_facts_are_enough(world):
    made = world("english")
    wives, gold = ([fact for fact in facts if fact.relation == "wife"] for facts in (made.facts, made.gold))
    assert scores(complete(made, train(wives[:12], made.index, harpoon_settings()), gold), gold).mrr > 0.7


def test_answers_depend_on_neither_the_order_of_facts_nor_the_other_questions(world):
    made = world("english")
    first = complete(made, train(made.facts, made.index, harpoon_settings()))[5].answers
    shuffled = random.Random(1).sample(made.facts, len(made.facts))
    (second,) = complete(made, train(shuffled, made.index, harpoon_settings()), made.gold[5:6])
    assert [answer.object for answer in first] == [answer.object for answer in second.answers]
    assert first[0].probability == pytest.approx(second.answers[0].probability, abs=1e-4)


def test_the_paper_prunes_patterns_and_weighs_those_of_other_relations_down():
    facts, texts = [], []
    for n in range(40):
        facts += [Triple(f"man{n}", "wife", f"woman{n}"), Triple(f"man{n}", "son", f"boy{n}")]
        texts += [f"man{n} wed woman{n} in town{n}", f"man{n} and boy{n} smile", f"man{n} and woman{n} smile" * (n % 2)]
    texts += ["Tom and Tim smile", "Tom wed Ann in Hull"]
    index = Index.of_documents(Document(str(n), text) for n, text in enumerate(texts))
    model = train(facts, index, harpoon_settings("paper"))
    weights = model.patterns["wife"].weights
    assert weights["B S wed O in"] > weights["B S and O smile E"]
    assert not any("town" in pattern for pattern in weights)
    assert model.description.relations["wife"].generated > len(weights)
    ((_, answers),) = Completer(model, index).complete([Question("Tom", "wife")])
    assert [(a.object, a.patterns) for a in answers] == [
        ("Ann", {"B S wed O in": 1}),
        ("Tim", {"B S and O smile E": 1}),
    ]


def test_too_few_facts_are_counted(world):
    made = world("english")
    with pytest.raises(KbpError, match=r"too few facts.*names 4 of them, and 4 together"):
        train(made.facts[:4], made.index, harpoon_settings())


def test_the_relaxed_filter_keeps_sentences_without_the_subject():
    text = "Tom Hale is a vet. His wife is Ann Roe."
    assert [fragment.snippet.text for fragment in harvest(text, "Tom Hale").fragments] == [text]
    assert [fragment.snippet.text for fragment in harvest(text, "Tom Hale", "paper").fragments] == [
        "Tom Hale is a vet."
    ]


def test_queries_and_keywords():
    assert completion_queries(["wife"], ["wife", "wed"]) == [["wife"], ["wife", "wed"]]
    assert completion_queries([], ["wed"]) == [[], ["wed"]]
    stated = [(harvest(f"The {name} wed Ann", name).fragments[0], (3, 4)) for name in ("Tom", "Bob")]
    assert choose_keywords(stated, Counter(the=900, wed=1), (), 1) == ["wed"]
    assert choose_keywords(stated, Counter(), {"wed"}, 5) == ["the"]


def test_answers_are_linked_or_minted():
    knowledge = Knowledge([Triple("Tom Hale", "wife", "Ann Roe"), Triple("Bob Roe", "wife", "Sue")], Tokeniser())
    assert knowledge.link(("ann", "roe"), []) == "Ann Roe"
    assert knowledge.link(("roe",), [("ann", "roe")]) == "Ann Roe"
    assert knowledge.link(("roe",), [("ann", "roe"), ("bob", "roe")]).startswith("new:")
    assert knowledge.link(("eve",), []) != knowledge.link(("ada",), [])


def test_a_subjects_own_facts_do_not_make_its_object_familiar():
    knowledge = Knowledge([Triple("Tom", "wife", "Ann"), Triple("Ann", "husband", "Tom")], Tokeniser())
    assert knowledge.familiarity(("ann",), ("tom",), "wife") == (0, 0, 0)
    assert knowledge.familiarity(("ann",), ("bob",), "wife") == (1, 0, 1)


def test_the_finders_gradient_matches_its_loss():
    knowledge = Knowledge([Triple("Tom", "wife", "Ann Roe"), Triple("Bob", "wife", "Sue")], Tokeniser())
    chance = np.random.default_rng(0)
    weights = chance.normal(0, 0.1, (1 << FEATURE_BITS, 3)), chance.normal(0, 0.1, (2, 3 + _KINDS))
    finder = Finder(["wife"], empty_frequencies(), *weights)
    batch = _Batch([harvest("Sue saw Tom wed Ann Roe today", "Tom")], finder, knowledge, counted=False)

    def loss(units, spans):
        odds = np.exp(batch.scores(units, spans))
        return -np.log(odds[batch.gold].sum() / (1 + odds.sum()))

    by_unit, by_span = batch.gradients(*weights)
    unit_step, span_step = chance.normal(0, 1e-6, by_unit.shape), chance.normal(0, 1e-6, by_span.shape)
    moved = weights[0].copy()
    moved[batch.columns] += unit_step
    expected = (by_unit * unit_step).sum() + (by_span * span_step).sum()
    assert loss(moved, weights[1] + span_step) - loss(*weights) == pytest.approx(expected, rel=1e-2)


def test_measures():
    def completion(subject, relation, text, *ranked):
        answers = [Answer(name, p, "", Snippet("", ""), (0, 0), (0, 0), {}) for name, p in ranked]
        return Completion(Harvest(Question(subject, relation), (), [Snippet(text, "")], []), answers)

    gold = [Triple("a", "son", "x"), Triple("a", "son", "y"), Triple("b", "son", "x"), Triple("c", "wife", "z")]
    completions = [
        completion("a", "son", "x", ("w", 0.9), ("x", 0.2)),
        completion("b", "son", "nothing"),
        completion("c", "wife", "z", ("z", 0.6)),
        completion("d", "wife", "z", ("z", 0.6)),
    ]
    assert scores(completions, gold) == pytest.approx((3, 0.625, 0.5625, 0.5, 2 / 3, 2 / 3, 0, 2 / 3))
