"""Cells whose output depends on the size of NumPy's default integer, or could be changed by it."""

_EXPRESSIONS = """\
np.array([60000, 100000]) ** 2
np.asarray((60000, 100000)) * 100000
np.array([[True, 70000]]) ** 2
np.array(70000) ** 2
np.arange(1, 21).prod()
np.arange(100000).sum()
np.arange(0, 10**10, 3 * 10**9)
np.sum([2**30] * 8)
np.sum(range(100000))
np.sum(a=[2**30] * 8)
np.prod([[60000, 100000]], axis=(0, 1))
np.prod([[60000, 100000]], (0, 1))
np.prod(np.ones((300, 300, 1)).shape) ** 2
np.cumprod([100000] * 3)
np.cumsum([2**30] * 3)
np.multiply.reduce(range(1, 21))
np.add.reduceat(np.array([2**30] * 4), np.array([0, 3]))
np.power(10, 12), np.square(70000), np.left_shift(1, 40), np.dot(70000, 70000)
np.dot([70000, 1], [70000, 1])
np.outer([70000], [70000, 2])
np.convolve([70000, 1], [70000, 1])
np.polyval([1, 0, 0], 100000)
np.poly1d([1, 0, 0])(100000)
np.vander([100000], 3)
np.trapezoid([2 * 10**9, 2 * 10**9])
np.linalg.matrix_power([[1, 1], [1, 0]], 70)
np.concatenate([[70000], [1, 2]]) ** 2
np.hstack((70000, np.ones(1, int))) ** 2
np.array([3e9, 1.5]).astype(int)
np.array([3e9]).astype("int")
np.array([3e9]).astype(np.int_)
np.array(["70000"]).astype(int) ** 2
np.array([3e9], dtype=int), np.array([3e9], int), np.array([3e9], np.intp)
np.ones(2, dtype=int) * 10**10
np.full(2, 70000) ** 2
np.full_like([1], 10**10)
np.eye(2, dtype=int) << 40
np.linspace(0, 1e10, 3, dtype=int)
np.fromiter((n * 10**9 for n in range(4)), int)
np.fromfunction(lambda i: (i + 70000) ** 2, (2,), dtype=int)
np.loadtxt(["3000000000 1"], dtype=int)
np.vectorize(lambda n: n * n)([1, 70000])
np.r_[70000, 1:3] ** 2, np.mgrid[70000:70002] ** 2, np.indices((2,)) * 10**10
np.random.randint(50000, 100000, 3) ** 2
np.random.randint(10**10), np.random.randint(5)
np.random.choice([60000, 70000], 3) ** 2
np.random.permutation(4) * 10**10, np.random.binomial(10**5, 0.5, 2) ** 3
np.random.default_rng(1).integers(10**5, size=2) ** 3, np.random.default_rng(1).choice(9, 2) << 40
mask * 100000 * 100000, 10**10 * mask, mask * [10**5] * 10**5
np.where(mask, 70000, 1) ** 2, np.where(mask, 10**10, 0)
mask.sum() ** 40, sum(mask) ** 40, np.count_nonzero(mask) ** 40
pow(sum(mask), 40), np.array([3e9]).astype("l")
mask.argsort() << 40, mask.nonzero()[0] << 40, mask.argmin() << 40
np.unique([5, 5], return_counts=True)[1] ** 40, np.unique_counts([5, 5]).counts ** 40
np.bincount(np.array([1, 1])) ** 40, np.histogram([1, 1], 1)[0] ** 40
np.repeat([70000], np.array([2])) ** 2
np.full(5, 200, np.uint8).prod(), np.prod(np.full(5, 100, np.int8))
np.full(4, 2**30, np.int32).sum(), np.full(4, 2**30, "int32").cumsum()
np.array([70000], np.int32) ** 2, np.array([70000]).astype("int32") ** 2
np.array([100], np.int8) * 2, np.add(np.array([100], np.int8), 100)
np.array([70000], np.int32) * [70000], [70000] * np.array([70000], np.int32)
np.where(mask, np.ones(3, np.int8), 0), np.clip(np.ones(2, np.uint8), 0, 5)
np.arange(2).dtype, np.arange(2).nbytes, np.arange(2)[1], np.iinfo(int).max, np.dtype(int)
np.arange(2).dtype == int, np.issubdtype(np.arange(2).dtype, int), type(np.arange(2)[0])
isinstance(np.arange(2)[0], np.int_), np.arange(2).dtype == "int64"
list(map(np.prod, [[70000, 70000]])), functools.reduce(np.multiply, range(1, 21))
np.array([2**62]) * 4, np.array([10**30])
np.array("int"), np.array(["int", "long"]) == "int", np.char.upper("long")
np.zeros((1, 2)), np.arange(4).reshape((2, 2)).transpose((1, 0)), np.tile([1], (1, 2))
np.split(np.arange(4), [1, 3]), np.pad([1], (1, 2)), np.round(2.567, 1), np.round(1234, -2)
np.block([[1, 2], [3, 4]]), np.array([1, 2], dtype=object), np.array([1, 2.5]), np.shape([[1]])
np.array([(1, 2)], dtype=[("a", int), ("b", float)])["a"] * 10**10
np.apply_along_axis(np.prod, 1, [[70000, 70000]]), np.diff([1, 4], prepend=0)
np.select([mask], [70000], 1) ** 2, np.sort([70000, 1]) ** 2, np.max([70000]) ** 2
np.full(2, 1, dtype="int8"), np.array([1], "float32"), np.percentile([1, 2, 3], [25, 50])
[1, 2] * np.int64(2), np.int64(2) * [1, 2], "%d" % np.int64(3), (1,) + (2,)
mlcalc.confusion_from_labels(np.array([1, 0]), np.array([1, 1])).f1.__round__(3)
"""
_STATEMENTS = [
    "total = 0\nfor flag in mask:\n    total += flag\ntotal **= 40\ntotal",
    "counts = {'a': 0}\ncounts['a'] += mask[0]\ncounts['a'] <<= 40\ncounts",
    "a = np.zeros(2, dtype=int)\nb = a\na += 10**10\na[0] += 1\na[1:] *= 2\nb",
    "a = np.array([1, 2])\na[0] = 10**10\nnp.add.at(a, [1, 1], 2**31)\nnp.put(a, [0], [7])\na",
    "from numpy import array, int32, int_\narray([3e9], int_), array([70000], int32) ** 2",
    "items = [1, 2, 3]\nnp.random.shuffle(items)\nalias = items\nitems += np.arange(1).tolist()\nalias",
    "class A:\n    __n = 2\n    def f(self):\n        self.__n *= 3\n        return self.__n\n"
    "class B(A):\n    def f(self):\n        return super().f() + len(locals())\nB().f()",
    "match 1 + 2j:\n    case 1 + 2j if 1 + 1:\n        print(f'{2 * 3 = }')",
    "def f():\n    n = 1\n    def g():\n        nonlocal n\n        n += 1\n    g()\n    return n\nf()",
    "try:\n    np.array([300], dtype=np.int8)\nexcept OverflowError:\n    print('refused')",
    "np.arange(2000)",
]
PRELUDE = "import functools\nimport numpy as np\nnp.random.seed(0)\nmask = np.array([True, False, True])\n"
INTEGER_CASES = [*_EXPRESSIONS.splitlines(), *_STATEMENTS]
