# Half-worked examples

- id: finish-the-slice
  section: arrays
  inline: true
  vary:
    n: integers(6, 9)
    d: integers(4, 7)
    start: integers(1, 2)
    stop: integers(4, 5)
    first: integers(1, 2)
  let:
    rows: stop - start
    columns: d - first
  prompt: |
    `A` has the shape $({{ n }}, {{ d }})$. Look at `A[{{ start }}:{{ stop }}, {{ first }}:]`. The first step is done for you: it keeps rows {{ range(start, stop) | list }}.

    Finish it: how many numbers does the slice hold?
  key: rows * columns
  mistakes:
    - {value: rows * (columns + 1), why: 'The columns are counted from zero, so the last one is column {{ d - 1 }}.'}
    - {value: rows, why: The colon after the start means "and every column after it".}
    - {value: columns, why: That is the number of columns. Multiply it by the number of rows.}
  solution: 'It keeps columns {{ range(first, d) | list }}. So it holds ${{ rows }} \times {{ columns }} = {{ rows * columns }}$ numbers.'

- id: finish-the-dot-product
  section: arrays
  inline: true
  vary:
    w: '[choice([1.5, 2, 2.5]), integers(3, 8), -integers(1, 2)]'
    x: '[integers(40, 120, step=10), integers(2, 4), integers(3, 20)]'
  let:
    r: mlcalc.dot_product(w, x)
  prompt: |
    Another agent uses $\mathbf{w} = ({{ w }})$, and a house has $\mathbf{x} = ({{ x }})$. The first product is done for you.

    $${{ w[0] }} \times {{ x[0] }} = {{ r.products[0] }}$$

    Finish it: what is $\mathbf{w} \cdot \mathbf{x}$?
  key: r.value
  mistakes:
    - {value: (r.products | abs).sum(), why: 'The last weight is negative, so its product is taken off.'}
    - {value: 'r.products[1:].sum()', why: Add the first product too.}
  solution: '{{ working(r) }}'

- id: finish-the-mean-with-gaps
  section: data-frames
  inline: true
  vary:
    known: integers(2, 30, n=4)
  let:
    r: mlcalc.spread(known)
    rows: known | length + 1
  prompt: |
    A Series `s` holds {{ known[0] }}, {{ known[1] }}, `NaN`, {{ known[2] }} and {{ known[3] }}. The first step is done for you: `s.sum()` skips the gap, and gives {{ known | sum }}.

    Finish it: what does `s.mean()` give?
  key: r.mean
  mistakes:
    - {value: (known | sum) / rows, why: You counted the gap as a zero. pandas leaves it out of the count too.}
  solution: 'Only four values are present: ${{ known | sum }} / {{ known | length }} = {{ r.mean }}$.'

- id: finish-the-two-masks
  section: selecting
  inline: true
  vary:
    ages: integers(20, 50, n=5, distinct=true)
    pay: integers(400, 900, step=100, n=5)
    limit: choice([25, 30, 35])
    floor: choice(pay)
  let:
    older: mlcalc.arrays.as_vector(ages) > limit
    paid: mlcalc.arrays.as_vector(pay) >= floor
    both: (older * paid).sum()
  require: both > 0
  prompt: |
    Here is a table `t`. The mask `older` is worked out for you, in the last column.

    {{ table({"age": ages, "salary": pay, "older": older}) }}

    ```python
    older = t["age"] > {{ limit }}
    paid = t["salary"] >= {{ floor }}
    ```

    Finish it: how many rows does `t[older & paid]` keep?
  key: both
  mistakes:
    - {value: (older + paid).sum(), why: 'That is "or". With `&`, both conditions must be true.'}
    - {value: older.sum(), why: That is the first mask alone. Check the salary in each of those rows.}
  solution: |
    {{ table({"older": older, "paid": paid, "Kept": older * paid}) }}

    Both masks are true in {{ both }} of the rows.

- id: finish-counting-the-rolls
  section: probability
  inline: true
  vary:
    totals: integers(3, 11, n=2, distinct=true) | sort
  let:
    rolls: mlcalc.dice(2)
    a: rolls.total(totals[0])
    b: rolls.total(totals[1])
    either: mlcalc.union(a, b)
  prompt: |
    You win if two fair dice add up to {{ totals[0] }} or to {{ totals[1] }}. The first count is done for you: {{ a | length }} of the {{ rolls | length }} outcomes give {{ totals[0] }}.

    Finish it: what is the probability that you win?
  key: either.probability
  digits: 3
  tolerance: 0.001
  mistakes:
    - {value: b.probability, why: 'That is only the total of {{ totals[1] }}. Count the cells of both totals.'}
    - {value: 2 / (rolls.outcomes | map("sum") | unique | list | length), why: The totals are not equally likely. Count the pairs of faces.}
  solution: |
    Another {{ b | length }} outcomes give {{ totals[1] }}.

    {{ working(either.working()[-1:]) }}

- id: finish-the-addition-rule
  section: probability
  inline: true
  vary:
    a: decimals(0.3, 0.6, digits=2)
    b: decimals(0.25, 0.4, digits=2)
    both: decimals(0.05, 0.2, digits=2)
  prompt: |
    An email has a link with probability {{ a }}, a picture with probability {{ b }}, and both with probability {{ both }}. The first step is done for you.

    $$P(A) + P(B) = {{ a + b }}$$

    Finish it: what is the probability that it has a link or a picture, or both?
  key: a + b - both
  digits: 2
  mistakes:
    - {value: a + b, why: That counts the emails with both twice.}
    - {value: a + b - 2 * both, why: Take the overlap away only once. Emails with both still count.}
  solution: 'Take away what was counted twice: ${{ a + b }} - {{ both }} = {{ a + b - both }}$.'

- id: finish-the-two-alarms
  section: probability
  inline: true
  vary:
    a: decimals(0.6, 0.9)
    b: decimals(0.55, 0.95, digits=2)
  prompt: |
    Two alarms work independently. In a fire, the first rings with probability {{ a }}, and the second with probability {{ b }}. The first step is done for you: the first stays silent with probability $1 - {{ a }} = {{ 1 - a }}$.

    Finish it: what is the probability that **both** stay silent?
  key: (1 - a) * (1 - b)
  digits: 3
  mistakes:
    - {value: 2 - a - b, why: 'For both of two independent events, multiply. Do not add.'}
    - {value: (1 - a) * b, why: Use the probability that the second stays silent.}
    - {value: 1 - a * b, why: That is the probability that at least one stays silent.}
  solution: 'They are independent, so multiply: ${{ 1 - a }} \times {{ 1 - b }} = {{ (1 - a) * (1 - b) }}$.'

# The quiz

- id: list-times-a-number
  section: arrays
  vary:
    values: integers(1, 9, n=6)[:integers(3, 6)]
    times: integers(2, 5)
  let:
    count: values | length
  prompt: '`v` is a plain Python list that holds {{ values }}. What is `len(v * {{ times }})`?'
  key: (values * times) | length
  mistakes:
    - {value: count, why: An array would be multiplied and keep its length. A list is repeated.}
  solution: 'A list is repeated, so it has ${{ count }} \times {{ times }} = {{ count * times }}$ entries. For arithmetic, use an array.'

- id: axes-of-everyday-data
  section: arrays
  marks: 2
  prompt: Match each piece of data with the array that holds it most naturally.
  pairs:
    - {text: The temperature now, match: a scalar, why: One number has no axes.}
    - {text: The temperature at each hour of a day, match: a vector, why: You can move only along the hours.}
    - {text: A grey photo, match: a matrix, why: It has rows and columns of shades.}
    - {text: A colour photo, match: a tensor with three axes, why: 'It has rows, columns and colours.'}

- id: size-of-the-feature-matrix
  section: arrays
  vary:
    rows: integers(20, 90, step=10)
    columns: integers(4, 9)
  prompt: >-
    A table of {{ rows }} flats has {{ columns }} columns. One is the rent, which you want to predict from all the
    others. How many numbers does $X$ hold?
  key: rows * (columns - 1)
  mistakes:
    - {value: rows * columns, why: 'The target goes into $\mathbf{y}$, so it is not in $X$.'}
    - {value: columns - 1, why: 'That is $d$, the length of one row. There is a row for each flat.'}
  solution: $X$ has the shape $({{ rows }}, {{ columns - 1 }})$, so it holds {{ rows * (columns - 1) }} numbers.

- id: mean-along-an-axis
  section: arrays
  marks: 2
  vary:
    cells: integers(1, 12, n=[3, 3])
    axis: integers(0, 1)
    k: integers(0, 1)
  let:
    A: mlcalc.arrays.as_matrix(cells)
  require: A.mean(axis=axis)[k] % 1 == 0
  prompt: |
    $$A = {{ A }}$$

    What is `A.mean(axis={{ axis }})[{{ k }}]`?
  key: A.mean(axis=axis)[k]
  mistakes:
    - {value: 'A.mean(axis=1 - axis)[k]', why: 'The axis that you name disappears: `axis=0` leaves an answer for each column, and `axis=1` for each row.'}
    - {value: 'A.sum(axis=axis)[k]', why: That is the sum. Divide by the number of entries.}
  solution: >-
    There is one mean for each {{ "row" if axis else "column" }}. Counting from zero, number {{ k }} holds
    {{ A.take(k, axis=1 - axis) }}, and their mean is {{ A.mean(axis=axis)[k] }}.

- id: column-minus-vector
  section: arrays
  vary:
    n: integers(3, 30)
  prompt: '`y` has the shape `({{ n }},)`, and `guess` has the shape `({{ n }}, 1)`. How many numbers are in `y - guess`?'
  key: n * n
  mistakes:
    - {value: n, why: 'That needs two equal shapes. Here NumPy broadcasts both, and gives every pair.'}
  solution: NumPy gives no error. It returns a matrix of shape $({{ n }}, {{ n }})$, which holds {{ n * n }} numbers.

- id: one-entry-of-a-product
  section: arrays
  marks: 2
  vary:
    cells: integers(1, 9, n=[3, 3])
    w: '[integers(2, 4), -integers(1, 3), integers(1, 3)]'
  let:
    X: mlcalc.arrays.as_matrix(cells)
    r: mlcalc.dot_product(X[1], w)
  prompt: |
    $$X = {{ X }}$$

    With $\mathbf{w} = ({{ w }})$, what is `(X @ w)[1]`?
  key: r.value
  mistakes:
    - {value: 'mlcalc.dot_product(X[0], w).value', why: 'Positions start at zero, so use the second row.'}
    - {value: 'mlcalc.dot_product(X[:, 1], w).value', why: '`@` takes the dot product of each row, not of each column.'}

- id: slice-changes-the-original
  section: arrays
  prompt: This code should leave the array `X` as it was, but `X` changes. Which line needs `.copy()`?
  lines:
    - code: before = X.mean()
      why: This is one new number. It shares nothing with `X`.
    - code: ages = X[:, 2]
      faulty: true
      why: A slice is a window on the numbers of `X`, so the next line writes into `X`.
    - code: ages[0] = 0
      why: This is harmless once `ages` has numbers of its own.
    - code: after = ages.mean()
      why: Taking a mean changes nothing.

- id: one-feature-many-houses
  section: arrays
  prompt: The vector `sizes` holds the size of each of many houses. It is your only feature. What should you give scikit-learn as $X$?
  options:
    - text: '`sizes.reshape(-1, 1)`'
      right: true
      why: That has a row for each house, and one column.
    - text: '`sizes.reshape(1, -1)`'
      why: That is one house with many features.
    - text: '`sizes.reshape(-1)`'
      why: That still has only one axis, and $X$ needs two.
    - text: '`sizes.reshape(1, 1)`'
      why: That shape has room for only one number.

- id: which-command-answers
  section: data-frames
  marks: 2
  prompt: You have opened a new file as `df`. Match each question with the quickest way to answer it.
  pairs:
    - {text: 'How many examples are there?', match: '`df.shape`', why: Its first number counts the rows.}
    - {text: 'Is any age impossibly large?', match: '`df.describe()`', why: It gives the largest value of each column of numbers.}
    - {text: 'Was the price read as text?', match: '`df.info()`', why: It lists the type of each column.}
    - {text: 'How are the dates written?', match: '`df.head()`', why: It shows some real rows.}

- id: gaps-from-non-null
  section: data-frames
  vary:
    rows: integers(150, 400, step=10)
    present: '[rows, rows - integers(2, 15), rows - integers(16, 60)]'
  let:
    cells: rows * (present | length)
  prompt: >-
    A table has {{ rows }} rows and three columns. `info` gives their non-null counts as {{ present }}. How many
    gaps does the whole table have?
  key: cells - (present | sum)
  mistakes:
    - {value: present | sum, why: Non-null counts the cells that are not gaps.}
    - {value: 'rows - present[2]', why: That is only the emptiest column. Add the gaps of the others.}
  solution: 'The table has {{ cells }} cells, and ${{ cells }} - {{ present | sum }} = {{ cells - (present | sum) }}$ are gaps.'

- id: prices-read-as-text
  section: data-frames
  prompt: A column of prices is missing from the output of `describe`, and `info` says that it holds text. What is the likely cause?
  options:
    - text: A cell holds a word, such as "free".
      right: true
      why: A column has one type, so one word makes all of it text.
    - text: A few of its cells are empty.
      why: Empty cells become `NaN`, and the column still holds numbers.
    - text: Some of the prices have decimals.
      why: Those are read as `float64`.
    - text: One price is far above the others.
      why: A large number is still a number.

- id: pandas-spread-of-three
  section: data-frames
  marks: 2
  vary:
    values: integers(1, 15, n=3, distinct=true)
  let:
    ours: mlcalc.spread(values)
    theirs: mlcalc.spread(values, sample=true)
  require: ours.mean % 1 == 0
  prompt: >-
    A Series `s` holds {{ values }}. Their squared distances from the mean add up to {{ ours.sum_of_squares }}. What
    does pandas give for `s.std()`?
  key: theirs.std
  digits: 2
  mistakes:
    - {value: ours.std, why: That is NumPy's answer. pandas divides by $n - 1$ unless you pass `ddof=0`.}
    - {value: theirs.variance, why: Take the square root.}
  solution: 'pandas divides by $n - 1$: $\sqrt{ {{ ours.sum_of_squares }} / {{ values | length - 1 }} } = {{ theirs.std | digits(2) }}$.'

- id: rows-in-a-label-slice
  section: selecting
  vary:
    start: integers(1, 6)
    stop: integers(8, 15)
    how: choice(["loc", "iloc"])
  let:
    ends: 1 if how == "loc" else 0
  prompt: A long table `df` has just been read from a file. How many rows are in `df.{{ how }}[{{ start }}:{{ stop }}]`?
  key: stop - start + ends
  mistakes:
    - {value: stop - start + 1 - ends, why: '`loc` includes the end of a slice, and `iloc` leaves it out.'}
  solution: >-
    It runs from row {{ start }} to row {{ stop - 1 + ends }}, because `{{ how }}` {{ "includes" if ends else "leaves out" }} the end.
    That is ${{ stop - 1 + ends }} - {{ start }} + 1 = {{ stop - start + ends }}$ rows.

- id: label-after-sorting
  section: selecting
  vary:
    ages: integers(20, 60, n=4, distinct=true)
    k: integers(0, 2)
  let:
    ordered: ages | sort
  prompt: |
    A fresh table `t` has one column, `age`, which holds {{ ages }} in that order. What does this print?

    ```python
    t = t.sort_values("age")
    print(t.loc[{{ k }}, "age"])
    ```
  key: ages[k]
  mistakes:
    - {value: 'ordered[k]', why: '`iloc` would give that. `loc` uses labels, and each row keeps its label when it moves.'}
  solution: The row with the age {{ ages[k] }} had the label {{ k }} before the sort, and it still has.

- id: series-or-frame
  section: selecting
  marks: 2
  prompt: '`df` is a DataFrame with columns `age` and `pay`. What does each line give?'
  groups: [Series, DataFrame]
  items:
    - {text: '`df["pay"]`', group: Series, why: One name gives one column.}
    - {text: '`df[["pay"]]`', group: DataFrame, why: 'A list of names gives a table, even a list of one.'}
    - {text: '`df["pay"] > 0`', group: Series, why: A mask has one `True` or `False` for each row.}
    - {text: '`df[df["pay"] > 0]`', group: DataFrame, why: A mask in the brackets keeps whole rows.}

- id: rows-in-neither-half
  section: selecting
  vary:
    rows: integers(40, 90, step=5)
    gaps: integers(2, 9)
    older: integers(10, 25)
    limit: choice([30, 40])
  prompt: >-
    A table `t` has {{ rows }} rows, and {{ gaps }} of them have no age. `t[t.age > {{ limit }}]` keeps {{ older }}
    rows. How many does `t[t.age <= {{ limit }}]` keep?
  key: rows - gaps - older
  mistakes:
    - {value: rows - older, why: 'A gap fails both comparisons, so those rows are in neither answer.'}
  solution: 'Only rows with an age can pass: ${{ rows }} - {{ gaps }} - {{ older }} = {{ rows - gaps - older }}$.'

- id: change-that-is-lost
  section: selecting
  prompt: This code should give the new staff in Sales a bonus, but the table does not change. Which line is at fault?
  lines:
    - code: new = t["years"] < 1
      why: This makes a correct mask.
    - code: sales = t["team"] == "Sales"
      why: '`==` compares every row, as it should.'
    - code: chosen = new & sales
      why: '`&` is the right way to join two masks.'
    - code: t[chosen]["bonus"] = True
      faulty: true
      why: Selecting in two steps changes a temporary copy. Use `t.loc[chosen, "bonus"]`.

- id: name-the-set-of-outcomes
  section: probability
  prompt: You roll one die. "It shows an even number" is a set of outcomes, so in probability it is called an ___.
  accept: [event]
  mistakes:
    - {value: outcome, why: An outcome is one single result. This is a set of them.}
    - {value: sample space, why: The sample space holds every outcome. This holds only some.}
  solution: An event is a part of the sample space. It happens if the outcome is one of its members.

- id: missing-probability
  section: probability
  vary:
    cat: decimals(0.1, 0.5, digits=2)
    dog: decimals(0.1, 0.4, digits=2)
  let:
    photo: mlcalc.sample_space(["cat", "dog", "bird"], [cat, dog, 1 - cat - dog])
  prompt: >-
    A photo shows exactly one of a cat, a dog and a bird. A model gives the cat a probability of {{ cat }}, and the
    dog {{ dog }}. What must it give the bird?
  key: photo.event(["bird"]).probability
  digits: 2
  mistakes:
    - {value: cat + dog, why: That is the probability of a cat or a dog. The bird has what is left.}
    - {value: (1 - cat) * (1 - dog), why: 'Cat and dog exclude each other, so they are not independent. Add them, and subtract from 1.'}
  solution: 'The three exclude each other, and one must happen: $1 - {{ cat }} - {{ dog }} = {{ 1 - cat - dog }}$.'

- id: face-or-total
  section: probability
  marks: 2
  vary:
    face: integers(1, 6)
    total: face + integers(1, 6)
  let:
    rolls: mlcalc.dice(2)
    a: rolls.shows(face)
    b: rolls.total(total)
    either: mlcalc.union(a, b)
  prompt: You roll two fair dice. What is the probability that the first shows {{ face }}, or the total is {{ total }}, or both?
  key: either.probability
  digits: 3
  tolerance: 0.001
  mistakes:
    - {value: a.probability + b.probability, why: One outcome is in both events. You counted it twice.}
    - {value: 'mlcalc.intersection(a, b).probability', why: That is the probability of both together.}
  solution: |
    The first event has {{ a | length }} outcomes, and the second has {{ b | length }}. They share {{ mlcalc.intersection(a, b) | length }}.

    {{ working(either.working()[-1:]) }}

- id: test-for-independence
  section: probability
  vary:
    a: decimals(0.3, 0.7)
    b: decimals(0.3, 0.6)
    both: (a * b + choice([0, 0, -0.05, 0.05])) | round(2)
  prompt: Two events have $P(A) = {{ a }}$, $P(B) = {{ b }}$ and $P(A \cap B) = {{ both }}$. They are independent.
  holds: (a * b) | round(2) == both
  solution: They are independent only if $P(A \cap B)$ equals the product. Here the product is ${{ a }} \times {{ b }} = {{ a * b }}$.

- id: exclusive-so-independent
  section: probability
  prompt: One coin cannot land on both heads and tails, so these two events are independent.
  holds: false
  solution: They are mutually exclusive. Seeing heads tells you for certain that tails did not happen, so they are not independent.

- id: what-breaks-iid
  section: probability
  kind: multiple
  marks: 2
  prompt: A model will predict the marks of students all over the country. Which of these break the i.i.d. assumption?
  options:
    - text: All the training rows come from one private school.
      right: true
      why: The new students come from a different distribution.
    - text: Each student appears in several rows, one for each term.
      right: true
      why: Rows about one person are alike, so they are not independent.
    - text: Students who study for longer tend to attend more often.
      why: The features of one example may be related. The assumption is about different examples.
    - text: Middle marks are much more common than very high ones.
      why: Identically distributed does not mean that all values are equally likely.
