"""A calculator's page as a saved scenario opens it."""

from urllib.parse import urlencode

from django.utils.functional import cached_property

from calculators.core.inputs import Display, Inputs
from calculators.core.links import write_query
from calculators.core.page import CalculatorPage
from calculators.ranges.questions import judge_answer
from calculators.ranges.verdicts import Verdict

from .models import Scenario
from .sharing import Sharing


class ScenarioPage(CalculatorPage):
    """It keeps its own address, and so its title and note, whatever the reader taps or changes."""

    banner = "scenarios/banner.html"

    def __init__(self, scenario: Scenario, sharing: Sharing, answer: str) -> None:
        super().__init__(scenario.calculator)
        self.scenario = scenario
        self.sharing = sharing
        self.answer = answer if scenario.asks else ""
        self.saved = scenario.opened()

    @property
    def path(self) -> str:
        return self.scenario.get_absolute_url()

    def defaults(self) -> tuple[Inputs, Display]:
        return self.saved

    @cached_property
    def is_edited(self) -> bool:
        """The form may spell the saved inputs in another way that means the same, as it does a list of zeros."""
        saved_inputs, _display = self.saved
        if self.inputs is None:
            return True
        if self.inputs == saved_inputs:
            return False
        form = self.calculator.form
        unedited = form.bound_to(form.initial_from(*self.saved)).cleaned()
        return unedited is None or bool(self.inputs != unedited[0])

    @property
    def url(self) -> str:
        if self.is_edited or self.form.has_errors():
            query = self.query
        else:
            query = write_query({name: value for name, value in self.display if value != dict(self.saved[1])[name]})
        return "?".join(filter(None, (self.path, query)))

    @property
    def action(self) -> str:
        """With the answer, since the page may stay open for longer than its cookie lasts."""
        return f"{self.path}?{urlencode({'answer': self.answer} if self.answer else {})}"

    def verdict(self) -> Verdict | None:
        if not self.answer or self.is_edited or self.report is None:
            return None
        return judge_answer(*self.saved, self.answer)
