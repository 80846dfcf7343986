"""A small spam filter, taken through the eight stages of a project's life cycle."""

from dataclasses import dataclass

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks

_STAGES = (
    "Problem", "Collection", "Exploration", "Preprocessing",
    "Training", "Evaluation", "Deployment", "Monitoring",
)  # fmt: skip
_GOALS = {"Fewest mistakes": False, "Protect wanted mail": True}
_TEST_STRIDE = 3  # every third email is held out for the evaluation
_GRID_COLUMNS = 10


@dataclass(frozen=True, eq=False)
class _Emails:
    links: Array
    spam: np.ndarray

    @classmethod
    def from_classes(cls, links_by_class: dict[str, Array]) -> _Emails:
        links = np.r_[links_by_class["wanted"], links_by_class["spam"]]
        return cls(links, np.arange(len(links)) >= len(links_by_class["wanted"]))

    def select_rows(self, rows: np.ndarray) -> _Emails:
        return _Emails(self.links[rows], self.spam[rows])

    def count_flagged(self, threshold: float) -> tuple[int, int]:
        """Return the counts of true positives and false positives at `threshold`."""
        flagged = self.links >= threshold
        return int((flagged & self.spam).sum()), int((flagged & ~self.spam).sum())


def spam_project(
    ask: Controls, sources: dict[str, dict[str, Array]], live: dict[str, Array]
) -> Scene:
    """`live` and each of `sources` map "wanted" and "spam" to the link count of each email."""
    stage_number = ask.steps("stage", "Stage", len(_STAGES), first=1, pace=None)
    protect_ham = ask.choice("goal", "Goal (set at Problem)", _GOALS)
    collected = _Emails.from_classes(ask.choice("source", "Emails (set at Collection)", sources))
    stage = _STAGES[stage_number - 1]
    ask.disable(*["goal"] * (stage != "Problem"), *["source"] * (stage != "Collection"))

    is_test = np.arange(1, len(collected.links) + 1) % _TEST_STRIDE == 0
    training, live_emails = collected.select_rows(~is_test), _Emails.from_classes(live)
    search = mlcalc.fit_threshold(training.links[~training.spam], training.links[training.spam])
    threshold = float(search.cuts[search.false_positives.argmin()]) if protect_ham else search.best

    emails_by_stage = {
        "Evaluation": collected.select_rows(is_test),
        "Deployment": live_emails,
        "Monitoring": live_emails,
    }
    displayed = collected if stage == "Collection" else emails_by_stage.get(stage, training)
    true_positives, false_positives = displayed.count_flagged(threshold)
    is_scored = stage in ("Training", "Evaluation", "Monitoring")
    meets_goal = not false_positives and true_positives > displayed.spam.sum() / 2
    max_links = max(
        np.max(links)
        for links_by_class in (*sources.values(), live)
        for links in links_by_class.values()
    )
    return Scene(
        [
            _create_stage_panel(stage_number),
            _create_email_panel(stage, displayed, is_test, threshold, max_links),
        ],
        task=Task(
            "At Monitoring, catch most spam and block no wanted mail.",
            stage == "Monitoring" and meets_goal,
        ),
        readouts={
            "Spam caught": f"{true_positives} of {displayed.spam.sum()}" if is_scored else "–",
            "Wanted, but blocked": false_positives if is_scored else "–",
        },
        sentence=_describe_monitoring(false_positives, meets_goal=meets_goal)
        if stage == "Monitoring"
        else _describe_stage(
            stage, displayed, int(is_test.sum()), threshold, protect_ham=protect_ham
        ),
    )


def _describe_stage(
    stage: str, emails: _Emails, test_count: int, threshold: float, *, protect_ham: bool
) -> str:
    email_count, spam_count = len(emails.links), emails.spam.sum()
    true_positives, false_positives = emails.count_flagged(threshold)
    ham_count = email_count - spam_count
    correct_count = ham_count - false_positives + true_positives
    objective = "blocks the least wanted mail" if protect_ham else "makes the fewest mistakes"
    return {
        "Problem": f"Decide what success means. You are asking for the filter that {objective}.",
        "Collection": f"Choose where the emails come from. You gather {email_count} "
        f"with their labels, and lock {test_count} away for the evaluation.",
        "Exploration": f"You read the other {email_count}. Only {spam_count} are spam, "
        "and you notice that these are full of links.",
        "Preprocessing": "A model needs numbers, so each email becomes its count of links.",
        "Training": f"The algorithm tries each cut-off, and keeps the lowest that {objective}: "
        f"spam if it has at least {show(threshold)} links.",
        "Evaluation": f"You unlock the {email_count} unseen emails. The filter gets "
        f"{correct_count} right. Passing everything would get {ham_count}.",
        "Deployment": f"The filter goes to work, and stops {true_positives + false_positives} "
        f"of {email_count} new emails. These have no labels, "
        "so you cannot yet tell whether it is right.",
    }[stage]


def _describe_monitoring(false_positives: int, *, meets_goal: bool) -> str:
    if meets_goal:
        return "Users report few mistakes. Keep measuring, because the senders will change again."
    if false_positives:
        return (
            "A user has lost a wanted email. Your goal counted that as no worse than an advert. "
            "Go round again, from Problem."
        )
    return (
        "Users report a flood of spam. Senders now use fewer links than in your data: "
        "this is drift. Go round again, from Collection."
    )


def _create_stage_panel(stage_number: int) -> Panel:
    columns = np.array([0, 0.95, 1.92, 3])  # uneven, to fit the longer labels
    x, y = np.r_[columns, columns[::-1]], np.repeat([1, 0], len(columns))
    layers = [
        marks.arrows(x, y, np.roll(x, -1), np.roll(y, -1), gap=9, colour="muted", width=1.2),
        marks.points(x, y, hollow=True, colour="muted", size=5),
        marks.points(x[:stage_number], y[:stage_number], colour="green", size=5),
        marks.points(x[stage_number - 1], y[stage_number - 1], colour="green", size=8),
    ]
    for k, name in enumerate(_STAGES):
        side: marks.Side = "above" if y[k] else "below"
        y_offset = 0.1 if y[k] else -0.1
        layers += [marks.labels(x[k], y[k] + y_offset, name, side=side, size=11)]
    alt = f"The eight stages in a ring. You are at {_STAGES[stage_number - 1]}."
    return Panel(layers, x=Axis.blank(-0.5, 3.6), y=Axis.blank(-0.75, 1.75), alt=alt, height=100)


def _create_email_panel(
    stage: str, emails: _Emails, is_test: np.ndarray, threshold: float, max_links: float
) -> Panel:
    if stage == "Problem":
        return _create_error_types_panel()
    if stage == "Exploration":
        return _create_class_count_panel(emails)
    if stage == "Collection":
        row, column = np.divmod(np.arange(len(emails.links)), _GRID_COLUMNS)
        highlights = _create_highlight_mark(column[is_test], -row[is_test], "locked away")
        layers = [*_create_email_marks(column, -row, emails.spam), highlights]
        x_axis, y_axis = Axis.blank(-1, _GRID_COLUMNS), Axis.blank(-int(row.max()) - 1, 1)
        return Panel(
            layers, x=x_axis, y=y_axis, alt="A pile of wanted emails and spam.", height=140
        )

    x = emails.links
    y = np.array([(x[:k] == x[k]).sum() for k in range(len(x))])  # stack equal link counts
    unlabelled = [marks.points(x, y, colour="muted", shape="square", legend="new email")]
    layers = unlabelled if stage == "Deployment" else _create_email_marks(x, y, emails.spam)
    if stage != "Preprocessing":
        flagged_region = marks.boxes(
            threshold - 0.5, -np.inf, np.inf, np.inf, colour="muted", legend="stopped"
        )
        layers.insert(0, flagged_region)
        is_misclassified = (x >= threshold) != emails.spam
        if stage != "Deployment" and is_misclassified.any():
            layers += [_create_highlight_mark(x[is_misclassified], y[is_misclassified], "mistake")]
    x_axis, y_axis = Axis("Links in the email", -0.6, max_links + 0.6), Axis.blank(-0.7, 4.7)
    return Panel(
        layers, x=x_axis, y=y_axis, alt="Emails, stacked by their count of links.", height=140
    )


def _create_error_types_panel() -> Panel:
    left = np.array([0, 1.05])
    layers = [
        marks.boxes(left, 0, left + 1, 1, colour="muted"),
        marks.labels(left + 0.5, 0.85, ["Inbox", "Spam folder"], bold=True),
        *_create_email_marks(left + 0.5, np.full(2, 0.55), np.array([True, False])),
        marks.labels(left + 0.5, 0.25, ["An advert\ngets through", "A scholarship\noffer is lost"]),
    ]
    alt = "The two mistakes: an advert in the inbox, and a scholarship offer in the spam folder."
    return Panel(layers, x=Axis.blank(0, 2.05), y=Axis.blank(), alt=alt, height=140)


def _create_class_count_panel(emails: _Emails) -> Panel:
    ham_count, spam_count = (~emails.spam).sum(), emails.spam.sum()
    layers = [
        marks.bars(ham_count, at=1, across=True, legend="wanted"),
        marks.bars(spam_count, at=0, across=True, colour="orange", legend="spam"),
    ]
    x_axis, y_axis = Axis("Emails", 0, len(emails.spam)), Axis.categories(["spam", "wanted"])
    return Panel(layers, x=x_axis, y=y_axis, alt="A bar for the count of each class.", height=140)


def _create_email_marks(x: np.ndarray, y: np.ndarray, spam: np.ndarray) -> list[marks.Mark]:
    return [
        marks.points(x[~spam], y[~spam], legend="wanted"),
        marks.points(x[spam], y[spam], colour="orange", shape="triangle", legend="spam"),
    ]


def _create_highlight_mark(x: np.ndarray, y: np.ndarray, legend: str) -> marks.Mark:
    return marks.points(x, y, hollow=True, size=8.5, colour="ink", width=1, legend=legend)
