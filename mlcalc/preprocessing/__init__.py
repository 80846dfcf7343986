"""Data preprocessing: missing values, outliers, scaling, encoding and resampling."""

from mlcalc.preprocessing.correlation import Correlation, pearson
from mlcalc.preprocessing.correlation_matrix import CorrelationMatrix, correlation_matrix
from mlcalc.preprocessing.descriptive_statistics import Spread, spread
from mlcalc.preprocessing.distances import Nearest, nearest
from mlcalc.preprocessing.encoding import hash_encode, one_hot_encode, ordinal_encode
from mlcalc.preprocessing.imbalance import (
    ClassBalance,
    Resampled,
    class_balance,
    oversample,
    undersample,
)
from mlcalc.preprocessing.missing import Imputed, drop_missing, impute, recommend_missing_strategy
from mlcalc.preprocessing.normal_distribution import compute_normal_coverage, compute_normal_pdf
from mlcalc.preprocessing.outliers import IqrCheck, ZCheck, iqr_outliers, z_outliers
from mlcalc.preprocessing.quartiles import Quartiles, quartiles
from mlcalc.preprocessing.scaling import (
    MinMaxScaled,
    Scaler,
    Standardised,
    min_max,
    standardise,
    z_score,
)
from mlcalc.preprocessing.sentinels import SentinelValues, find_sentinel_values
from mlcalc.preprocessing.smote import Smote, smote, smote_point
from mlcalc.preprocessing.summaries import (
    ColumnSummaries,
    drop_duplicates,
    duplicate_rows,
    summarise_columns,
)

__all__ = [
    "ClassBalance",
    "ColumnSummaries",
    "Correlation",
    "CorrelationMatrix",
    "Imputed",
    "IqrCheck",
    "MinMaxScaled",
    "Nearest",
    "Quartiles",
    "Resampled",
    "Scaler",
    "SentinelValues",
    "Smote",
    "Spread",
    "Standardised",
    "ZCheck",
    "class_balance",
    "compute_normal_coverage",
    "compute_normal_pdf",
    "correlation_matrix",
    "drop_duplicates",
    "drop_missing",
    "duplicate_rows",
    "find_sentinel_values",
    "hash_encode",
    "impute",
    "iqr_outliers",
    "min_max",
    "nearest",
    "one_hot_encode",
    "ordinal_encode",
    "oversample",
    "pearson",
    "quartiles",
    "recommend_missing_strategy",
    "smote",
    "smote_point",
    "spread",
    "standardise",
    "summarise_columns",
    "undersample",
    "z_outliers",
    "z_score",
]  # fmt: skip
