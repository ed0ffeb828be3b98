"""What a scenario demands of a report."""

from collections.abc import Iterator

from lab.common import Json, LabError
from lab.scenario import Cause


def with_effects(finding: Json) -> Iterator[Json]:
    yield finding
    for effect in finding["effects"]:
        yield from with_effects(effect)


def problems(report: Json) -> list[Json]:
    return [root for root in report["findings"] if any(f["severity"] != "info" for f in with_effects(root))]


def outline(report: Json) -> str:
    lines = [f"\n  {f['severity']} {f['rule']}: {f['summary']}" for f in report["findings"]]
    return "".join(lines) or " nothing"


def is_cause(finding: Json, cause: Cause) -> bool:
    words = " ".join([finding["summary"], *(cited["excerpt"] for cited in finding["evidence"])])
    subjects = [f"{subject['kind']} {subject['name']}" for subject in finding["subjects"]]
    return finding["rule"] == cause.rule and cause.subject in subjects and cause.says in words


def expect_only(report: Json, causes: list[Cause]) -> None:
    """No problem is reported but these. With no causes, the report is quiet."""
    if any(not any(is_cause(problem, cause) for cause in causes) for problem in problems(report)):
        raise LabError(f"Expected no problem{f' but {causes}' if causes else ''}. Reported:{outline(report)}")


def expect_problem(report: Json, cause: Cause) -> Json:
    for problem in problems(report):
        if is_cause(problem, cause):
            return problem
    raise LabError(f"Expected the problem {cause}. Reported:{outline(report)}")
