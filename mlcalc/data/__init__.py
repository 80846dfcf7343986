"""Read data sets from files, and audit them."""

from mlcalc.data.audit import audit
from mlcalc.data.reader import read_dataset
from mlcalc.data.report import Audit
from mlcalc.dataset import Column, Dataset

__all__ = ["Audit", "Column", "Dataset", "audit", "read_dataset"]
