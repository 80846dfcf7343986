import numpy as np
import pytest

import mlcalc
from mlcalc import Column, Dataset, quantity


@pytest.fixture
def model():
    return mlcalc.fit_line([1, 2], [300, 500], x_unit="ksqft", y_unit="kUSD")


@pytest.mark.parametrize("size", ["1200 sqft", "1,200 sq ft", "1.2 ksqft", "111.483648 m²"])
def test_prediction_is_independent_of_the_input_unit(model, size):
    assert model.predict(quantity(size)).to("USD").magnitude == pytest.approx(340_000)
    closed_form = model.slope * quantity(size) + model.bias
    assert closed_form.to("USD").magnitude == pytest.approx(340_000)


@pytest.mark.parametrize("size", [1200, 1.2, [1.2], "1200 sqft", quantity("$5"), quantity("3 m")])
def test_model_with_units_rejects_missing_or_incompatible_units(model, size):
    with pytest.raises(mlcalc.UnitError):
        model.predict(size)


@pytest.mark.parametrize(
    "text",
    ["1 200 ft²", "111,5 m²", "0,500 m", "1200", "sqft", "3 parsecs", "$3 kg", "1 m 2 cm", "nan m"],
)
def test_ambiguous_quantity_text_raises(text):
    with pytest.raises(mlcalc.UnitError):
        quantity(text)


@pytest.mark.parametrize(
    ("text", "dollars"), [("$300k", 3e5), ("$1.5 million", 1.5e6), ("−$5", -5)]
)
def test_currency_quantities_are_parsed(text, dollars):
    assert quantity(text).to("USD").magnitude == pytest.approx(dollars)


@pytest.mark.parametrize(
    ("training", "value", "is_out_of_range"),
    [
        ([1, 2], 22, False),
        ([1, 2], 22.1, True),
        ([1, 2], -19.1, True),
        ([1000, 2000], 20, False),
        ([1000, 2000], 1.2, True),
        ([-2000, -1000], -1.2, True),
        ([1000, 1001], 0, False),
        ([0, 2000], 0.001, False),
    ],
)
def test_range_check_limits(training, value, is_out_of_range):
    model = mlcalc.fit_line(training, [3, 5])
    for ask in (model.predict, model.ends, mlcalc.fit_polynomial(training, [3, 5], 1).predict):
        if is_out_of_range:
            with pytest.raises(mlcalc.OutOfRangeError):
                ask(value)
        else:
            assert np.isfinite(ask(value)).all()


def test_compatible_unit_is_still_range_checked(model):
    with pytest.raises(mlcalc.OutOfRangeError):
        model.predict(quantity("1200 ksqft"))


def test_unchecked_bypasses_unit_and_range_checks(model):
    assert model.predict(mlcalc.unchecked(1200)).magnitude == pytest.approx(240_100)


def test_model_of_a_data_set_takes_features_by_name_and_checks_each():
    size = Column("size", np.array([1000.0, 2000, 1500, 1200]), "sqft")
    rooms = Column("rooms", np.array([2, 3, 4, 2]))
    price = Column("price", 100 * size.values + 5 * rooms.values, "USD")
    homes = Dataset([size, rooms, price])
    model = mlcalc.least_squares(homes["size", "rooms"], homes.price)
    assert model.predict(rooms=3, size=quantity("1.1 ksqft")).magnitude == pytest.approx(110_015)
    assert model.predict(homes).magnitude == pytest.approx(price.values)
    for wrong in ({"size": 1100, "rooms": 3}, {"size": size[0], "rooms": 300}, {"size": size[0]}):
        with pytest.raises(mlcalc.InputError):
            model.predict(**wrong)
    with pytest.raises(mlcalc.InputError, match="by name"):
        model.predict([size[0], 3])
