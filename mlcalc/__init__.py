"""The mathematics of a first course in machine learning. Every result can show its working.

Importing the package needs only NumPy, so it also runs in the browser.
"""

from mlcalc.classification import *
from mlcalc.clustering import *
from mlcalc.components import *
from mlcalc.data import *
from mlcalc.display import NotDefined as NotDefined
from mlcalc.errors import InputError as InputError
from mlcalc.errors import OutOfRangeError as OutOfRangeError
from mlcalc.errors import UnitError as UnitError
from mlcalc.evaluation import *
from mlcalc.networks import *
from mlcalc.optimise import descend as descend
from mlcalc.preprocessing import *
from mlcalc.range_check import unchecked as unchecked
from mlcalc.regression import *
from mlcalc.support_vectors import *
from mlcalc.threshold_search import fit_threshold as fit_threshold
from mlcalc.toolkit import *
from mlcalc.training_data import examples as examples
from mlcalc.units import quantity as quantity

# isort: split
from mlcalc.array_formulas import *  # replaces the forms that convert no arguments
