"""Ten problems to classify by their type of learning."""

from dataclasses import dataclass

from mlcalc.display import Field, Table
from mlcalc.display.widgets import Controls, Scene, Task

_DEFINITIONS = {
    "Regression": "Regression learns from examples that are all labelled with an amount.",
    "Classification": "Classification learns from examples that are all labelled with a category.",
    "Unsupervised": "Unsupervised learning is given no answers and no rewards.",
    "Semi-supervised": "Semi-supervised learning uses labelled and unlabelled examples together.",
    "Reinforcement": "Reinforcement learning tries actions, and is given rewards.",
}


@dataclass(frozen=True)
class _Problem:
    description: str
    kind: str
    hint: str
    reason: str
    sample: dict[str, list[str | float | None]]  # synthetic rows of the training data


_PROBLEMS = (
    _Problem(
        "A farm has records of each season's rain, and of the tonnes of rice that it grew. "
        "It wants to predict the next harvest.",
        "Regression",
        hint="What is known about each past season?",
        reason="Every past season has its answer, and the answer is an amount.",
        sample={"Rain in mm": [900, 1400, 1150], "Tonnes": [21, 34, 29]},
    ),
    _Problem(
        "A music app knows what each listener plays. It wants to find groups of listeners, "
        "but has no idea which groups exist.",
        "Unsupervised",
        hint="Has anyone said which group a listener belongs to?",
        reason="No listener comes with a group. Finding the groups is clustering.",
        sample={"Pop songs": [52, 3, 47], "Rock songs": [4, 61, 9]},
    ),
    _Problem(
        "A bank has old loans, each marked as repaid or not. It wants to put new borrowers "
        "into a safe group and a risky group.",
        "Classification",
        hint="Ignore the word 'group'. What is known about each old loan?",
        reason="The groups are named in advance, and every old loan is labelled with one.",
        sample={"Income": [400, 950, 620], "Loan": [3000, 2000, 800], "Paid": ["no", "yes", "yes"]},
    ),
    _Problem(
        "A robot arm tries ways to pick up an egg. Nobody shows it how. It gets a point "
        "whenever the egg arrives unbroken.",
        "Reinforcement",
        hint="Is it told the right grip, or only how well its own grip went?",
        reason="It acts, and a reward says how well that went, but never what was right.",
        sample={"It tried": ["hard grip", "loose grip", "firm grip"], "Points": [0, 0, 1]},
    ),
    _Problem(
        "A library has scans of many old pages. An expert has named the language of a few. "
        "A model learns from all the scans.",
        "Semi-supervised",
        hint="How many pages have an answer, and how many does the model use?",
        reason="A few pages have labels, most have none, and it learns from both.",
        sample={"Scan": ["page A", "page B", "page C"], "Language": ["Pali", None, None]},
    ),
    _Problem(
        "A post office has photos of handwritten postcodes, each typed in by a clerk. "
        "It wants to read the number on a new letter.",
        "Classification",
        hint="Each photo has an answer. Is a postcode that is one off nearly right?",
        reason="The label looks like a number, but it names a place. A near miss is just wrong.",
        sample={"Photo": ["letter A", "letter B", "letter C"], "Postcode": [121, 171, 122]},
    ),
    _Problem(
        "A water company has meter readings from ordinary days, and none from leaks. "
        "It wants an alarm when a day looks strange.",
        "Unsupervised",
        hint="The alarm says yes or no, but are there examples of both to learn from?",
        reason="It can learn only what is usual, and flag the rest. That is anomaly detection.",
        sample={"Litres by day": [310, 295, 330], "Litres by night": [22, 18, 25]},
    ),
    _Problem(
        "A program studies recordings of a skilled pilot. From the wind, it learns to copy "
        "how much power the pilot gave a drone.",
        "Regression",
        hint="Does the program try anything itself? What comes with each recording?",
        reason="It tries nothing and gets no reward. Each moment has a label, which is an amount.",
        sample={"Wind speed": [2, 9, 5], "Pilot's power": [41, 68, 52]},
    ),
    _Problem(
        "A survey asked students forty questions. A teacher wants to squeeze each student's "
        "replies into two numbers, to draw them.",
        "Unsupervised",
        hint="The output is numbers, but does anyone know the right ones?",
        reason="Nobody knows the right two numbers. This is dimensionality reduction.",
        sample={"Sleep": [7, 5, 8], "Study": [3, 6, 2], "Sport": [1, 0, 2], "…": ["…"] * 3},
    ),
    _Problem(
        "A cooling system keeps trying new fan speeds. Each hour it is scored on how cool "
        "the room stayed, and at what cost.",
        "Reinforcement",
        hint="A speed is an amount, but does anyone supply the right speed?",
        reason="Its own actions make its data, and the score is a reward, not a right answer.",
        sample={"It tried": ["slow", "fast", "medium"], "Score": [2, 4, 9]},
    ),
)


def sort_the_problems(ask: Controls) -> Scene:
    problem_number = ask.steps(
        "problem", "Problem", len(_PROBLEMS), first=1, pace=None, resets=["kind", "peek"]
    )
    kind = ask.choice("kind", "Kind of learning", list(_DEFINITIONS), blank=True)
    show_sample = ask.toggle("peek", "Show me some training data")

    problem = _PROBLEMS[problem_number - 1]
    solved = kind == problem.kind
    if kind is None:
        sentence = "Ask what the learner is given while it trains. Then pick a kind."
    elif solved:
        sentence = f"**Right.** {problem.reason}"
    else:
        sentence = f"**Not this one.** {_DEFINITIONS[kind]} {problem.hint}"
    columns = tuple(Field(name, name, cells) for name, cells in problem.sample.items())
    return Scene(
        [problem.description],
        task=Task(
            "Give each problem its kind of learning.",
            solved,
            part=(problem_number - 1, len(_PROBLEMS)),
        ),
        sentence=sentence,
        details=[Table(columns, allows_missing=True)] if show_sample else [],
    )
