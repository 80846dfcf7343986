"""The result of a data audit."""

from collections.abc import Mapping
from dataclasses import dataclass

from mlcalc.data.findings import (
    Correlation,
    Findings,
    MissingCount,
    Outliers,
    Scale,
    SentinelCount,
    Text,
)
from mlcalc.display import Field, Table


@dataclass(frozen=True, eq=False)
class Audit:
    """The findings for a table.

    The outliers, scales and correlations exclude sentinel values, and include duplicate rows.
    """

    rows: int
    columns: tuple[str, ...]
    duplicates: int  # rows that repeat an earlier row
    incomplete_rows: int
    constant: tuple[str, ...]
    gaps: Findings[MissingCount]
    disguised: Findings[SentinelCount]
    outliers: Findings[Outliers]
    scales: Findings[Scale]
    text: Findings[Text]
    correlations: Findings[Correlation]
    notes: tuple[str, ...]

    @property
    def missing(self) -> Mapping[str, int]:
        """The number of missing values in every column."""
        return dict.fromkeys(self.columns, 0) | {
            finding.column: finding.count for finding in self.gaps
        }

    def table(self) -> Table:
        """Tabulate the count of each kind of finding."""
        counts = {
            "Rows": self.rows,
            "Columns": len(self.columns),
            "Duplicate rows": self.duplicates,
            "Rows with a gap": self.incomplete_rows,
            "Columns with gaps": len(self.gaps),
            "Columns with disguised gaps": len(self.disguised.columns),
            "Columns with outliers": len(self.outliers),
            "Constant columns": len(self.constant),
            "Text columns": len(self.text),
        }
        checks = Field("check", "Check", list(counts))
        return Table((checks, Field("count", "Count", list(counts.values()))))
