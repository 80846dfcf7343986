"""Time each algorithm of mlcalc beside scikit-learn, or SciPy or pandas where it has none."""

import timeit
import warnings

import numpy as np
import pandas as pd
from imblearn import over_sampling, under_sampling
from scipy import cluster, special, stats
from sklearn import cluster as sk_cluster
from sklearn import (
    decomposition,
    feature_extraction,
    impute,
    linear_model,
    metrics,
    model_selection,
    multiclass,
    neighbors,
    neural_network,
    preprocessing,
    svm,
)

import mlcalc

SIZES = (100, 100_000)
STEPS = 50


def create_benchmarks(n):
    """Map each name to an mlcalc call and a reference call on the same `n` rows."""
    rng = np.random.default_rng(n)
    classes = np.arange(n) % 3
    X = rng.normal(size=(n, 5)) + 1.5 * classes[:, None]
    x, y = X[:, 0], X.sum(axis=1) + rng.normal(size=n)
    label, p = (classes == 2).astype(int), special.expit(y - 11)
    predicted, with_missing = (p > 0.5).astype(int), np.where(rng.random(n) < 0.1, np.nan, x)
    categories = [f"kind {k}" for k in rng.integers(0, 10, n)]
    column, frame = np.array(categories)[:, None], pd.DataFrame(X.round(1), columns=list("abcde"))
    line, logistic = linear_model.LinearRegression, linear_model.LogisticRegression
    sgd = {"max_iter": STEPS, "tol": None}
    m, pre = mlcalc, preprocessing
    return {
        "fit_line": (lambda: m.fit_line(x, y), lambda: line().fit(X[:, :1], y)),
        "least_squares": (lambda: m.least_squares(X, y), lambda: line().fit(X, y)),
        "fit_polynomial": (lambda: m.fit_polynomial(x, y, 5), lambda: line().fit(pre.PolynomialFeatures(5).fit_transform(X[:, :1]), y)),
        "ridge": (lambda: m.ridge(X, y, 1), lambda: linear_model.Ridge().fit(X, y)),
        "gradient_descent": (lambda: m.gradient_descent(X, y, rate=0.01, steps=STEPS), lambda: linear_model.SGDRegressor(**sgd).fit(X, y)),
        "standardise": (lambda: m.standardise(X), lambda: pre.scale(X)),
        "min_max": (lambda: m.min_max(X), lambda: pre.minmax_scale(X)),
        "impute": (lambda: m.impute(with_missing), lambda: impute.SimpleImputer().fit_transform(with_missing[:, None])),
        "iqr_outliers": (lambda: m.iqr_outliers(x).outliers, lambda: pre.robust_scale(x)),
        "z_outliers": (lambda: m.z_outliers(x).outliers, lambda: stats.zscore(x)),
        "one_hot_encode": (lambda: m.one_hot_encode(categories), lambda: pre.OneHotEncoder().fit_transform(column)),
        "ordinal_encode": (lambda: m.ordinal_encode(categories), lambda: pre.OrdinalEncoder().fit_transform(column)),
        "hash_encode": (lambda: m.hash_encode(categories, 8), lambda: feature_extraction.FeatureHasher(8, input_type="string").transform(column)),
        "pearson": (lambda: m.pearson(x, y).r, lambda: stats.pearsonr(x, y)),
        "correlation_matrix": (lambda: m.correlation_matrix(frame), frame.corr),
        "summarise_columns": (lambda: m.summarise_columns(frame), frame.describe),
        "duplicate_rows": (lambda: m.duplicate_rows(frame), frame.duplicated),
        "nearest": (lambda: m.nearest(X, categories), lambda: neighbors.NearestNeighbors(algorithm="brute").fit(X).kneighbors(X[:1])),
        "undersample": (lambda: m.undersample(X, label), lambda: under_sampling.RandomUnderSampler().fit_resample(X, label)),
        "oversample": (lambda: m.oversample(X, label), lambda: over_sampling.RandomOverSampler().fit_resample(X, label)),
        "smote": (lambda: m.smote(X, label), lambda: over_sampling.SMOTE().fit_resample(X, label)),
        "sigmoid": (lambda: m.sigmoid(x), lambda: special.expit(x)),
        "softmax_rows": (lambda: m.softmax_rows(X), lambda: special.softmax(X, axis=1)),
        "cross_entropy": (lambda: m.cross_entropy(label, p), lambda: metrics.log_loss(label, p)),
        "fit_logistic": (lambda: m.fit_logistic(X, label, regularization_strength=1), lambda: logistic().fit(X, label)),
        "logistic_descent": (lambda: m.logistic_descent(X, label, rate=0.1, steps=STEPS), lambda: linear_model.SGDClassifier("log_loss", **sgd).fit(X, label)),
        "fit_softmax": (lambda: m.fit_softmax(X, classes, regularization_strength=1), lambda: logistic().fit(X, classes)),
        "one_vs_rest": (lambda: m.one_vs_rest(X, classes, regularization_strength=1), lambda: multiclass.OneVsRestClassifier(logistic()).fit(X, classes)),
        "split_rows": (lambda: m.split_rows(n), lambda: model_selection.train_test_split(np.arange(n))),
        "cross_validate": (lambda: m.cross_validate(m.least_squares, X, y, m.k_fold(n, 5)), lambda: model_selection.cross_val_score(line(), X, y)),
        "regression_metrics": (lambda: m.regression_metrics(y, x).r2, lambda: metrics.r2_score(y, x)),
        "confusion_from_labels": (lambda: m.confusion_from_labels(label, predicted).f1, lambda: metrics.f1_score(label, predicted)),
        "threshold_sweep": (lambda: m.threshold_sweep(label, p).auc, lambda: metrics.roc_auc_score(label, p)),
        "train_network": (lambda: m.train_network(X, label, hidden=[8], rate=0.1, steps=STEPS), lambda: neural_network.MLPClassifier([8], solver="sgd", batch_size=n, max_iter=STEPS, n_iter_no_change=STEPS).fit(X, label)),
        "fit_svm": (lambda: m.fit_svm(X, label, kernel="rbf"), lambda: svm.SVC().fit(X, label)),
        "k_means": (lambda: m.k_means(X, 3, n_init=1), lambda: sk_cluster.KMeans(3, n_init=1, tol=0).fit(X)),
        "silhouette": (lambda: m.silhouette(X, classes), lambda: metrics.silhouette_score(X, classes)),
        "hierarchical": (lambda: m.hierarchical(X), lambda: cluster.hierarchy.linkage(X, "average")),
        "pca": (lambda: m.pca(X), lambda: decomposition.PCA().fit(X)),
    }  # fmt: skip


def measure_milliseconds(call):
    first_duration = timeit.timeit(call, number=1)
    return 1000 * min(
        [first_duration, *timeit.repeat(call, number=1, repeat=min(int(1 / first_duration), 7))]
    )


def measure():
    warnings.simplefilter("ignore")
    results = {}
    for n in SIZES:
        for name, (mlcalc_call, reference_call) in create_benchmarks(n).items():
            try:
                times = measure_milliseconds(mlcalc_call), measure_milliseconds(reference_call)
                result = {"ms": round(times[0], 3), "ratio": round(times[0] / times[1], 2)}
            except mlcalc.InputError as error:
                result = {"refused": str(error)}
            results.setdefault(name, {})[n] = result
            print(f"  {name}, {n:,} rows: {result}", flush=True)
    return {}, results
