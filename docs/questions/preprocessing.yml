# Half-worked examples

- id: finish-the-median
  section: kinds-of-data
  inline: true
  vary:
    waits: integers(1, 30, n=6, distinct=true)
  let:
    r: mlcalc.spread(waits)
    ordered: waits | sort
  prompt: |
    Six customers waited {{ waits }} minutes. The first step, sorting, is done for you.

    {{ ordered }}

    Finish it: what is the median wait?
  key: r.median
  mistakes:
    - {value: r.mean, why: That is the mean. The median looks only at the middle of the sorted list.}
    - {value: '(waits[2] + waits[3]) / 2', why: You used the middle of the list before it was sorted.}
    - {value: 'ordered[2]', why: An even count has two middle values. Go half way between them.}
    - {value: 'ordered[3]', why: An even count has two middle values. Go half way between them.}
  solution: 'Go half way between the middle two: $({{ ordered[2] }} + {{ ordered[3] }}) / 2 = {{ r.median }}$.'

- id: finish-the-deviation
  section: missing-values
  inline: true
  vary:
    times: integers(12, 28, n=4, distinct=true)
  let:
    r: mlcalc.spread(times)
  require: r.mean % 1 == 0
  prompt: |
    Bus C took {{ times }} minutes on four trips. The first step is done for you.

    {{ working(r.working()[:1]) }}

    Finish it: what is the standard deviation $\sigma$? Divide by $n$.
  key: r.std
  digits: 2
  mistakes:
    - {value: r.variance, why: That is the variance. Take its square root.}
    - {value: 'mlcalc.spread(times, sample=true).std', why: You divided by $n - 1$. This course divides by $n$.}
    - {value: r.sum_of_squares ** 0.5, why: Divide the sum of the squares by $n$ before you take the root.}
  solution: |
    {{ table(r) }}

    {{ working(r.working()[1:]) }}

- id: finish-the-fill
  section: missing-values
  inline: true
  vary:
    known: integers(18, 60, n=4, distinct=true)
  let:
    r: mlcalc.impute([known[0], none, known[1], known[2], none, known[3]], "mean")
    total: known | sum
  prompt: |
    A column of ages has six rows. Two are gaps, and the others hold {{ known }}. The first step is done for you: these add up to {{ total }}.

    Finish it: which value does imputing with the **mean** write in each gap?
  key: r.fill
  digits: 2
  mistakes:
    - {value: total / (r.values | length), why: You counted the gaps as zeros. Divide by the number of values that are present.}
    - {value: 'mlcalc.impute(r.column, "median").fill', why: That is the median. The question asks for the mean.}
  solution: 'Only four values are present, so the mean is ${{ total }} / {{ known | length }} = {{ r.fill }}$.'

- id: finish-the-z-score
  section: outliers
  inline: true
  vary:
    mean: integers(40, 80, step=5)
    std: choice([4, 5, 10, 20])
    x: integers(5, 120)
  let:
    z: mlcalc.z_score(x, mean, std)
  require: 1 < z | abs < 5
  prompt: |
    A sensor is known to have $\mu = {{ mean }}$ and $\sigma = {{ std }}$. It reads {{ x }}. The first step is done for you.

    $$x - \mu = {{ x }} - {{ mean }} = {{ x - mean }}$$

    Finish it: what is the z-score of the reading?
  key: z
  digits: 2
  mistakes:
    - {value: z / std, why: 'You divided by the variance, $\sigma^2$. Divide by $\sigma$.'}
    - {value: -z, why: 'Keep the sign of $x - \mu$. It says which side of the mean the value is on.'}
    - {value: x / std, why: 'Divide the distance from the mean, not the reading itself.'}
  solution: >-
    The rule flags a z-score beyond $\pm {{ const("z-threshold") }}$. Here $z = {{ x - mean }} / {{ std }} = {{ z }}$,
    so this reading is {{ "flagged" if z | abs > const("z-threshold") else "not flagged" }}.

- id: finish-the-fences
  section: outliers
  inline: true
  vary:
    values: integers(10, 70, n=8, distinct=true)
  let:
    r: mlcalc.iqr_outliers(values)
  require: r.iqr % 1 == 0
  prompt: |
    The quartiles of eight values are found for you.

    {{ working(r.working()[:2]) }}

    Finish it: where is the **upper** fence?
  key: r.upper_fence
  mistakes:
    - {value: r.q3 + r.iqr, why: 'Multiply the IQR by {{ r.multiplier }} before you add it.'}
    - {value: r.median + r.multiplier * r.iqr, why: 'The upper fence is measured from $Q_3$, not from the median.'}
    - {value: r.lower_fence, why: That is the lower fence. The upper one lies above $Q_3$.}
  solution: '{{ working(r.working()[2:4]) }}'

- id: finish-the-smote-row
  section: imbalance
  inline: true
  vary:
    start: integers(1, 15, n=2)
    neighbour: integers(1, 15, n=2)
    t: choice([0.2, 0.25, 0.4, 0.6, 0.75, 0.8])
  let:
    r: mlcalc.smote_point(start, neighbour, t)
  require: start[0] != neighbour[0]
  prompt: |
    A rare example is at $({{ r.start }})$, its neighbour is at $({{ r.neighbour }})$, and $t = {{ t }}$. The first feature of the new row is done for you.

    $$\begin{aligned} x_1 &= {{ start[0] }} + {{ t }} \times ({{ neighbour[0] }} - {{ start[0] }}) \\ &= {{ r.point[0] }} \end{aligned}$$

    Finish it: what is the second feature, $x_2$?
  key: r.point[1]
  mistakes:
    - {value: 'r.point[1] - start[1]', why: That is only the move. Add it to the example's own value.}
    - {value: 'start[1] + t * neighbour[1]', why: 'Multiply $t$ by the difference, not by the neighbour''s value.'}
    - {value: '2 * start[1] - r.point[1]', why: You moved away from the neighbour. Subtract the example from the neighbour.}

- id: finish-the-min-max
  section: scaling
  inline: true
  vary:
    ages: integers(18, 70, n=4, distinct=true)
    new: integers(20, 75)
  let:
    r: mlcalc.min_max(ages)
  prompt: |
    The training ages are {{ ages }}. The first step of min-max scaling is done for you.

    {{ working(r.working()[:1]) }}

    Finish it: what does a new age of {{ new }} become?
  key: r.transform(new)
  digits: 2
  mistakes:
    - {value: new / (r.max - r.min), why: Subtract the smallest training value before you divide.}
    - {value: (new - r.min) / r.max, why: 'Divide by the range, not by the largest value.'}
  solution: '{{ working(r.working(new)[1:]) }}'

- id: finish-the-scaled-distance
  section: scaling
  inline: true
  vary:
    size: integers(100, 900, step=100)
    rooms: integers(1, 3)
    size_std: choice([200, 400, 500])
    rooms_std: choice([0.5, 0.8])
  let:
    u: size / size_std
    v: rooms / rooms_std
    r: mlcalc.nearest([[0, 0], [u, v]], ["A", "D"])
  prompt: |
    Houses A and D differ by {{ size }} in size, and by {{ rooms }} in bedrooms. In another town's training rows, the standard deviations are {{ size_std }} for size and {{ rooms_std }} for bedrooms. Size is done for you.

    $${{ size }} / {{ size_std }} = {{ u }}$$

    Finish it: what is the distance from A to D after standardising?
  key: r.distances[0]
  digits: 2
  mistakes:
    - {value: (u ** 2 + rooms ** 2) ** 0.5, why: Divide the bedrooms by their own standard deviation too.}
    - {value: u + v, why: 'Square the differences before you add them, and then take the root.'}
    - {value: u ** 2 + v ** 2, why: That is the sum of the squares. Take its square root.}
  solution: |
    For bedrooms, ${{ rooms }} / {{ rooms_std }} = {{ v }}$.

    {{ working(r) }}

- id: finish-the-bucket
  section: encoding
  inline: true
  vary:
    hash: integers(30, 199)
    columns: choice([4, 6, 7, 8])
  let:
    times: hash // columns
  prompt: |
    A small hash function turns a town's name into {{ hash }}. There are {{ columns }} columns, numbered from zero. The first step is done for you: {{ columns }} goes into {{ hash }} a whole {{ times }} times.

    Finish it: which column gets the 1?
  key: hash % columns
  mistakes:
    - {value: times, why: That is how many times it goes in. The bucket is what is left over.}
    - {value: hash % columns + 1, why: 'The columns are numbered from zero, so the remainder is the answer as it stands.'}
  solution: 'The bucket is the remainder: ${{ hash }} - {{ columns }} \times {{ times }} = {{ hash % columns }}$.'

- id: finish-pearsons-r
  section: correlation
  inline: true
  vary:
    x: choice([[1, 2, 4, 5], [1, 3, 5, 7], [2, 3, 4, 7], [1, 4, 5, 6]])
    y: integers(1, 9, n=4, distinct=true)
  let:
    r: mlcalc.pearson(x, y)
    xx: r.sums_of_squares[0]
    yy: r.sums_of_squares[1]
  require: r.y_mean % 1 == 0 and r.r | abs > 0.2
  prompt: |
    Here $x$ is {{ x }}, and $y$ is {{ y }}. The means are subtracted for you, and the three sums are done.

    {{ table(r, columns=["dx", "dy", "product", "dx2", "dy2"]) }}

    Finish it: what is $r$?
  key: r.r
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: r.sum_of_products / (xx * yy), why: Take the square root of the bottom before you divide.}
    - {value: r.sum_of_products / (xx + yy) ** 0.5, why: Multiply the two sums of squares. Do not add them.}
    - {value: -r.r, why: The sign of $r$ is the sign of the sum of the products.}
  solution: '{{ working(r.working()[-1:]) }}'

# The quiz

- id: which-step-leaks
  section: why-preprocess
  prompt: Which of these leaks information from the test rows into training?
  options:
    - text: Finding a column's mean from all the rows, and then splitting.
      right: true
      why: The test rows helped to set a number that the training rows now use.
    - text: Filling the gaps of the test rows with the mean of the training rows.
      why: That is the right way. Information goes from training to test, and nothing comes back.
    - text: Turning every "?" in the file into a gap, and then splitting.
      why: This repair looks at one cell at a time. It learns nothing from other rows.
    - text: Scaling the test rows with the range of the training rows.
      why: That is the right way. The scaler was fitted without the test rows.

- id: scaler-fitted-twice
  section: why-preprocess
  prompt: This code runs, but it prepares the test rows wrongly. Which line is at fault?
  lines:
    - code: train, test = train_test_split(X)
      why: Splitting comes first, before anything is learned.
    - code: scaler = StandardScaler()
      why: This only makes the scaler. It has seen no rows yet.
    - code: train = scaler.fit_transform(train)
      why: The scaler should learn from the training rows, and be applied to them.
    - code: test = scaler.fit_transform(test)
      faulty: true
      why: This learns a new mean and deviation from the test rows. Use `transform` alone.

- id: sort-the-columns-by-kind
  section: kinds-of-data
  marks: 2
  prompt: What kind of data does each column hold?
  groups: [Nominal, Ordinal, Interval, Ratio]
  items:
    - {text: The number on a footballer's shirt, group: Nominal, why: It is a name written in digits. A larger number is not more of anything.}
    - {text: 'How spicy a dish is: mild, medium or hot', group: Ordinal, why: 'There is an order, but the steps need not be equal.'}
    - {text: The year in which a house was built, group: Interval, why: 'The steps are equal, but the start of the calendar does not mean "no time".'}
    - {text: The weight of a bag of rice, group: Ratio, why: 'Zero means no rice, so one bag can weigh twice as much as another.'}
    - {text: A patient's blood group, group: Nominal, why: The groups have no natural order.}

- id: summaries-of-ratings
  section: kinds-of-data
  kind: multiple
  marks: 2
  prompt: Guests rate a hotel as poor, fair, good or excellent. What can you find without assuming anything about the size of the steps?
  options:
    - text: The most common rating.
      right: true
      why: The mode needs only counting.
    - text: The median rating.
      right: true
      why: The median needs only an order, and ordinal data has one.
    - text: The mean rating.
      why: A mean adds values up, so it assumes that the steps are equal.
    - text: The variance of the ratings.
      why: A variance subtracts values, so it assumes that the steps are equal.

- id: chart-for-each-question
  section: kinds-of-data
  marks: 2
  prompt: Match each question with the chart that answers it best.
  pairs:
    - {text: 'Which rents are common, and which are rare?', match: histogram, why: It counts the values in each piece of the number line.}
    - {text: How has the price of rice changed each month?, match: line chart, why: A line shows change over time.}
    - {text: Do larger flats have higher rents?, match: scatter plot, why: It shows two numerical columns together.}
    - {text: How many students come from each province?, match: bar chart, why: 'Provinces are categories, and bars compare their counts.'}

- id: variance-of-five
  section: missing-values
  marks: 3
  vary:
    values: integers(2, 16, n=5)
  let:
    r: mlcalc.spread(values)
  require: r.mean % 1 == 0
  prompt: A stall sold {{ values }} coconuts on five days. Find the variance, dividing by $n$.
  key: r.variance
  digits: 1
  mistakes:
    - {value: 'mlcalc.spread(values, sample=true).variance', why: 'You divided by $n - 1$, as pandas does. Divide by $n$.'}
    - {value: r.std, why: That is the standard deviation. The variance is its square.}
    - {value: r.sum_of_squares, why: That is the sum of the squares. Divide it by $n$.}
  solution: |
    {{ table(r) }}

    {{ working(r.working()[:2]) }}

- id: numpy-and-pandas-disagree
  section: missing-values
  prompt: For the same five values, the `std` of pandas is larger than the `std` of NumPy. Why?
  options:
    - text: pandas divides by $n - 1$, and NumPy by $n$.
      right: true
      why: The smaller divisor gives the larger answer.
    - text: pandas divides by $n$, and NumPy by $n - 1$.
      why: It is the other way round. Dividing by $n - 1$ gives the larger answer.
    - text: pandas leaves out the final square root.
      why: Both take the root. Without it you have the variance, which is `var`.
    - text: pandas measures distances from the median.
      why: Both measure from the mean. They differ only in the divisor.

- id: median-with-a-hidden-gap
  section: missing-values
  marks: 2
  vary:
    known: integers(18, 70, n=5, distinct=true)
    code: choice([-99, -999])
  let:
    column: known[:2] + [code] + known[2:]
    r: mlcalc.impute(known + [none], "median")
  prompt: A column of ages holds {{ column }}. One of these is a gap in disguise. You impute with the median. Which value takes its place?
  key: r.fill
  mistakes:
    - {value: mlcalc.spread(column).median, why: 'You counted {{ code }} as an age. Turn it into a gap before you find the median.'}
    - {value: mlcalc.spread(known).mean, why: 'That is the mean of the real ages, not their median.'}
  solution: No age is negative, so {{ code }} is a gap. In order, the real ages are {{ known | sort }}. The middle one is {{ r.fill }}.

- id: rule-of-thumb-for-gaps
  section: missing-values
  vary:
    rows: choice([200, 400, 800, 1000])
    percent: choice([2, 5, 10, 20, 60, 70, 80, 97, 98, 99])
  let:
    gaps: rows * percent // 100
    share: gaps / rows
    advice: mlcalc.recommend_missing_strategy(share)
  prompt: A table has {{ rows }} rows, and one feature has {{ gaps }} gaps. What does the rule of thumb say?
  options:
    - text: Keep the column, and fill its gaps.
      right: advice == "impute"
      why: '{{ share | percent(0) }} is missing. The rule imputes when that is under {{ const("impute-below") | percent }}.'
    - text: Judge how useful the column is.
      right: advice == "judge"
      why: '{{ share | percent(0) }} is missing. The rule leaves it to you from {{ const("impute-below") | percent }} to {{ const("drop-above") | percent }}.'
    - text: Drop the column from the table.
      right: advice == "drop"
      why: '{{ share | percent(0) }} is missing. The rule drops a column when that is over {{ const("drop-above") | percent }}.'

- id: treat-each-gap
  section: missing-values
  marks: 2
  prompt: You are predicting the rent of flats. Match each column with the best way to treat it.
  pairs:
    - {text: 'Floor area, with a few gaps and a few huge values', match: fill with the median, why: The huge values would pull the mean up.}
    - {text: 'District, with a few gaps', match: fill with the mode, why: Names have no mean and no median.}
    - {text: 'Rent, with a few gaps', match: drop those rows, why: Rent is the target. A model must not learn from guessed targets.}
    - {text: 'Currency, which is the same in every row', match: drop the column, why: A constant column cannot explain any difference.}
  spare: [fill with zero]

- id: reading-from-its-z-score
  section: outliers
  marks: 2
  vary:
    mean: integers(150, 300, step=10)
    std: choice([4, 6, 8, 12, 15, 20])
  let:
    r: mlcalc.z_outliers([mean], mean=mean, std=std)
  prompt: >-
    A machine fills bags of coffee. Their weights have a mean of {{ mean }} grams and a standard deviation
    of {{ std }} grams. The z-score rule has a limit of {{ r.threshold }}. Below how many grams is a bag flagged?
  key: r.lower_fence
  mistakes:
    - {value: r.upper_fence, why: That is the limit for heavy bags. Light ones lie below the mean.}
    - {value: mean - std, why: 'That is only one standard deviation below the mean. The limit is {{ r.threshold }} of them.'}
    - {value: r.threshold * std, why: That is the distance from the mean. Subtract it from the mean.}
  solution: 'The limit is where $z = -{{ r.threshold }}$. That is at ${{ mean }} - {{ r.threshold }} \times {{ std }} = {{ r.lower_fence }}$.'

- id: z-rule-on-a-short-list
  section: outliers
  vary:
    usual: integers(20, 40, n=6)
    wild: choice([900, 5000, 70000])
  let:
    r: mlcalc.z_outliers(usual + [wild])
  prompt: >-
    Take the values {{ usual + [wild] }}, with their own mean and deviation. The z-score rule, with a
    limit of {{ r.threshold }}, flags the last one.
  holds: r.outliers | length > 0
  solution: >-
    Its z-score is only {{ r.largest_z | digits(2) }}, because it has stretched $\sigma$ to {{ r.std | digits(0) }}.
    A list's own z-scores never pass $\sqrt{n - 1}$, so with ten values or fewer nothing is flagged.

- id: iqr-of-an-odd-count
  section: outliers
  marks: 2
  vary:
    values: integers(3, 60, n=7, distinct=true)
  let:
    r: mlcalc.quartiles(values)
  prompt: Find the IQR of {{ values }}. Use the medians of the halves, and leave the middle value out of both halves.
  key: r.iqr
  mistakes:
    - {value: 'mlcalc.quartiles(values, "hinges").iqr', why: You put the middle value in both halves. Leave it out.}
    - {value: values | max - values | min, why: That is the whole range. The IQR covers only the middle half.}
    - {value: r.q3, why: That is $Q_3$. Subtract $Q_1$ from it.}

- id: end-of-the-whisker
  section: outliers
  marks: 3
  vary:
    usual: integers(20, 50, n=7, distinct=true)
    wild: integers(85, 99)
  let:
    values: usual | sort + [wild]
    r: mlcalc.iqr_outliers(values)
  require: r.outliers | length == 1
  prompt: You draw a boxplot of {{ values }}, with the medians of the halves as quartiles. Where does the upper whisker end?
  key: r.whiskers[1]
  mistakes:
    - {value: r.upper_fence, why: That is the fence. The whisker stops at the last real value inside it.}
    - {value: wild, why: 'That value is beyond the fence, so it is drawn as a point of its own.'}
    - {value: r.q3, why: 'That is $Q_3$, where the box ends and the whisker starts.'}
  solution: |
    {{ working(r.working()[1:]) }}

    The largest value inside the fences is {{ r.whiskers[1] }}, so the whisker ends there.

- id: a-flagged-rainfall
  section: outliers
  prompt: The IQR rule flags one day's rainfall as far too high. What should you do first?
  options:
    - text: Check whether there was a storm on that day.
      right: true
      why: The rule says only that the value is unusual. It may be an error, or it may be the most important day.
    - text: Delete the row, since the rule shows that it is wrong.
      why: No rule can show that. Rare values can be real.
    - text: Replace it with the mean of the other days.
      why: If the value is real, you have replaced a fact with a guess.
    - text: Standardise the column to remove the outlier.
      why: Standardising keeps the shape. The value stays just as far from the rest.

- id: accuracy-of-a-lazy-model
  section: imbalance
  vary:
    faulty: integers(10, 90, step=10)
    total: choice([500, 1000, 2000])
  let:
    r: 'mlcalc.class_balance({"good": total - faulty, "faulty": faulty})'
  prompt: Of {{ total }} phones from a factory, {{ faulty }} are faulty. A model says "not faulty" for every phone. What share of its answers are right?
  key: r.baseline
  percent: true
  digits: 1
  mistakes:
    - {value: r.rarest_share, why: That is the share that it gets wrong.}
  solution: It is right for the {{ total - faulty }} good phones, which is {{ r.baseline | percent(1) }} of them all. Yet it finds no faulty phone.

- id: rows-after-undersampling
  section: imbalance
  vary:
    common: integers(300, 900, step=20)
    rare: integers(15, 95, step=5)
  let:
    r: mlcalc.undersample(range(common + rare) | list, ["common"] * common + ["rare"] * rare)
  prompt: The training rows hold {{ common }} healthy plants and {{ rare }} sick ones. You undersample until the classes are equal. How many rows are left in all?
  key: r.after.total
  mistakes:
    - {value: 2 * common, why: That is what oversampling gives. Undersampling shrinks the common class.}
    - {value: rare, why: That is the size of each class. There are two classes.}
    - {value: common - rare, why: That is how many rows are dropped.}
  solution: All {{ rare }} sick plants stay, and so do {{ rare }} healthy ones. That makes {{ r.after.total }}.

- id: could-smote-make-it
  section: imbalance
  vary:
    start: integers(1, 6, n=2)
    move: sample([4, 8, 12], 2)
    t: choice([0.25, 0.75])
  let:
    a: mlcalc.spread(start).values
    b: a + move
    new: mlcalc.smote_point(a, b, t).point
    other: mlcalc.smote_point(a, b, 1 - t).point
  prompt: SMOTE picks the rare example $({{ a }})$ and its neighbour $({{ b }})$. Which of these could be the new row?
  options:
    - text: $({{ new }})$
      right: true
      why: Both features have moved the same share of the way, $t = {{ t }}$.
    - text: $({{ new[0] }},\ {{ other[1] }})$
      why: The two features have moved different shares of the way, so this point is off the line.
    - text: $({{ b + t * (b - a) }})$
      why: This lies beyond the neighbour. The new row lies between the two.
    - text: $({{ a[0] }},\ {{ b[1] }})$
      why: One feature has not moved, and the other has moved all the way. Both must use the same $t$.

- id: oversampled-then-split
  section: imbalance
  prompt: A student oversamples the rare class, and then splits the rows. The test score is excellent. Why should you doubt it?
  options:
    - text: Copies of the test rows were among the training rows.
      right: true
      why: The model may have memorised them. Split first, and resample only the training rows.
    - text: Oversampling has thrown away most of the common rows.
      why: That is undersampling. Oversampling keeps every row.
    - text: The test rows should have been undersampled instead.
      why: The test rows should not be resampled at all. They stand in for real use.
    - text: Oversampling has invented rows between the real ones.
      why: That is SMOTE. Plain oversampling only copies rows.

- id: standardise-a-new-value
  section: scaling
  marks: 3
  vary:
    offsets: choice([[-3, -1, 0, 1, 3], [-6, -2, 0, 2, 6], [-7, -1, 1, 7]])
    mean: integers(10, 40)
    new: integers(5, 50)
  let:
    train: mlcalc.spread(offsets).values + mean
    r: mlcalc.standardise(train)
  require: 0.5 < r.transform(new) | abs < 4
  prompt: A feature's training values are {{ train }}. Standardise the test value {{ new }}. The standard deviation divides by $n$.
  key: r.transform(new)
  digits: 2
  mistakes:
    - {value: (new - mean) / r.std ** 2, why: You divided by the variance. Take its square root first.}
    - {value: '(new - mean) / mlcalc.spread(train, sample=true).std', why: You divided by $n - 1$ in the variance.}
    - {value: 'mlcalc.standardise(train | list + [new]).transform(new)', why: The test value must not help to set the mean and the deviation.}
  solution: '{{ working(r, new) }}'

- id: min-max-outside-the-range
  section: scaling
  marks: 2
  vary:
    low: integers(20, 60, step=5)
    width: choice([20, 25, 40, 50])
    beyond: choice([-15, -10, -5, 5, 10, 15])
  let:
    new: low + beyond + (width if beyond > 0 else 0)
    r: mlcalc.min_max([low, low + width])
  prompt: In the training rows, a feature runs from {{ r.min }} to {{ r.max }}. A test row has the value {{ new }}. What does min-max scaling turn it into?
  key: r.transform(new)
  digits: 3
  mistakes:
    - {value: 1 if beyond > 0 else 0, why: Only the training values must land from 0 to 1. A new value can land outside.}
    - {value: (new - low) / r.max, why: 'Divide by the range, not by the largest value.'}
    - {value: new / width, why: Subtract the smallest training value before you divide.}
  solution: '{{ working(r, new) }}'

- id: after-standardising
  section: scaling
  kind: multiple
  marks: 2
  prompt: A column of incomes has a long tail on the right. You standardise it. What is now true of its training values?
  options:
    - text: Their mean is 0.
      right: true
      why: The mean was subtracted from every value.
    - text: Their standard deviation is 1.
      right: true
      why: Every value was divided by the standard deviation.
    - text: They have a bell shape.
      why: Only the numbers on the axis change. The long tail is still there.
    - text: They all lie from 0 to 1.
      why: That is min-max scaling. Every value below the mean is now negative.
    - text: They have no outliers.
      why: An outlier stays just as far from the rest, compared with their spread.

- id: who-needs-scaling
  section: scaling
  marks: 2
  prompt: One feature is in the thousands, and another is below ten. Which methods need scaling?
  groups: [Needs it, Does not]
  items:
    - {text: Nearest neighbours, group: Needs it, why: The large feature would decide every distance.}
    - {text: Gradient descent, group: Needs it, why: 'The cost would be a long, narrow valley, where descent is slow.'}
    - {text: PCA, group: Needs it, why: It would find only the column with the largest spread.}
    - {text: A decision tree, group: Does not, why: It looks at one feature at a time.}
    - {text: Closed-form least squares, group: Does not, why: 'Each weight adjusts to its feature''s unit, and the predictions stay the same.'}

- id: encoding-for-each-column
  section: encoding
  marks: 2
  prompt: Which encoding suits each column best?
  groups: [Ordinal, One-hot, Hashing]
  items:
    - {text: 'Cup size: small, medium or large', group: Ordinal, why: The sizes have a real order.}
    - {text: 'Transport: bus, bicycle or tuk-tuk', group: One-hot, why: 'There are a few names, with no order.'}
    - {text: 'A web address, with new ones every day', group: Hashing, why: 'There are too many for a column each, and the list is never complete.'}
    - {text: 'Payment: cash, card or phone', group: One-hot, why: Codes would put one of them between the other two.}

- id: count-the-one-hot-columns
  section: encoding
  marks: 2
  vary:
    numeric: integers(2, 6)
    colours: integers(3, 7)
    brands: integers(4, 12)
  prompt: >-
    A table of motorbikes has {{ numeric }} numerical features. It also has a colour, with {{ colours }} categories,
    and a brand, with {{ brands }}. You one-hot encode both, and drop no category. How many feature columns are there now?
  key: numeric + colours + brands
  mistakes:
    - {value: numeric + colours * brands, why: 'Each text column is encoded on its own, so add the counts.'}
    - {value: colours + brands, why: The numerical features are still there.}
    - {value: numeric + colours + brands + 2, why: The new columns replace the two text columns.}
  solution: 'Each category gets a column: ${{ numeric }} + {{ colours }} + {{ brands }} = {{ numeric + colours + brands }}$.'

- id: why-drop-one-hot-column
  section: encoding
  prompt: You fit least squares with a bias. Why drop one of a feature's one-hot columns?
  options:
    - text: Together they repeat the bias's column of ones.
      right: true
      why: The inputs then lack full column rank, so there is no single best set of weights.
    - text: Together they put the categories in a false order.
      why: One-hot columns have no order. That is the danger of ordinal codes.
    - text: The first category is always the least useful one.
      why: Any one can go, and it is not lost. A row of zeros stands for it.
    - text: Two categories might collide in the same column.
      why: Collisions belong to hashing. Here each category has its own column.

- id: pearson-of-three-points
  section: correlation
  marks: 3
  vary:
    x: choice([[1, 2, 3], [2, 4, 6], [1, 2, 6], [1, 5, 6]])
    y: integers(1, 12, n=3, distinct=true)
  let:
    r: mlcalc.pearson(x, y)
    xx: r.sums_of_squares[0]
    yy: r.sums_of_squares[1]
  require: r.y_mean % 1 == 0 and 0.2 < r.r | abs < 0.99
  prompt: |
    Find Pearson's $r$ for these three rows.

    {{ table(r, columns=["x", "y"]) }}
  key: r.r
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: r.sum_of_products / (xx * yy), why: Take the square root of the bottom before you divide.}
    - {value: r.sum_of_products / xx, why: That is the slope of the best line. Divide by the spreads of both columns.}
    - {value: -r.r, why: Check the signs of the products. Minus times minus is plus.}

- id: correlation-in-new-units
  section: correlation
  vary:
    r: decimals(0.4, 0.9, digits=2)
  prompt: Height in metres and weight have $r = {{ r }}$. You change the heights to centimetres. What happens to $r$?
  options:
    - text: It stays exactly the same.
      right: true
      why: The top and the bottom of the formula grow by the same factor, so $r$ has no unit.
    - text: It grows, as the heights do.
      why: The sum of the products grows, but the spread that divides it grows just as much.
    - text: It shrinks, as the slope does.
      why: The slope changes, but $r$ says only how close the points lie to the line.

- id: what-zero-correlation-shows
  section: correlation
  prompt: A town's use of electricity has an $r$ near zero with the temperature. What can you conclude?
  options:
    - text: No straight line describes the relation well.
      right: true
      why: There may still be a curve. People may use more on both very cold and very hot days.
    - text: Temperature has no effect on the use of electricity.
      why: A U-shaped effect can give an $r$ of zero. Draw the scatter plot.
    - text: Temperature is of no use to any kind of model.
      why: A model with a squared feature could use a curve that $r$ cannot see.
    - text: The town uses the same amount on every day.
      why: If a column is constant, $r$ is undefined, not zero.

- id: name-the-hidden-cause
  section: correlation
  prompt: Children with larger shoes tend to read better, only because they are older. A hidden cause, such as age here, is called a ___.
  accept: [confounder, confounding variable, confounding factor, confound, lurking variable, third variable, common cause]
  mistakes:
    - {value: outlier, why: An outlier is one unusual value. This is a whole variable that drives both of the others.}
    - {value: correlation, why: The correlation is what we see. The question asks for the thing behind it.}
  solution: Age is a confounder. Larger shoes would not help a child to read.

- id: order-of-cleaning
  section: audit
  marks: 2
  prompt: Put these steps in a safe order.
  order:
    - Drop the duplicate rows.
    - Split into training and test rows.
    - Look for outliers in the training rows.
    - Fill the gaps.
    - Make new rare rows with SMOTE.
  solution: >-
    Duplicates go first, or a copy could land on each side of the split. Everything that learns comes after the split.
    Filling gaps would change which values are flagged, and SMOTE cannot measure distances while there are gaps.

- id: a-gap-that-is-a-clue
  section: audit
  prompt: People who leave "income" empty fail to repay a loan far more often than others. What is the best way to treat these gaps?
  options:
    - text: Fill them, and add a column that marks them.
      right: true
      why: The model gets a number to work with, and it keeps the clue.
    - text: Fill them with the median, and do nothing more.
      why: These people would then look like those with a typical income. The clue is lost.
    - text: Drop those rows, because they are not complete.
      why: They are not missing by chance. You would remove many of the bad risks.
    - text: Drop the column, because it cannot be trusted.
      why: You would lose the known incomes, and the clue too.
