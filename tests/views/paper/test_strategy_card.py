import pytest

from boardgames.catalogue import GAMES
from boardgames.language import speaking
from boardgames.views.paper.job import Job
from boardgames.views.strategy.card import StrategyCard
from tests.views.paper import pdf

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("paper", "language"), [("a4", "en"), ("letter", "ko")])
def test_all_of_it_is_on_one_page(game, paper, language):
    (page,) = pdf.pages_of(Job(StrategyCard(game), paper, language, ink_saving=True))
    course, printed = GAMES[game].course(), pdf.text_of(page)
    texts = [
        course.note,
        *course.steps,
        *(text for rule in course.rules for text in (rule.title, rule.advice)),
    ]
    with speaking(language):
        assert [str(text) for text in texts if pdf.squeezed(str(text)) not in printed] == []
