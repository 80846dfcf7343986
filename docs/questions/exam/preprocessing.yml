- id: exam-kinds-in-a-race
  section: kinds-of-data
  marks: 2
  prompt: A table describes the boats in a race. Match each column with its kind of data.
  pairs:
    - {text: The postcode of the boat's village, match: nominal, why: 'It names a place, although it is written in digits.'}
    - {text: 'Its place: first, second, third and so on', match: ordinal, why: 'The places have an order, but the gaps between boats differ.'}
    - {text: The water's temperature in degrees Celsius, match: interval, why: 'The steps are equal, but zero does not mean "no heat".'}
    - {text: The time that it took in seconds, match: ratio, why: 'Zero means no time, so one boat can take twice as long as another.'}

- id: exam-fill-a-test-gap
  section: why-preprocess
  prompt: You impute with the median. Which median should fill a gap in a **test** row?
  options:
    - text: The median of the training rows.
      right: true
      why: Every step is fitted on the training rows, and applied unchanged to the others.
    - text: The median of the other test rows.
      why: Nothing is fitted on the test rows. In real use, new rows may come one at a time.
    - text: The median of all the rows together.
      why: The test rows would then help to set a value that training uses. That is leakage.
    - text: The median of the rows with the same target.
      why: The target of a test row is what the model must predict. It cannot be used as an input.

- id: exam-variance-after-filling
  section: missing-values
  marks: 3
  vary:
    known: integers(4, 20, n=4, distinct=true)
  let:
    filled: mlcalc.impute(known + [none], "mean")
    r: mlcalc.spread(filled.values)
  require: filled.fill % 1 == 0
  prompt: >-
    A column has five rows. Four hold {{ known }}, and one is a gap. Fill the gap with the mean. Then
    find the variance of the filled column, dividing by $n$.
  key: r.variance
  digits: 1
  mistakes:
    - {value: mlcalc.spread(known).variance, why: 'You divided by four. The filled column has five values, so its variance is smaller.'}
    - {value: 'mlcalc.spread(known + [0]).variance', why: You filled the gap with zero. Use the mean of the other values.}
    - {value: r.std, why: That is the standard deviation. The variance is its square.}
  solution: |
    The four values have a mean of {{ filled.fill }}. Filling the gap with it leaves the mean as it was.

    {{ table(r) }}

    {{ working(r.working()[1:2]) }}

- id: exam-lower-fence-of-nine
  section: outliers
  marks: 3
  vary:
    values: integers(50, 90, n=9, distinct=true)
  let:
    r: mlcalc.iqr_outliers(values)
  require: r.iqr % 1 == 0
  prompt: >-
    Nine students scored {{ values }}. Find the **lower** fence of the IQR rule, with a multiplier of
    {{ r.multiplier }}. Use the medians of the halves, and leave the middle value out of both halves.
  key: r.lower_fence
  mistakes:
    - {value: 'mlcalc.iqr_outliers(values, "hinges").lower_fence', why: You put the middle value in both halves. Leave it out.}
    - {value: r.q1, why: That is $Q_1$. The fence lies below it.}
    - {value: r.q1 - r.iqr, why: 'Multiply the IQR by {{ r.multiplier }} before you subtract it.'}
    - {value: r.upper_fence, why: That is the upper fence.}
  solution: '{{ working(r.working()[:4]) }}'

- id: exam-rule-for-a-short-list
  section: outliers
  prompt: Eight house prices include one that is a thousand times the rest. Which rule flags it, using only these eight and the usual limits?
  options:
    - text: The IQR rule, but not the z-score rule.
      right: true
      why: The wild price stretches the standard deviation, but it is not used in either quartile.
    - text: The z-score rule, but not the IQR rule.
      why: With ten values or fewer, no z-score can pass the limit.
    - text: Both the z-score rule and the IQR rule.
      why: The wild price stretches the standard deviation so much that its own z-score stays small.
    - text: Neither the z-score rule nor the IQR rule.
      why: The quartiles come from the ordinary prices, so the wild one lies far beyond the fence.

- id: exam-rows-that-smote-makes
  section: imbalance
  marks: 2
  vary:
    honest: integers(600, 1900, step=100)
    frauds: integers(20, 90, step=10)
    held: choice([0.1, 0.2, 0.3])
  let:
    common: (honest * (1 - held)) | round | int
    rare: (frauds * (1 - held)) | round | int
  prompt: >-
    A file has {{ honest }} honest payments and {{ frauds }} frauds. You keep {{ held | percent }} of each class
    for testing. You then use SMOTE, in the proper way, to make the classes equal. How many new rows does it make?
  key: common - rare
  mistakes:
    - {value: honest - frauds, why: You balanced the whole file. Only the training rows are resampled.}
    - {value: common, why: 'That is the size of each class afterwards. Some of those frauds are real, not new.'}
    - {value: 2 * common, why: 'That is the number of training rows afterwards, old and new together.'}
  solution: >-
    The training rows hold {{ common }} honest payments and {{ rare }} frauds. SMOTE makes up the
    difference: ${{ common }} - {{ rare }} = {{ common - rare }}$.

- id: exam-fit-and-standardise
  section: scaling
  marks: 3
  vary:
    pattern: choice([[-5, -3, -1, 3, 6], [-6, -3, 1, 3, 5], [-7, -1, 1, 2, 5], [-5, -2, -1, 1, 7]])
    offsets: sample(pattern, 5)
    mean: integers(24, 32)
    test: integers(16, 41, n=2, distinct=true)
  let:
    train: mlcalc.spread(offsets).values + mean
    r: mlcalc.standardise(train)
    new: test | max
  require: r.transform(new) | abs > 0.6 and new not in train | list
  prompt: >-
    Seven days are split at random. The training days had temperatures of {{ train }}, and the test days had
    {{ test }}. You standardise the column. What does the **warmer test day** become? Divide the variance by $n$.
  key: r.transform(new)
  digits: 2
  mistakes:
    - {value: (new - mean) / r.std ** 2, why: You divided by the variance. Take its square root first.}
    - {value: '(new - mean) / mlcalc.spread(train, sample=true).std', why: You divided by $n - 1$ in the variance.}
    - {value: 'mlcalc.standardise(train | list + test).transform(new)', why: You used all seven days. Fit the scaler on the training days only.}
    - {value: mlcalc.standardise(test).transform(new), why: You fitted the scaler on the test days. Use the training days.}
  solution: '{{ working(r, new) }}'

- id: exam-undo-min-max
  section: scaling
  marks: 2
  vary:
    rents: integers(120, 600, n=4, step=20, distinct=true)
    scaled: choice([0.15, 0.25, 0.35, 0.6, 0.75, 0.8])
  let:
    r: mlcalc.min_max(rents)
  prompt: Min-max scaling is fitted on the rents {{ rents }}. A new flat's rent is scaled to {{ scaled }}. What was its rent before scaling?
  key: r.inverse_transform(scaled) | round(6)
  mistakes:
    - {value: scaled * (r.max - r.min), why: That is the distance above the smallest rent. Add the smallest rent.}
    - {value: scaled * r.max, why: 'The scale starts at the smallest rent, not at zero.'}
    - {value: r.min + scaled * r.max, why: 'Multiply by the range, not by the largest rent.'}
  solution: |
    The range is ${{ r.max }} - {{ r.min }} = {{ r.max - r.min }}$. Undo the division, and then the subtraction.

    $${{ r.min }} + {{ scaled }} \times {{ r.max - r.min }} = {{ r.inverse_transform(scaled) }}$$

- id: exam-codes-for-fruit
  section: encoding
  prompt: A student codes banana as 0, durian as 1 and mango as 2, and fits a linear model. What has the model been forced to assume?
  options:
    - text: Durian's effect is half way between the other two.
      right: true
      why: One weight multiplies the code, so the codes impose an order and equal steps. Use one-hot columns.
    - text: Mango is the most common fruit in the training rows.
      why: A code says nothing about how often its category appears.
    - text: All three kinds of fruit must have the same effect.
      why: The effects can differ, but only in equal steps along the codes.
    - text: Nothing, since the codes are only names for the fruit.
      why: The model multiplies the code by a weight, so it treats the code as an amount.

- id: exam-pearson-from-rows
  section: correlation
  marks: 4
  vary:
    x: choice([[1, 2, 3, 4, 5], [2, 3, 5, 7, 8], [1, 3, 4, 5, 7], [2, 4, 6, 8, 10]])
    y: integers(2, 12, n=5, distinct=true)
  let:
    r: mlcalc.pearson(x, y)
    xx: r.sums_of_squares[0]
    yy: r.sums_of_squares[1]
  require: r.y_mean % 1 == 0 and 0.3 < r.r | abs < 0.99
  prompt: |
    Five fields got $x$ bags of fertiliser, and gave $y$ sacks of rice. Find Pearson's $r$.

    {{ table(r, columns=["x", "y"]) }}
  key: r.r
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: r.sum_of_products / (xx * yy), why: Take the square root of the bottom before you divide.}
    - {value: r.sum_of_products / (xx + yy) ** 0.5, why: Multiply the two sums of squares. Do not add them.}
    - {value: -r.r, why: Check the signs of the products. Minus times minus is plus.}
  solution: |
    {{ table(r, columns=["dx", "dy", "product", "dx2", "dy2"]) }}

    {{ working(r) }}
