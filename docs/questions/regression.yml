# Half-worked examples

- id: finish-the-prediction
  section: hypothesis
  inline: true
  vary:
    w: integers(2, 9, n=2, distinct=true)
    b: integers(5, 40, step=5)
    x: integers(2, 8, n=2, distinct=true)
  let:
    model: mlcalc.linear_model([[0, 0], [9, 9]], [0, 1], weights=[w[0], -w[1]], bias=b)
    h: model.predict(x)
  require: h > 0
  prompt: |
    A model has $w_1 = {{ model.w[0] }}$, $w_2 = {{ model.w[1] }}$ and $b = {{ b }}$. An example has $x_1 = {{ x[0] }}$ and $x_2 = {{ x[1] }}$. The first product is done for you.

    $$w_1 x_1 = {{ w[0] }} \times {{ x[0] }} = {{ w[0] * x[0] }}$$

    Finish it: what does the model predict?
  key: h
  mistakes:
    - {value: h - b, why: You left out the bias.}
    - {value: 'h + 2 * w[1] * x[1]', why: 'The second weight is negative, so its product lowers the prediction.'}
  solution: 'Add the second product and the bias: ${{ w[0] * x[0] }} + {{ model.w[1] }} \times {{ x[1] }} + {{ b }} = {{ h }}$.'

- id: finish-the-line-cost
  section: cost
  inline: true
  vary:
    y: integers(2, 12, n=3)
    w: integers(1, 4)
  let:
    line: mlcalc.line([1, 2, 3], y, slope=w, bias=1)
    total: (line.errors ** 2).sum()
  require: total < 60 and line.errors.min() < 0 < line.errors.max()
  prompt: |
    The line $h(x) = {{ w }}x + {{ line.b }}$ is tried on three examples. Its errors are done for you.

    {{ table(line, columns={"x": "$x$", "y": "$y$", "prediction": "$h(x)$", "error": "Error"}) }}

    Finish it: what is the cost $J$, with the half?
  key: line.cost
  digits: 2
  mistakes:
    - {value: 2 * line.cost, why: You divided by $n$. The cost with the half divides by $2n$.}
    - {value: total, why: That is the sum of the squares. It still has to be divided by $2n$.}
    - {value: line.errors.sum() ** 2 / (2 * line.data.n), why: You added the errors and then squared. Square each one first.}

- id: finish-the-weight-slope
  section: gradient-descent
  inline: true
  vary:
    x: integers(1, 5, n=2, distinct=true) | sort
    y: integers(2, 14, n=2)
    w: integers(1, 3)
  let:
    line: mlcalc.line(x, y, slope=w, bias=1)
    e: line.errors
  require: e.all()
  prompt: |
    A line makes these errors. The cost has the half, so the slope for the bias is their mean, {{ line.db }}.

    {{ table(line, columns={"x": "$x$", "y": "$y$", "prediction": "$h(x)$", "error": "Error"}) }}

    Finish the gradient: what is $\frac{\partial J}{\partial w}$?
  key: line.dw[0]
  mistakes:
    - {value: '-line.dw[0]', why: The sign is wrong. An error is the prediction minus the target.}
    - {value: 'line.data.n * line.dw[0]', why: That is the sum of the products. Take their mean.}
    - {value: line.db * line.data.x.mean(), why: Multiply each error by its own $x$ before you take the mean.}
  solution: |
    Multiply each error by its $x$, and take the mean.

    $$\frac{ {{ e[0] }} \times {{ x[0] }} + {{ e[1] }} \times {{ x[1] }} }{ {{ line.data.n }} } = {{ line.dw[0] }}$$

- id: finish-the-standardised-size
  section: learning-rate
  inline: true
  vary:
    mean: integers(60, 120, step=10)
    spread: choice([10, 20, 40])
    x: integers(30, 160, step=5)
  let:
    scaler: mlcalc.standardise([mean - spread, mean + spread])
    z: (x - scaler.mean) / scaler.std
  require: z | abs < 3
  prompt: >-
    Some flats have a mean size of {{ mean }} m² and a standard deviation of {{ spread }} m². You are
    standardising a flat of {{ x }} m². The first step is done for you:
    ${{ x }} - {{ mean }} = {{ x - mean }}$. Finish it: what is the standardised size?
  key: z
  mistakes:
    - {value: x / spread, why: Divide the difference from the mean. You divided the size itself.}
    - {value: -z, why: 'Keep the sign: it says whether the flat is above or below the mean.'}
  solution: 'Divide by the standard deviation: ${{ x - mean }} \div {{ spread }} = {{ z }}$.'

- id: finish-the-line-update
  section: two-houses
  inline: true
  vary:
    x: integers(1, 4, n=2, distinct=true) | sort
    y: integers(4, 16, n=2, distinct=true) | sort
    w: integers(1, 3)
  let:
    run: mlcalc.gradient_descent(x, y, rate=0.1, steps=1, start=[w, 1])
    old: run.after(0)
  prompt: |
    The inputs are {{ x }}, and the targets are {{ y }}. Descent is at $w = {{ w }}$ and $b = {{ old.b }}$, with $\eta = {{ run.rate }}$. The errors and the slope for the weight are done for you.

    {{ working(run.working(1)[:2]) }}

    Finish the update: what is the new $w$?
  key: run.ws[1]
  mistakes:
    - {value: 'w + run.rate * old.dw[0]', why: You added the step. Descent subtracts it.}
    - {value: 'w - old.dw[0]', why: Multiply the slope by the learning rate first.}
    - {value: '-run.rate * old.dw[0]', why: That is the change. Add it to the old weight.}
  solution: '$w \leftarrow {{ w }} - {{ run.rate }} \times {{ old.dw[0] }} = {{ run.ws[1] }}$.'

- id: finish-the-best-line
  section: closed-form
  inline: true
  vary:
    x: choice([[1, 2, 3], [2, 3, 4], [1, 3, 5], [2, 4, 6]])
    y: integers(2, 20, n=3, distinct=true) | sort
  let:
    best: mlcalc.fit_line(x, y)
  require: (y | sum) % 3 == 0
  prompt: |
    The inputs are {{ x }}, and the targets are {{ y }}. The means and the weight of the best line are done for you.

    {{ working(best.working()[:2]) }}

    Finish it: what is the bias $b$?
  key: best.b
  digits: 2
  mistakes:
    - {value: 'best.data.y.mean() + best.w[0] * best.data.x.mean()', why: 'Subtract $w \bar x$. You added it.'}
    - {value: 'best.data.x.mean() - best.w[0] * best.data.y.mean()', why: 'You swapped the means. The bias is $\bar y - w \bar x$.'}
  solution: '{{ working(best.working()[2:]) }}'

# The quiz

- id: line-galton-prediction
  section: regression-history
  prompt: >-
    Galton's line of child's height against parents' height has a slope between 0 and 1. Two parents are
    far taller than average. What does the line predict for their child?
  options:
    - text: Taller than average, but by less than the parents
      right: true
      why: Each extra inch in the parents adds less than an inch to the child.
    - text: Taller than average, and by more than the parents
      why: That would need a slope above 1.
    - text: Shorter than average, to balance the parents
      why: That would need a negative slope. The heights go back towards the average, not past it.
    - text: Exactly average, whatever the parents' height
      why: That would need a slope of 0.

- id: line-pattern-in-misses
  section: when-a-line-fits
  prompt: >-
    Your best line is too low for the smallest inputs, too high for the middle ones, and too low again for
    the largest. What is most likely to help?
  options:
    - text: Add $x^2$ as a second feature.
      right: true
      why: Long runs of misses on one side mean that the data bends. A squared feature lets the model bend too.
    - text: Raise the bias of the line a little.
      why: That helps the ends, but makes the middle worse. The line already has the best bias.
    - text: Run descent for more updates.
      why: This is already the best line. More updates cannot bend it.
    - text: Measure $x$ in a smaller unit.
      why: A new unit changes the weight, but the predictions stay the same.

- id: line-linear-in-weights
  section: when-a-line-fits
  kind: multiple
  marks: 2
  prompt: Which of these models can linear regression fit, if you may transform the input first?
  options:
    - text: $h = w_1 x + w_2 x^2 + b$
      right: true
      why: Each weight only multiplies a column, $x$ or $x^2$.
    - text: $h = w \sqrt{x} + b$
      right: true
      why: Work out $\sqrt{x}$ first, and this is a straight line in the new feature.
    - text: $h = x^w + b$
      why: The weight is a power here. It does not multiply a column that you can work out beforehand.
    - text: $h = \sin(wx) + b$
      why: The weight is inside the sine, so the model is not a weighted sum.

- id: line-notation
  section: hypothesis
  marks: 2
  prompt: A table has a row for each house and a column for each feature. Match each symbol with its meaning.
  pairs:
    - {text: $n$, match: how many houses, why: It counts the examples.}
    - {text: $d$, match: how many features, why: It counts the columns of inputs.}
    - {text: '$x^{(2)}$', match: the second house, why: A raised number in brackets is a row number.}
    - {text: $x_2$, match: the second feature, why: A lowered number picks a column.}
  spare: [the input squared]

- id: line-taxi-fare
  section: hypothesis
  vary:
    w: integers(2, 6)
    b: integers(3, 9)
    km: integers(4, 15)
  let:
    fare: mlcalc.line([1, 20], [5, 60], slope=w, bias=b).predict(km)
  prompt: >-
    A line predicts a taxi fare from the distance in kilometres. Its weight is {{ w }} and its bias is
    {{ b }}. What fare does it predict for {{ km }} km?
  key: fare
  mistakes:
    - {value: fare - b, why: You left out the bias.}
    - {value: b * km + w, why: You swapped them. The weight multiplies the input.}
    - {value: w * (km + b), why: Multiply first. The bias is added afterwards.}
  solution: '$h(x) = {{ w }} \times {{ km }} + {{ b }} = {{ fare }}$.'

- id: line-two-flats-differ
  section: hypothesis
  marks: 2
  vary:
    w: integers(3, 9)
    loss: integers(2, 6)
    b: integers(40, 90, step=10)
    larger: integers(5, 20, step=5)
    older: integers(2, 8)
  let:
    model: mlcalc.linear_model([[0, 0], [90, 30]], [0, 1], weights=[w, -loss], bias=b)
    gap: model.predict([larger, older]) - model.predict([0, 0])
  require: gap > 0
  prompt: >-
    A model of rent is $h = {{ w }}x_1 - {{ loss }}x_2 + {{ b }}$, where $x_1$ is the size in m² and $x_2$ is
    the age in years. Flat B is {{ larger }} m² larger than flat A, and {{ older }} years older. How much
    higher is its predicted rent?
  key: gap
  mistakes:
    - {value: gap + b, why: 'Both flats get the same bias, so it cancels.'}
    - {value: w * larger, why: That is the effect of size alone. The age differs too.}
    - {value: w * larger + loss * older, why: 'The weight of age is negative, so age lowers the rent.'}
  solution: 'Each weight multiplies the change in its feature, and the bias cancels: ${{ w }} \times {{ larger }} - {{ loss }} \times {{ older }} = {{ gap }}$.'

- id: line-through-origin
  section: hypothesis
  prompt: A model is written $h = wx$, with no bias and no constant feature. It can still draw any sloping line.
  holds: false
  solution: At $x = 0$ it always predicts 0, so every line that it draws goes through the origin.

- id: line-cost-of-two
  section: cost
  marks: 3
  vary:
    x: integers(1, 5, n=2, distinct=true) | sort
    y: integers(3, 16, n=2, distinct=true) | sort
    w: integers(2, 3)
    b: integers(1, 4)
  let:
    line: mlcalc.line(x, y, slope=w, bias=b)
  require: line.cost < 20
  prompt: >-
    The inputs are {{ x }}, and the targets are {{ y }}. Find the cost of $h(x) = {{ w }}x + {{ b }}$. Use
    $J = \frac{1}{2n} \sum (h - y)^2$.
  key: line.cost
  mistakes:
    - {value: 2 * line.cost, why: You left out the half. Divide by $2n$.}
    - {value: (line.errors ** 2).sum(), why: That is the sum of the squares. Divide it by $2n$.}
    - {value: (line.errors | abs).mean() / 2, why: You did not square the errors.}
  solution: |
    The predictions are {{ line.fitted }}, so the errors are {{ line.errors }}.

    {{ working(line) }}

- id: line-why-square
  section: cost
  prompt: Why is the plain sum of the errors a poor cost?
  options:
    - text: Large misses above and below can cancel.
      right: true
      why: A very bad line could then score zero. Squares are never negative, so they cannot cancel.
    - text: It gives large misses far too much weight.
      why: It is squaring that gives large misses extra weight.
    - text: It has corners, so it has no slope to follow.
      why: The plain sum is smooth. Its trouble is the signs of the errors.
    - text: It takes too long to work out on big data.
      why: It is a little quicker than the sum of the squares.

- id: line-errors-scaled
  section: cost
  kind: single
  vary:
    errors: integers(-6, 6, n=2, distinct=true)
    k: integers(3, 5)
  let:
    first: mlcalc.line([1, 2], errors, slope=0, bias=0)
    second: mlcalc.line([1, 2], first.data.y * k, slope=0, bias=0)
  prompt: >-
    A line has a squared-error cost of {{ first.cost }}. Each error of a second line is {{ k }} times as
    large. What is the cost of the second line?
  key: second.cost
  mistakes:
    - {value: first.cost * k, why: 'The errors are squared, so the factor is squared too.'}
    - {value: first.cost * 2 * k, why: Squaring the factor is not the same as doubling it.}
    - {value: second.cost / 2, why: The half is already in the first cost. Do not apply it again.}
  solution: 'Every square grows by the same factor, so $J = {{ first.cost }} \times {{ k }}^2 = {{ second.cost }}$.'

- id: line-what-convex-means
  section: gradient-descent
  prompt: Someone says that linear regression is a convex problem. What does that tell you?
  options:
    - text: Every local minimum of the cost is a global one.
      right: true
      why: A bowl has no false bottoms, although its floor may be flat.
    - text: The data points lie along a bowl-shaped curve.
      why: It is the cost that is convex, and that is so for any data.
    - text: The cost always has exactly one lowest point.
      why: A convex cost can have a flat floor, with many equally good points.
    - text: Descent reaches the bottom at any learning rate.
      why: Too large a rate diverges, even on a bowl.

- id: line-sign-of-slope
  section: gradient-descent
  prompt: Every prediction of a line is too low. What does the next update do to the bias $b$?
  options:
    - text: It raises $b$, because $\frac{\partial J}{\partial b}$ is negative.
      right: true
      why: The slope for $b$ is the mean error, which is negative here. Subtracting it raises $b$.
    - text: It raises $b$, because $\frac{\partial J}{\partial b}$ is positive.
      why: An error is the prediction minus the target, so these errors and their mean are negative.
    - text: It lowers $b$, because $\frac{\partial J}{\partial b}$ is negative.
      why: The update subtracts the slope, and subtracting a negative number adds.
    - text: It lowers $b$, because $\frac{\partial J}{\partial b}$ is positive.
      why: The mean error is negative, and a lower line would be even worse.

- id: line-update-from-slope
  section: gradient-descent
  vary:
    w: integers(2, 9)
    slope: choice([-40, -30, -20, -12, -8, 6, 8, 15, 20, 30])
    rate: choice([0.01, 0.05, 0.1])
  let:
    run: mlcalc.gradient_descent([-1, 1], [slope - w, w - slope], rate=rate, steps=1, start=[w, 0])
  prompt: >-
    Descent is at $w = {{ w }}$, where $\frac{\partial J}{\partial w} = {{ run.after(0).dw[0] }}$. The learning
    rate is {{ rate }}. What is $w$ after one update?
  key: run.ws[1]
  mistakes:
    - {value: w + rate * slope, why: That step goes uphill. Subtract the rate times the slope.}
    - {value: w - slope, why: You left out the learning rate.}
    - {value: rate * (w - slope), why: 'The rate multiplies only the slope, not the weight.'}
  solution: '$w \leftarrow {{ w }} - {{ rate }} \times {{ slope }} = {{ run.ws[1] }}$.'

- id: line-slope-without-half
  section: gradient-descent
  marks: 3
  vary:
    x: integers(1, 5, n=2, distinct=true) | sort
    y: integers(2, 14, n=2, distinct=true) | sort
    w: integers(2, 3)
  let:
    line: mlcalc.line(x, y, slope=w, bias=1)
    slope: 2 * line.dw[0]
  prompt: >-
    A book uses the cost **without** the half, $J = \frac{1}{n} \sum (h - y)^2$. The inputs are {{ x }}, the
    targets are {{ y }}, and $h(x) = {{ w }}x + {{ line.b }}$. What is the book's $\frac{\partial J}{\partial w}$?
  key: slope
  mistakes:
    - {value: 'line.dw[0]', why: 'That belongs to the cost with the half. Without it, the gradient has a factor of 2.'}
    - {value: 2 * line.db, why: That is the slope for the bias. Multiply each error by its $x$.}
    - {value: -slope, why: The sign is wrong. An error is the prediction minus the target.}
  solution: >-
    The errors are {{ line.errors }}. Times their inputs, they are {{ line.errors * line.data.x }}, with a mean
    of {{ line.dw[0] }}. No half cancels the 2 from the square, so the slope is
    $2 \times {{ line.dw[0] }} = {{ slope }}$.

- id: line-order-of-update
  section: gradient-descent
  marks: 2
  prompt: Put one update of gradient descent in order.
  order:
    - Predict every example with the current line.
    - Subtract the targets to get the errors.
    - Work out the slopes for $w$ and for $b$.
    - Move $w$ and $b$ against their slopes.
  solution: Each stage needs the one before it. Both slopes are found before either parameter moves.

- id: line-faulty-slope
  section: gradient-descent
  prompt: This update runs, but it does not find the best line. Which line of code is wrong?
  lines:
    - code: errors = w * x + b - y
      why: An error is the prediction minus the target.
    - code: dw = (errors * y).mean()
      faulty: true
      why: Each error must be multiplied by its input `x`, not by its target.
    - code: db = errors.mean()
      why: The slope for the bias is the mean error.
    - code: w = w - rate * dw
      why: The weight moves against its slope, as it should.
    - code: b = b - rate * db
      why: The bias moves against its slope, as it should.

- id: line-read-the-costs
  section: learning-rate
  marks: 2
  vary:
    y: integers(20, 60, n=2, distinct=true)
  let:
    slow: mlcalc.gradient_descent([-1, 1], y, rate=0.01, steps=2)
    good: mlcalc.gradient_descent([-1, 1], y, rate=0.8, steps=2)
    wild: mlcalc.gradient_descent([-1, 1], y, rate=2.5, steps=2)
  prompt: Each run shows its cost at the start and after its first two updates. What should you do with its learning rate?
  pairs:
    - text: '{{ slow.costs | digits(0) }}'
      match: Make it larger.
      why: The cost falls, but it would need very many updates.
    - text: '{{ good.costs | digits(0) }}'
      match: Keep it.
      why: The cost falls quickly and steadily.
    - text: '{{ wild.costs | digits(0) }}'
      match: Make it smaller.
      why: The cost rises, so each step jumps over the valley.

- id: line-stable-limit
  section: learning-rate
  marks: 2
  vary:
    reach: integers(2, 9)
    copies: integers(1, 4)
  let:
    x: '[-reach, reach] + [0] * 2 * (copies - 1)'
    bend: mlcalc.curvatures(x)[-1] | round(1)
    limit: 2 / bend
  prompt: >-
    A squared-error cost has its sharpest bend at $\lambda_{\max} = {{ bend }}$. Above what learning rate does
    descent diverge?
  key: limit
  digits: 3
  mistakes:
    - {value: limit / 2, why: 'The limit is $2 / \lambda_{\max}$. You left out the 2.'}
    - {value: bend / 2, why: The fraction is upside down. A sharper bend needs a smaller rate.}
  solution: 'The limit is $2 / \lambda_{\max} = 2 / {{ bend }} = {{ limit | digits(3) }}$.'

- id: line-why-standardise
  section: learning-rate
  prompt: One feature is in the thousands and another is under ten. Why does standardising speed up descent?
  options:
    - text: The bowl gets rounder, so one rate suits every weight.
      right: true
      why: In a narrow valley, a rate that is safe for the walls is far too small for the floor.
    - text: The cost becomes convex, so it has no false bottoms.
      why: The squared cost of a linear model was convex already.
    - text: The lowest cost gets lower, so the best fit is better.
      why: The best model makes the same predictions as before. Descent just gets there sooner.
    - text: Extreme values are removed, so they stop pulling the line.
      why: Standardising moves and stretches every value alike. An extreme value is still extreme.

- id: line-who-chooses
  section: learning-rate
  marks: 2
  prompt: Sort these values.
  groups: [Parameter, Hyperparameter]
  items:
    - {text: The weight of a feature, group: Parameter, why: Training finds it.}
    - {text: The bias, group: Parameter, why: Training finds it together with the weights.}
    - {text: The learning rate, group: Hyperparameter, why: You choose it before training.}
    - {text: The limit on the number of updates, group: Hyperparameter, why: You set it. No update changes it.}
    - {text: The highest power in a polynomial model, group: Hyperparameter, why: You choose the powers. Training finds only their weights.}

- id: line-forgotten-unit
  section: two-houses
  marks: 2
  vary:
    w: integers(120, 240, step=20)
    b: integers(30, 90, step=10)
    feet: integers(1100, 1900, step=100)
  let:
    model: mlcalc.line([1, 2], [300, 500], slope=w, bias=b, x_unit="ksqft", y_unit="kUSD")
    size: quantity(feet, "sqft")
    price: model.predict(size)
    dollars: price | unit("USD") | bare
  prompt: >-
    The model $h(x) = {{ w }}x + {{ b }}$ was trained on sizes in thousands of square feet and prices in
    thousands of dollars. What price does it give for a house of {{ size }}, **in dollars**?
  key: dollars
  mistakes:
    - value: model.predict(mlcalc.unchecked(feet)) | bare
      why: You forgot the unit of the input. The model needs $x = {{ size | unit("ksqft") | bare }}$, in thousands of square feet.
    - value: model.predict(mlcalc.unchecked(feet)) | unit("USD") | bare
      why: You converted the price, but forgot the unit of the size. It must go in as thousands of square feet.
    - value: price | bare
      why: You forgot the unit of the output. That is in thousands of dollars.
  solution: |
    In the model's unit, $x = {{ size | unit("ksqft") | bare }}$.

    $$h(x) = {{ w }} \times {{ size | unit("ksqft") | bare }} + {{ b }} = {{ price | bare }}$$

    That is in thousands, so the price is {{ price | unit("USD") }}.

- id: line-first-bias
  section: two-houses
  marks: 2
  vary:
    y: integers(100, 600, step=50, n=2, distinct=true) | sort
    rate: choice([0.01, 0.02, 0.1])
  let:
    run: mlcalc.gradient_descent([1, 3], y, rate=rate, steps=1)
  prompt: >-
    The inputs are {{ run.data.x }}, and the targets are {{ y }}. Descent starts at $w = 0$ and $b = 0$, with
    $\eta = {{ rate }}$ and the cost with the half. What is $b$ after one update?
  key: run.bs[1]
  mistakes:
    - {value: 'run.ws[1]', why: That is the new weight. The slope for the bias does not use $x$.}
    - {value: '-run.bs[1]', why: 'The slope is negative, so subtracting it raises the bias.'}
    - {value: '2 * run.bs[1]', why: 'Take the mean of the errors, with no factor of 2.'}
  solution: >-
    Both predictions are 0, so the errors are {{ run.after(0).errors }}. Their mean is the slope, so
    $b \leftarrow 0 - {{ rate }} \times {{ run.after(0).db }} = {{ run.bs[1] }}$.

- id: line-sgd-differs
  section: two-houses
  prompt: >-
    You and a friend run the same `SGDRegressor` code on the same data, with no `random_state`. Your weights
    differ a little. Why?
  options:
    - text: It takes the examples in a random order.
      right: true
      why: Each order gives a slightly different path, so the weights and the number of passes depend on the seed.
    - text: It found two different local minima.
      why: This cost is convex, so it has no false bottoms.
    - text: It picks a learning rate at random.
      why: Its rate follows a fixed rule. The order of the examples is what changes.
    - text: One of you has a mistake in the code.
      why: The code is the same. Small differences are normal for a stochastic method.

- id: line-best-slope
  section: closed-form
  marks: 3
  vary:
    x: choice([[1, 2, 3], [2, 3, 4], [1, 3, 5], [1, 2, 6], [1, 5, 6]])
    y: integers(1, 15, n=3, distinct=true)
  let:
    best: mlcalc.fit_line(x, y)
    products: best.deviations().get_field("product").footer
  require: (y | sum) % 3 == 0
  prompt: The inputs are {{ x }}, and the targets are {{ y }}. What is the weight $w$ of the least-squares line?
  key: best.w[0]
  digits: 2
  mistakes:
    - {value: products, why: 'That is the sum of the products. Divide it by the sum of $(x - \bar x)^2$.'}
    - {value: 'mlcalc.fit_line(y, x).w[0]', why: 'You divided by the squares for $y$. Use those for $x$.'}
    - {value: (best.data.x * best.data.y).sum() / (best.data.x ** 2).sum(), why: Subtract the means before you multiply.}
  solution: |
    {{ table(best.deviations(), columns=["dx", "dy", "product", "square"]) }}

    {{ working(best.working()[:2]) }}

- id: line-unique-or-not
  section: closed-form
  marks: 2
  prompt: Each model has a bias. How many best fits does least squares have?
  groups: [Just one, Many]
  items:
    - {text: 'One feature, and two houses of different sizes', group: Just one, why: Exactly one line passes through both.}
    - {text: 'Three features, and three houses', group: Many, why: 'With the bias, there are more parameters than examples.'}
    - {text: 'Many houses, with size in both m² and square feet', group: Many, why: 'One column is a multiple of the other, so weight can move between them.'}
    - {text: 'Many houses, all with the same value of one feature', group: Many, why: A constant column is a multiple of the bias's column of ones.}
    - {text: 'Many houses, and no column can be made by scaling and adding the others, the ones included', group: Just one, why: That is full column rank.}

- id: line-rival-of-descent
  section: closed-form
  prompt: You have a huge number of features, and new examples arrive all day. How should you train a linear model?
  options:
    - text: By descent, since each update is cheap.
      right: true
      why: An update takes about $nd$ operations, and you can go on updating as data arrives.
    - text: In closed form, since it takes only one step.
      why: That one step takes about $nd^2 + d^3$ operations, which is very slow for a large $d$.
    - text: By descent, since it finds a lower cost.
      why: Both routes lead to the same lowest cost. They differ in the work that they need.
    - text: By linear regression, instead of descent.
      why: Linear regression is the model, not a way to train it. The rival of descent is the closed form.

- id: line-name-the-runaway
  section: learning-rate
  prompt: A run of descent never settles. Its cost grows with every update, without limit. This is called ___.
  accept: [divergence, diverging, diverge, divergent]
  mistakes:
    - {value: convergence, why: 'That is the opposite: the updates settle down.'}
    - {value: overshooting, why: 'One long step overshoots, and a run can do that and still settle. Give the name for a run that never does.'}
  solution: It is divergence, and the cure is a smaller learning rate.
