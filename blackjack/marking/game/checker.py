"""Running the six steps on a student's program, and explaining each failure."""

import ast
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from blackjack.marking import syntax
from blackjack.marking.advice import PLACEHOLDER, MisuseError
from blackjack.marking.game.cases import Case
from blackjack.marking.game.loading import CheckedProgram
from blackjack.marking.game.parts import MissingMember, Parts, WrongAnswer
from blackjack.marking.game.steps import STEPS, GameCases
from blackjack.marking.program import Fault

# After a slip in an earlier step, a step can pass only if this many of its cases are unaffected.
_FEWEST_CASES = 10


class StepResult(NamedTuple):
    name: str
    fault: Fault | None = None  # None if the step passes
    printed: str = ""  # by the student's code, in the case that failed
    is_started: bool = True


class _Failure(NamedTuple):
    case: Case
    error: BaseException
    label: str
    printed: str


class Checker:
    def __init__(self, program: CheckedProgram, cases: GameCases) -> None:
        self._program = program
        self._cases = cases.by_step
        self._parts = Parts(program, cases.rules)
        self._failed_steps: set[str] = set()
        self._holds: dict[Case, bool] = {}  # a cache, for the cases that later ones rely on
        self._definitions: dict[str, tuple[str, syntax.Definition]] = {}  # each with its file
        self.top_level_fault: Fault | None = None  # it costs no step by itself

    def check(self) -> Iterator[StepResult]:
        """Check each step in turn. This raises if the file has nothing that can be checked."""
        self._load()
        for name in STEPS:
            result = self._check_step(name)
            if result.fault:
                self._failed_steps.add(name)
            yield result

    def _load(self) -> None:
        program = self._program
        program.load()
        for path, file in reversed(program.files.items()):
            for name, definition in syntax.definitions(file.statements).items():
                self._definitions[name] = (path, definition)
        if program.first_error:
            if not any(program.find(it) or it in program.errors_by_name for it in STEPS.values()):
                raise program.first_error
            self.top_level_fault = self._explain_error(program.first_error)

    def _check_step(self, name: str) -> StepResult:
        """A failure is excused if an earlier step also goes wrong on the same cards.

        The step then passes on its other cases, provided that there are enough of them.
        """
        self._parts.reload()
        if self._program.find(STEPS[name]) is None:
            return self._missing(name)

        excused = None  # the first failure that an earlier slip accounts for
        for case in self._cases[name]:
            if excused and self._earlier_slip(case):
                continue  # whether it fails or not, it would change nothing
            failure = self._try(case)
            if failure and not self._earlier_slip(case):
                return StepResult(name, self._explain(failure), failure.printed)
            excused = excused or failure

        if excused and not self._has_enough_unaffected(name):
            slip = self._earlier_slip(excused.case)
            context = f"This depends on the {slip} step, so correct that first."
            return StepResult(
                name, self._describe(excused)._replace(context=context), excused.printed
            )
        return StepResult(name)

    def _try(self, case: Case) -> _Failure | None:
        try:
            case.check(self._parts)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._program.explain(error)  # which frees the memory of the calls that failed
            self._program.console.flush()
            return _Failure(case, error, self._parts.label, self._parts.screen.getvalue())
        return None

    def _earlier_slip(self, case: Case) -> str | None:
        """The earlier step that goes wrong on this case's cards, if there is one."""
        for earlier in case.relies_on():
            if earlier.step in self._failed_steps:
                if earlier not in self._holds:
                    self._holds[earlier] = self._try(earlier) is None
                if not self._holds[earlier]:
                    return earlier.step
        return None

    def _has_enough_unaffected(self, name: str) -> bool:
        main_cases = (case for case in self._cases[name] if case.is_main_case)
        unaffected = (case for case in main_cases if not self._earlier_slip(case))
        return len(list(islice(unaffected, _FEWEST_CASES))) == _FEWEST_CASES

    def _missing(self, name: str) -> StepResult:
        wanted = STEPS[name]
        program = self._program
        if error := program.errors_by_name.get(wanted):
            return StepResult(name, self._explain_error(error))
        missing = f"The code has no {'class' if wanted.istitle() else 'def'} {wanted}"
        for other, (path, definition) in self._definitions.items():
            if other != wanted and other.lower() == wanted.lower():
                message = f"{missing}, but it has {other}."
            elif other.endswith(f".{wanted}") and not _is_method(definition):
                message = f"{wanted} is inside {other.split('.')[0]}. Move it to the left edge."
            else:
                continue
            return StepResult(name, program.fault_at(path, definition.lineno, message=message))
        return StepResult(name, Fault(f"{missing} yet."), is_started=False)

    def _explain(self, failure: _Failure) -> Fault:
        """Name the cause where it can be found. Otherwise, describe what went wrong."""
        fault = self._describe(failure)
        step = failure.case.step
        if step == "card" and (difference := self._parts.follow_their_cards()):
            return Fault(difference)
        if slip := self._slip_in_the_code(step):
            if slip.lines == fault.lines[:1]:
                return slip  # Python's error on that line would only say the same again
            symptom = fault._replace(context="")
            return slip._replace(context=str(symptom))
        if habit := failure.case.diagnose(self._parts):
            return fault._replace(context=habit)
        return fault

    def _describe(self, failure: _Failure) -> Fault:
        if isinstance(failure.error, WrongAnswer):
            return Fault(f"{failure.label}: {failure.error}", context=failure.error.hint)
        fault = self._explain_error(failure.error)
        if isinstance(failure.error, MissingMember):
            return fault
        return fault._replace(context=f"The case was: {failure.label}.")

    def _explain_error(self, error: BaseException) -> Fault:
        program = self._program
        if isinstance(error, NameError) and error.name in program.errors_by_name:
            error = program.errors_by_name[error.name]  # the real cause, at the top level
        fault = program.explain(error)
        if fault.lines or not isinstance(error, MisuseError | TypeError):
            return fault
        # The call failed before any of the student's lines ran, so point at what it names.
        for word in re.findall(r"[\w.]+", str(error)):
            if word in self._definitions:
                path, definition = self._definitions[word]
                return program.fault_at(path, definition.lineno, message=fault.message)
        return fault

    def _slip_in_the_code(self, step: str) -> Fault | None:
        """A `...` or a method with no brackets. Python accepts both, and fails on another line."""
        if STEPS[step] not in self._definitions:
            return None
        path, definition = self._definitions[STEPS[step]]
        if lines := syntax.placeholders(definition):
            return self._program.fault_at(path, lines[0], message=PLACEHOLDER)
        methods = syntax.method_names(file.tree for file in self._program.files.values())
        for use in syntax.uncalled_methods(definition, methods):
            written = ast.unparse(use)
            message = f"{written} is a method, so call it with brackets: {written}()."
            return self._program.fault_at(path, use.lineno, message=message)
        return None


def _is_method(definition: syntax.Definition) -> bool:
    if isinstance(definition, ast.ClassDef):
        return False
    return [argument.arg for argument in definition.args.args[:1]] == ["self"]
