import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="session")
def survey_csv(tmp_path_factory):
    """Write a CSV file of 10,000 generated rows and 8 columns.

    The last 24 rows repeat earlier ones. `region` and `stage` are constant. `length` has 30 missing
    values, `mass (g)` 20 and `comment` 2,836, and no row has more than one.
    """
    rng, row_count = np.random.default_rng(0), 9_976
    length = rng.normal(200, 14, row_count).round(1)
    frame = pd.DataFrame(
        {
            "id": np.arange(row_count),
            "region": "North",
            "stage": "Adult, 1 egg",
            "damage": rng.choice(["None", "Minor", "Substantial"], row_count),
            "length": length,
            "mass (g)": (20 * length + rng.normal(0, 150, row_count)).round(),
            "ratio": rng.normal(-26, 1, row_count).round(5),
            "comment": rng.choice(['Said "yes".', "Seen twice, at night"], row_count),
        }
    )
    frame.loc[100:129, "length"] = None
    frame.loc[200:219, "mass (g)"] = None
    frame.loc[1_000:3_835, "comment"] = None
    path = tmp_path_factory.mktemp("data") / "survey.csv"
    pd.concat([frame, frame[:24]]).to_csv(path, index=False, na_rep="NA")
    return path
