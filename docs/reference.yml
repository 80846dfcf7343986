# The only source of formulas, terms, notation, facts and constants. Put TeX in single quotes.
# A formula's `check` gives its symbols seeded values: see manual/formulas.md.

notation:
  # Chapter 3
  '\mathbf{y}':
    meaning: the vector of targets, with an entry for each example
    elsewhere: $Y$ or $\mathbf{t}$
  '\Omega':
    meaning: the sample space
    elsewhere: $S$
  'P(A)':
    meaning: the probability of the event $A$
    elsewhere: $\Pr(A)$ or $p(A)$

  # Chapter 4
  n:
    meaning: the number of examples (rows)
    elsewhere: $m$ in the slides and in many courses; $N$ in some books
  d:
    meaning: the number of features (columns)
    elsewhere: $n$, $m$ or $p$, so check before you trust a letter
  K:
    meaning: the number of classes
    elsewhere: $C$ or $k$
  i:
    meaning: counts the examples
  j:
    meaning: counts the features
  x:
    meaning: an input, when there is one feature
  'x_j':
    meaning: feature $j$ of an input
  'x^{(i)}':
    meaning: the input of example $i$
    elsewhere: $x_i$
  'y^{(i)}':
    meaning: the target of example $i$
    elsewhere: $y_i$ or $t_i$
  X:
    meaning: the matrix of inputs, with a row for each example
    elsewhere: the design matrix
  'h(x)':
    meaning: the model's prediction for the input $x$
    elsewhere: $\hat y$, $f_{w,b}(x)$ or $h_\theta(x)$
  w:
    meaning: a weight; in a line, the slope
    elsewhere: $\theta_1$ or $\beta_1$; $a$ in $y = ax + b$, but $b$ in $y = a + bx$
  'w_j':
    meaning: the weight of feature $j$
    elsewhere: $\theta_j$ or $\beta_j$
  b:
    meaning: the bias; in a line, the intercept
    elsewhere: $\theta_0$, $\beta_0$ or $w_0$; $a$ in $y = a + bx$
  J:
    meaning: the cost
    elsewhere: $L$ or $E$, with or without the half
  '\eta':
    meaning: the learning rate
    elsewhere: $\alpha$

  # Chapter 5
  '\mu':
    meaning: the mean of a column
    elsewhere: $\bar x$
  '\sigma':
    meaning: the standard deviation of a column, dividing by $n$
    elsewhere: $s$, which usually divides by $n - 1$

  # Chapter 6
  z:
    meaning: a score, which is the weighted sum of the features plus the bias
    elsewhere: the logit; $\theta^\top x$ or $a$
  p:
    meaning: in a classifier, the predicted probability of class 1
    elsewhere: $h_\theta(x)$, $\hat y$ or $P(y = 1 \mid x)$
  '\sigma(z)':
    meaning: the sigmoid of $z$; a $\sigma$ with no brackets is a standard deviation
    elsewhere: $g(z)$
  '\ln':
    meaning: the natural logarithm, which undoes a power of $e$
    elsewhere: $\log$ in most machine learning texts, and `np.log` in code

  # Chapter 8
  'g(z)':
    meaning: a hidden layer's activation function; $g'(z)$ is its slope
    elsewhere: $f$, $\phi$ or $\sigma$
  'a_k':
    meaning: the activation, or output, of hidden unit $k$
    elsewhere: $h_k$
  'w_{kj}':
    meaning: in a network, the weight into hidden unit $k$ from input $j$
    elsewhere: $w^{[1]}_{kj}$, or $w_{jk}$ with the indices swapped, as in scikit-learn's `coefs_`
  'v_k':
    meaning: the weight into the output unit from hidden unit $k$; that unit's bias is $c$
    elsewhere: $w^{[2]}_k$, with a number for the layer
  '\delta':
    meaning: a unit's delta, which is the slope of the loss with respect to its score
    elsewhere: the error signal, or `dz` in code

  # Chapter 9
  '\lVert \mathbf{w} \rVert':
    meaning: the norm, or length, of the vector $\mathbf{w}$
    elsewhere: $\lVert \mathbf{w} \rVert_2$ or $\lvert \mathbf{w} \rvert$
  C:
    meaning: in a support vector machine, the price of one unit of hinge loss
    elsewhere: $1 / \lambda$
  '\alpha_i':
    meaning: in a support vector machine, how hard example $i$ pushes on the margin
    elsewhere: a Lagrange multiplier; scikit-learn's `dual_coef_` holds it times the label
  'k(\mathbf{u}, \mathbf{v})':
    meaning: a kernel, which compares the inputs $\mathbf{u}$ and $\mathbf{v}$
    elsewhere: $K(\mathbf{x}, \mathbf{x}')$
  '\gamma':
    meaning: how quickly the RBF kernel falls with distance
    elsewhere: $1 / (2\sigma^2)$, where $\sigma$ is the kernel's width

  # Chapter 10
  '\boldsymbol{\mu}_c':
    meaning: the centre of cluster $c$
    elsewhere: $m_k$, $c_j$ or $\mu_j$

  # Chapter 11
  '\tilde x_j':
    meaning: feature $j$ after centring, which subtracts its mean
    elsewhere: $x_j - \bar x_j$, or plain $x_j$ where the data is said to be centred
  S:
    meaning: the covariance matrix, dividing by $n$
    elsewhere: $\Sigma$ or $C$, often dividing by $n - 1$
  's_{jm}':
    meaning: the covariance of features $j$ and $m$; $s_{jj}$ is the variance of feature $j$
    elsewhere: $\operatorname{cov}(x_j, x_m)$ or $\sigma_{jm}$
  '\mathbf{u}_c':
    meaning: principal component $c$, a vector of length 1
    elsewhere: $\mathbf{v}_c$ or $\mathbf{w}_c$; a row of scikit-learn's `components_`
  '\lambda_c':
    meaning: in PCA, eigenvalue $c$, which is the variance along component $c$
    elsewhere: scikit-learn's `explained_variance_`, which divides by $n - 1$
  '\hat{\mathbf{x}}':
    meaning: an example as it is rebuilt from its scores
    elsewhere: $\mathbf{x}_{\text{approx}}$ or $\tilde{\mathbf{x}}$

formulas:
  # Chapter 3
  dot-product:
    name: Dot product
    tex: '\mathbf{w} \cdot \mathbf{x} = w_1 x_1 + w_2 x_2 + \dots + w_d x_d'
    says: Multiply the entries that stand in the same place, and add the products.
    symbols: {'\mathbf{w}, \mathbf{x}': two vectors of the same length, d: ''}
    function: mlcalc.dot_product
    check:
      d: 4
      w: random(d)
      x: random(d)
      '\mathbf{w} \cdot \mathbf{x} =': mlcalc.dot_product(w, x).value
    let:
      bill: mlcalc.dot_product([3, 5], [4, 2])
    example: >-
      Prices of {{ bill.a }} for amounts of {{ bill.b }} give a bill of
      ${{ bill.products[0] }} + {{ bill.products[1] }} = {{ bill.value }}$.
    section: arrays
  equally-likely:
    name: Probability by counting
    tex: 'P(A) = \frac{|A|}{|\Omega|}'
    says: When all outcomes are equally likely, divide the number in the event by the number in all.
    symbols: {'P(A)': '', '|A|': the number of outcomes in $A$, '\Omega': ''}
    function: mlcalc.probability
    check:
      Omega: mlcalc.sample_space(range(choice(range(6, 12))))
      A: Omega.event(choice(range(6), 4))
      P: mlcalc.probability
    let:
      even: mlcalc.sample_space([1, 2, 3, 4, 5, 6]).event([2, 4, 6])
    example: >-
      One fair die shows an even number with probability
      ${{ even | length }} / {{ even.space | length }} = {{ even.probability }}$.
    section: probability
  probability-axioms:
    name: The axioms of probability
    tex: '\begin{aligned} P(A) &\ge 0 \\ P(\Omega) &= 1 \\ P(A \cup B) &= P(A) + P(B) \\ &\quad \text{if } A \cap B = \varnothing \end{aligned}'
    says: No probability is negative, the whole sample space is certain, and events that cannot happen together add.
    symbols: {'P(A)': '', '\Omega': '', 'A \cup B': '$A$ or $B$, or both', 'A \cap B': both $A$ and $B$, '\varnothing': the event with no outcomes}
    function: mlcalc.sample_space
    check:
      space: mlcalc.sample_space(range(6), mlcalc.softmax(random(6)))
      Omega: space.outcomes
      A: space.event(choice([0, 1, 2], 2)).outcomes
      B: space.event(choice([3, 4, 5], 2)).outcomes
      P(A): space.event(A).probability
    let:
      match: mlcalc.sample_space(["win", "draw", "lose"], [0.5, 0.2, 0.3])
      p: match.probabilities
    example: >-
      A team wins, draws or loses with probabilities {{ p }}. It avoids losing with probability
      ${{ p[0] }} + {{ p[1] }} = {{ match.event(["win", "draw"]).probability }}$.
    section: probability
  complement-rule:
    name: Complement rule
    tex: 'P(\text{not } A) = 1 - P(A)'
    says: An event either happens or does not, so the two probabilities add up to one.
    symbols: {'P(A)': ''}
    function: mlcalc.complement
    check:
      A: mlcalc.sample_space(range(6), mlcalc.softmax(random(6))).event(choice(range(6), 3))
      '\text{not } A': mlcalc.complement(A)
      P: mlcalc.probability
    let:
      spam: mlcalc.sample_space(["spam", "wanted"], [0.8, 0.2]).event(["spam"])
    example: >-
      If an email is spam with probability {{ spam.probability }}, it is not spam with probability
      $1 - {{ spam.probability }} = {{ mlcalc.complement(spam).probability }}$.
    section: probability
  addition-rule:
    name: Addition rule
    tex: '\begin{aligned} P(A \cup B) = {} & P(A) + P(B) \\ & - P(A \cap B) \end{aligned}'
    says: Add the two probabilities, and take away the part that was counted twice.
    symbols: {'A \cup B': '$A$ or $B$, or both', 'A \cap B': both $A$ and $B$}
    function: mlcalc.union
    check:
      space: mlcalc.sample_space(range(6), mlcalc.softmax(random(6)))
      A: space.event(choice(range(6), 3))
      B: space.event(choice(range(6), 3))
      'A \cup B': mlcalc.union(A, B)
      'A \cap B': mlcalc.intersection(A, B)
      P: mlcalc.probability
    let:
      coins: mlcalc.sample_space(["HH", "HT", "TH", "TT"])
      a: coins.event(["HH", "HT"])
      b: coins.event(["HH", "TH"])
    example: >-
      Two fair coins show at least one head with probability
      ${{ a.probability }} + {{ b.probability }} - {{ mlcalc.intersection(a, b).probability }} = {{ mlcalc.union(a, b).probability }}$.
    section: probability
  independence:
    name: Independent events
    tex: 'P(A \cap B) = P(A)\,P(B)'
    says: Two events are independent exactly when the probability of both is the product of their probabilities.
    symbols: {'P(A)': '', 'A \cap B': both $A$ and $B$}
    function: mlcalc.independent
    check:
      p: random(low=0, high=1)
      q: random(low=0, high=1)
      coins: mlcalc.sample_space(["HH", "HT", "TH", "TT"], [p * q, p - p * q, q - p * q, (1 - p) * (1 - q)])
      A: coins.event(["HH", "HT"])
      B: coins.event(["HH", "TH"])
      'A \cap B': mlcalc.intersection(A, B) if mlcalc.independent(A, B)
      P: mlcalc.probability
    let:
      coins: mlcalc.sample_space(["HH", "HT", "TH", "TT"])
      a: coins.event(["HH", "HT"])
      b: coins.event(["HH", "TH"])
    example: >-
      Two fair coins both show heads with probability
      ${{ a.probability }} \times {{ b.probability }} = {{ mlcalc.intersection(a, b).probability }}$.
    section: probability

  # Chapter 4
  polynomial:
    name: Polynomial model
    tex: 'h(x) = w_1 x + w_2 x^2 + \dots + w_p x^p + b'
    says: Each power of the input is treated as a feature of its own.
    symbols: {x: '', p: 'the degree, which is the highest power', 'w_j': the weight of power $j$, b: ''}
    function: mlcalc.fit_polynomial
    check:
      p: 4
      x: random()
      curve: mlcalc.fit_polynomial(random(8), random(8), p)
      w: curve.coefficients[1:]
      b: curve.coefficients[0]
      h: curve.predict
    let:
      curve: mlcalc.fit_polynomial([0, 1, 2], [1, 4, 11], 2)
      c: curve.coefficients
      x: given(3)
    example: >-
      With $h(x) = {{ c[1] }}x + {{ c[2] }}x^2 + {{ c[0] }}$, an input of {{ x }} gives
      {{ curve.predict(x) }}.
    slides: ML 05, slides 4–5
    section: when-a-line-fits
  line:
    name: The line
    tex: 'h(x) = wx + b'
    says: Multiply the input by the weight, and add the bias.
    symbols: {'h(x)': '', x: '', w: '', b: ''}
    function: mlcalc.hypothesis
    let:
      taxi: mlcalc.fit_line([2, 6], [5, 11])
      km: given(4)
    example: >-
      A taxi fare has $w = {{ taxi.slope }}$ for each kilometre and $b = {{ taxi.bias }}$. A trip of
      {{ km }} km costs ${{ taxi.slope }} \times {{ km }} + {{ taxi.bias }} = {{ taxi.predict(km) }}$.
    slides: ML 05, slides 13–14
    section: hypothesis
  linear-model:
    name: Linear model with several features
    tex: '\begin{aligned} h(\mathbf{x}) &= w_1 x_1 + \dots + w_d x_d + b \\ &= \mathbf{w} \cdot \mathbf{x} + b \end{aligned}'
    says: Multiply each feature by its own weight, add the products, and add the bias.
    symbols: {'x_j': '', 'w_j': '', d: '', '\mathbf{w} \cdot \mathbf{x}': 'the dot product, short for that sum of products'}
    function: mlcalc.hypothesis
    check:
      d: 3
      w: random(d)
      x: random(d)
      b: random()
      h(x): mlcalc.hypothesis(x, w, b)
    let:
      plane: mlcalc.least_squares([[0, 0], [1, 0], [0, 1]], [5, 8, 3])
      x: given([4, 1])
    example: >-
      With weights {{ plane.weights }} and bias {{ plane.bias }}, the features {{ x }} give
      {{ plane.predict(x) }}.
    slides: ML 05, slides 6–15
    section: hypothesis
  squared-cost:
    name: Squared-error cost
    tex: 'J(w, b) = \frac{1}{2n} \sum_{i=1}^{n} \left( h(x^{(i)}) - y^{(i)} \right)^2'
    says: Half the mean of the squared errors.
    symbols: {J: '', n: '', 'x^{(i)}': '', 'y^{(i)}': ''}
    function: mlcalc.cost
    check:
      n: 5
      x: random(n)
      y: random(n)
      w: random()
      b: random()
      h(x): mlcalc.hypothesis([x], [w], b)
      J(w, b): mlcalc.cost(w * x + b - y)
    let:
      guess: mlcalc.line([1, 2, 3], [4, 3, 9], slope=2, bias=1)
    example: >-
      Errors of {{ guess.errors }} have squares that add up to {{ (guess.errors ** 2).sum() }}, so
      $J = {{ (guess.errors ** 2).sum() }} / {{ 2 * guess.data.n }} = {{ guess.cost }}$.
    slides: ML 05, slide 17
    slides_tex: 'J = \frac{1}{m} \sum_{i=1}^{m} \left( h(x^{(i)}) - y^{(i)} \right)^2'
    section: cost
  descent-update:
    name: Gradient descent update
    tex: '\begin{aligned} w &\leftarrow w - \eta \, \frac{\partial J}{\partial w} \\[10pt] b &\leftarrow b - \eta \, \frac{\partial J}{\partial b} \end{aligned}'
    says: Move each parameter against its slope. Work out every slope before changing any parameter.
    symbols: {'\eta': '', '\frac{\partial J}{\partial w}': the slope of the cost along $w$, '\leftarrow': is replaced by}
    function: mlcalc.gradient_descent
    check:
      eta: random(low=0.01, high=0.2)
      x: random(5)
      y: random(5)
      w: random()
      b: random()
      J: mlcalc.line(x, y, slope=w, bias=b).cost
      step: mlcalc.gradient_descent(x, y, rate=eta, steps=1, start=[w, b]).after(1)
      'w \leftarrow': step.slope
      'b \leftarrow': step.bias
    let:
      run: mlcalc.gradient_descent([1, 2, 3], [4, 3, 9], rate=0.1, steps=1, start=[1, 1])
      slope: run.after(0).dw[0]
    example: >-
      With $w = {{ run.ws[0] }}$, a slope of {{ slope }} and $\eta = {{ run.rate }}$, the new weight
      is ${{ run.ws[0] }} - {{ run.rate }} \times {{ slope }} = {{ run.ws[1] }}$.
    slides: ML 05, slide 18
    section: gradient-descent
  gradient:
    name: Gradient of the squared-error cost
    tex: '\begin{aligned} \frac{\partial J}{\partial w} &= \frac{1}{n} \sum_{i=1}^{n} \left( h(x^{(i)}) - y^{(i)} \right) x^{(i)} \\ \frac{\partial J}{\partial b} &= \frac{1}{n} \sum_{i=1}^{n} \left( h(x^{(i)}) - y^{(i)} \right) \end{aligned}'
    says: >-
      The mean of error times input, and the mean error. If the cost has no half, both have a
      factor of 2.
    symbols: {n: '', i: '', 'x^{(i)}': '', 'y^{(i)}': ''}
    function: mlcalc.gradient
    check:
      n: 5
      x: random(n)
      y: random(n)
      w: random()
      b: random()
      h(x): w * x + b
      J: mlcalc.cost(w * x + b - y)
      dJ_dw: mlcalc.gradient(x, w * x + b - y)[0]
      dJ_db: mlcalc.gradient(x, w * x + b - y)[1]
    let:
      guess: mlcalc.line([1, 3], [4, 11], slope=2, bias=1)
    example: >-
      Inputs of {{ guess.data.x }} with errors of {{ guess.errors }} give a slope of
      {{ guess.dw[0] }} for $w$ and {{ guess.db }} for $b$.
    slides: ML 05, slide 20
    section: gradient-descent
  stable-rate:
    name: Largest stable learning rate
    tex: '\eta < \frac{2}{\lambda_{\max}}'
    says: Descent on the squared-error cost converges at any rate below this, and diverges above it.
    symbols:
      '\eta': ''
      '\lambda_{\max}': >-
        the bowl's sharpest bend: the largest eigenvalue of $\frac{1}{n} X^\top X$, where $X$
        includes a column of ones
    function: mlcalc.largest_stable_rate
    check:
      x: random(5)
      lambda_max: mlcalc.curvatures(x) | max
      '\eta <': mlcalc.largest_stable_rate(x)
    let:
      x: given([-3, 3])
    example: >-
      Inputs of {{ x }} give $\lambda_{\max} = {{ mlcalc.curvatures(x)[-1] }}$, so the rate must be
      under {{ mlcalc.largest_stable_rate(x) }}.
    section: learning-rate
  best-line:
    name: Least-squares line
    tex: '\begin{aligned} w &= \frac{\sum_i (x^{(i)} - \bar x)(y^{(i)} - \bar y)}{\sum_i (x^{(i)} - \bar x)^2} \\[4pt] b &= \bar y - w \bar x \end{aligned}'
    says: The slope compares how $x$ and $y$ vary together with how $x$ varies alone.
    symbols: {'\bar x': the mean of the inputs, '\bar y': the mean of the targets, w: '', b: ''}
    function: mlcalc.fit_line
    check:
      x: random(5)
      y: random(5)
      w: mlcalc.fit_line(x, y).slope
      b: mlcalc.fit_line(x, y).bias
    let:
      best: mlcalc.fit_line([1, 2, 3], [4, 3, 8])
    example: >-
      Inputs of {{ best.data.x }} with targets of {{ best.data.y }} give $w = {{ best.slope }}$ and
      $b = {{ best.bias }}$.
    section: closed-form
  normal-equations:
    name: Normal equations
    tex: '\begin{aligned} X^\top X \, \boldsymbol{\theta} &= X^\top \mathbf{y} \\ \boldsymbol{\theta} &= (X^\top X)^{-1} X^\top \mathbf{y} \end{aligned}'
    says: The first line always holds at a best fit. The second needs full column rank.
    symbols:
      X: the matrix of inputs, with a column of ones added
      'X^\top': its transpose, with rows and columns swapped
      '\boldsymbol{\theta}': the weights and the bias, in one vector
      '\mathbf{y}': the targets
    function: mlcalc.least_squares
    check:
      u: random(4)
      y: random(4)
      X: '[[u[0], 1], [u[1], 1], [u[2], 1], [u[3], 1]]'
      fit: mlcalc.least_squares(u, y)
      theta: '[fit.slope, fit.bias]'
    let:
      best: mlcalc.least_squares([[1, 0], [0, 1], [1, 1], [2, 1]], [4, 5, 7, 9])
    example: >-
      The rows {{ best.data.X }} with targets of {{ best.data.y }} give weights of
      {{ best.weights }} and a bias of {{ best.bias }}.
    section: closed-form

  # Chapter 5
  mean:
    name: Mean
    tex: '\mu = \frac{1}{n} \sum_{i=1}^{n} x^{(i)}'
    says: Add the values, and divide by how many there are.
    symbols: {'\mu': '', n: '', 'x^{(i)}': ''}
    function: mlcalc.spread
    check:
      n: 5
      x: random(n)
      mu: mlcalc.spread(x).mean
    let:
      s: mlcalc.spread([3, 4, 11])
    example: The values {{ s.values }} have a mean of {{ s.mean }}. Their median is {{ s.median }}.
    section: kinds-of-data
  variance:
    name: Variance and standard deviation
    tex: '\begin{aligned} \sigma^2 &= \frac{1}{n} \sum_{i=1}^{n} \left( x^{(i)} - \mu \right)^2 \\ \sigma &= \sqrt{\sigma^2} \end{aligned}'
    says: >-
      The mean squared distance from the mean, and its square root. The sample version divides by
      $n - 1$.
    symbols: {'\sigma^2': the variance, '\sigma': '', '\mu': '', n: ''}
    function: mlcalc.spread
    let:
      s: mlcalc.spread([2, 4, 4, 4, 5, 5, 7, 9])
    example: >-
      The values {{ s.values }} have a mean of {{ s.mean }}, so
      $\sigma^2 = {{ s.sum_of_squares }} / {{ s.n }} = {{ s.variance }}$ and $\sigma = {{ s.std }}$.
    slides: ML 06, slide 11
    section: missing-values
  z-score:
    name: z-score
    tex: 'z = \frac{x - \mu}{\sigma}'
    says: >-
      How many standard deviations a value lies above the mean. The usual rule flags it when $z$ is
      below $-{{ const("z-threshold") }}$ or above ${{ const("z-threshold") }}$. Standardising
      replaces every value by its z-score.
    symbols: {x: one value, '\mu': '', '\sigma': ''}
    function: mlcalc.z_score
    let:
      x: given(85)
      mean: given(70)
      std: given(6)
    example: >-
      A mark of {{ x }}, where $\mu = {{ mean }}$ and $\sigma = {{ std }}$, has
      $z = {{ mlcalc.z_score(x, mean, std) }}$.
    slides: ML 06, slides 17–18
    section: outliers
  iqr-fences:
    name: IQR fences
    tex: '\begin{aligned} \text{IQR} &= Q_3 - Q_1 \\ \text{lower} &= Q_1 - {{ const("iqr-multiplier") }} \times \text{IQR} \\ \text{upper} &= Q_3 + {{ const("iqr-multiplier") }} \times \text{IQR} \end{aligned}'
    says: >-
      Flag a value that is below the lower fence **or** above the upper fence. A value exactly on a
      fence is not flagged.
    symbols:
      'Q_1': the median of the lower half of the sorted values
      'Q_3': the median of the upper half
    function: mlcalc.iqr_outliers
    check:
      result: mlcalc.iqr_outliers(random(9))
      Q_1: result.q1
      Q_3: result.q3
      IQR: result.iqr
      lower: result.lower_fence
      upper: result.upper_fence
    let:
      check: mlcalc.iqr_outliers([4, 6, 7, 8, 9, 10, 30])
    example: >-
      The values {{ check.values }} have $Q_1 = {{ check.q1 }}$ and $Q_3 = {{ check.q3 }}$. The fences
      are {{ check.lower_fence }} and {{ check.upper_fence }}, which flags {{ check.outliers }}.
    slides: ML 06, slides 17 and 26
    section: outliers
  smote-point:
    name: A new point by SMOTE
    tex: '\mathbf{x}_{\text{new}} = \mathbf{x} + t \, (\mathbf{x}_{\text{near}} - \mathbf{x})'
    says: Start at a rare example, and go a random part of the way to a neighbour of the same class.
    symbols:
      '\mathbf{x}': an example of the rare class
      '\mathbf{x}_{\text{near}}': one of its nearest neighbours in that class
      t: a random number between 0 and 1
    function: mlcalc.smote_point
    check:
      x: random(3)
      x_near: random(3)
      t: random(low=0, high=1)
      x_new: mlcalc.smote_point(x, x_near, t).point
    let:
      made: mlcalc.smote_point([1, 8], [5, 4], 0.5)
    example: >-
      From $({{ made.start }})$ towards $({{ made.neighbour }})$ with $t = {{ made.share }}$, the new
      point is $({{ made.point }})$.
    slides: ML 06, slides 28–31
    section: imbalance
  distance:
    name: Straight-line distance
    tex: '\text{distance} = \sqrt{\sum_{j=1}^{d} (p_j - q_j)^2}'
    says: Subtract feature by feature, square, add, and take the root. It is also called Euclidean distance.
    symbols: {'p_j': feature $j$ of one example, 'q_j': feature $j$ of the other, d: ''}
    function: mlcalc.nearest
    check:
      d: 3
      p: random(d)
      q: random(d)
      distance: mlcalc.nearest([p, q], ["P", "Q"]).distances[0]
    let:
      pair: mlcalc.nearest([[1, 2], [4, 6]], ["P", "Q"])
    example: The distance from $({{ pair.points[0] }})$ to $({{ pair.points[1] }})$ is {{ pair.distances[0] }}.
    section: scaling
  min-max:
    name: Min-max scaling
    tex: 'x'' = \frac{x - x_{\min}}{x_{\max} - x_{\min}}'
    says: How far along the training range a value lies. A new value can fall outside 0 to 1.
    symbols:
      "x'": the scaled value
      'x_{\min}': the smallest training value
      'x_{\max}': the largest training value
    function: mlcalc.min_max
    check:
      x: random(5)
      x_min: x.min()
      x_max: x.max()
      x_prime: mlcalc.min_max(x).values
    let:
      scaler: mlcalc.min_max([20, 30, 60])
    example: The values {{ scaler.features.X[:, 0] }} become {{ scaler.values }}.
    slides: ML 06, slide 37
    section: scaling
  pearson:
    name: Pearson's correlation
    tex: '\begin{aligned} u &= x - \bar x, \quad v = y - \bar y \\[4pt] r &= \frac{\sum uv}{\sqrt{\sum u^2 \times \sum v^2}} \end{aligned}'
    says: How closely the points follow a straight line, from $-1$ to $1$. Each sum runs over the rows.
    symbols: {'\bar x': the mean of $x$, '\bar y': the mean of $y$, 'u, v': how far a row lies from each mean}
    function: mlcalc.pearson
    check:
      x: random(5)
      y: random(5)
      r: mlcalc.pearson(x, y).r
    let:
      pair: mlcalc.pearson([1, 2, 3], [2, 6, 4])
    example: >-
      With $x$ of {{ pair.x }} and $y$ of {{ pair.y }},
      $r = {{ pair.sum_of_products }} / \sqrt{ {{ pair.sums_of_squares[0] }} \times {{ pair.sums_of_squares[1] }} } = {{ pair.r }}$.
    slides: ML 06, slide 45
    section: correlation

  # Chapter 6
  sigmoid:
    name: Sigmoid
    tex: '\sigma(z) = \frac{1}{1 + e^{-z}}'
    says: Squashes any score into a number between 0 and 1.
    symbols: {z: '', e: 'the base of the natural logarithm'}
    function: mlcalc.sigmoid
    let:
      z: given(-1.5)
    example: >-
      A score of {{ z }} gives a probability of {{ mlcalc.sigmoid(z) }}.
    slides: ML 07, slide 8
    section: sigmoid
  logistic-model:
    name: Logistic regression
    tex: '\begin{aligned} z &= \mathbf{w} \cdot \mathbf{x} + b \\ p &= h(\mathbf{x}) = \sigma(z) \end{aligned}'
    says: Work out a linear score, and put it through the sigmoid.
    symbols: {z: '', p: '', '\sigma(z)': '', '\mathbf{w} \cdot \mathbf{x}': 'each feature times its weight, added up', b: ''}
    function: mlcalc.fit_logistic
    check:
      x: random(2)
      model: mlcalc.fit_logistic(random(4, 2), [0, 1, 0, 1], regularization_strength=1)
      w: model.w
      b: model.b
      z: model.decision_function(x)
      p: model.probability(x)
      h: model.probability
      sigma: mlcalc.sigmoid
    let:
      model: mlcalc.logistic_model([[0, 0], [4, 4]], [0, 1], weights=[2, -1], bias=-4)
      x: given([3, 1])
    example: >-
      With weights {{ model.w }} and bias {{ model.b }}, the features {{ x }} give
      $z = {{ model.decision_function(x) }}$ and $p = {{ model.probability(x) }}$.
    slides: ML 07, slide 14
    section: sigmoid
  log-odds:
    name: Log-odds
    tex: '\ln \frac{p}{1 - p} = z = \mathbf{w} \cdot \mathbf{x} + b'
    says: The score is the logarithm of the odds. One more unit of feature $j$ multiplies the odds by $e^{w_j}$.
    symbols: {p: '', '\frac{p}{1 - p}': the odds, '\ln': '', z: ''}
    function: mlcalc.log_odds
    check:
      w: random(3)
      x: random(3)
      b: random()
      p: mlcalc.sigmoid(mlcalc.hypothesis(x, w, b))
      z: mlcalc.log_odds(p)
    let:
      p: given(0.8)
    example: >-
      A probability of {{ p }} has odds of {{ mlcalc.odds(p) }} and log-odds of
      {{ mlcalc.log_odds(p) }}.
    section: sigmoid
  decision-boundary:
    name: Decision boundary
    tex: '\mathbf{w} \cdot \mathbf{x} + b = \ln \frac{t}{1 - t}'
    says: The inputs whose probability equals the threshold. For a threshold of one half, the right side is 0.
    symbols: {t: the threshold, '\mathbf{w} \cdot \mathbf{x}': 'each feature times its weight, added up', b: ''}
    function: mlcalc.decision_boundary
    check:
      w: random(2, low=0.5)
      b: random()
      t: random(low=0.1, high=0.9)
      line: mlcalc.decision_boundary(w, b, t)
      x: '[2, line.slope * 2 + line.intercept]'
    let:
      model: mlcalc.logistic_model([1, 9], [0, 1], weights=[2], bias=-7)
    example: >-
      With $w = {{ model.w[0] }}$, $b = {{ model.b }}$ and a threshold of one half, the answer changes
      at $x = {{ model.boundary().cut_off }}$.
    slides: ML 07, slide 17
    section: decision-boundary
  log-loss:
    name: Log loss of one example
    tex: '\text{loss} = \begin{cases} -\ln p & \text{if } y = 1 \\ -\ln(1 - p) & \text{if } y = 0 \end{cases}'
    says: Minus the logarithm of the probability that was given to the true class.
    symbols: {p: '', y: 'the label, 0 or 1', '\ln': ''}
    function: mlcalc.log_loss
    let:
      p: given(0.8)
    example: >-
      A prediction of {{ p }} loses {{ mlcalc.log_loss(1, p) }} if the label is 1, and
      {{ mlcalc.log_loss(0, p) }} if it is 0.
    slides: ML 07, slides 18–23
    section: cross-entropy
  cross-entropy:
    name: Cross-entropy cost
    tex: '\begin{aligned} J = -\frac{1}{n} &\sum_{i=1}^{n} \Big[ y^{(i)} \ln p^{(i)} \\ &+ (1 - y^{(i)}) \ln (1 - p^{(i)}) \Big] \end{aligned}'
    says: The mean log loss. For each example, one of the two terms is zero.
    symbols: {J: '', n: '', 'y^{(i)}': 'the label of example $i$, 0 or 1', 'p^{(i)}': its predicted probability of class 1}
    function: mlcalc.cross_entropy
    check:
      n: 5
      y: choice([0, 1], n)
      p: random(n, low=0.1, high=0.9)
      J: mlcalc.cross_entropy(y, p).cost
    let:
      result: mlcalc.cross_entropy([1, 0], [0.7, 0.4])
    example: >-
      Labels of {{ result.y }} with probabilities of {{ result.p }} have losses of
      {{ result.losses }}, so $J = {{ result.cost }}$.
    slides: ML 07, slide 19
    section: cross-entropy
  logistic-gradient:
    name: Gradient of the cross-entropy
    tex: '\begin{aligned} \frac{\partial J}{\partial w_j} &= \frac{1}{n} \sum_{i=1}^{n} \left( p^{(i)} - y^{(i)} \right) x_j^{(i)} \\ \frac{\partial J}{\partial b} &= \frac{1}{n} \sum_{i=1}^{n} \left( p^{(i)} - y^{(i)} \right) \end{aligned}'
    says: The mean of error times input, and the mean error, where an error is a probability minus its label.
    symbols: {i: '', j: '', 'p^{(i)}': the predicted probability for example $i$, 'x_j^{(i)}': feature $j$ of example $i$}
    function: mlcalc.logistic_descent
    check:
      n: 4
      x: random(n, 2)
      y: '[0, 1, 1, 0]'
      w: random(2)
      b: random()
      model: mlcalc.logistic_model(x, y, weights=w, bias=b)
      p: model.fitted
      J: model.cost
      run: mlcalc.logistic_descent(x, y, rate=1, steps=0, start=[w[0], w[1], b])
      dJ_dw: run.path.gradients[0, :2]
      dJ_db: run.path.gradients[0, 2]
    let:
      start: mlcalc.logistic_model([2, 5], [0, 1], weights=[0], bias=0)
    example: >-
      Inputs of {{ start.data.x }} with errors of {{ start.errors }} give a slope of
      {{ start.dw[0] }} for $w$ and {{ start.db }} for $b$.
    slides: ML 07, slide 21
    section: cross-entropy
  softmax:
    name: Softmax
    tex: 'p_k = \frac{e^{z_k}}{e^{z_1} + e^{z_2} + \dots + e^{z_K}}'
    says: Raise $e$ to each score, and divide by the total. The results add up to 1.
    symbols: {'z_k': the score of class $k$, 'p_k': the probability of class $k$, K: ''}
    function: mlcalc.softmax
    check:
      K: 4
      z: random(K)
      p: mlcalc.softmax(z)
    let:
      result: mlcalc.softmax([2, 1, -1])
    example: >-
      Scores of {{ result.scores }} give probabilities of {{ result | digits(3) }}.
    slides: ML 07, slide 31
    section: multiclass

  # Chapter 7
  iterations:
    name: Iterations in an epoch
    tex: '\text{iterations per epoch} = \left\lceil \frac{n}{B} \right\rceil'
    says: Divide the rows by the batch size, and round up.
    symbols: {n: '', B: the batch size, '\lceil \; \rceil': round up to a whole number}
    function: mlcalc.batches
    check:
      n: choice(range(20, 200))
      B: choice(range(2, 20))
      iterations_per_epoch: mlcalc.batches(n, B).per_epoch
    let:
      plan: mlcalc.batches(100, 32)
    example: >-
      With {{ plan.n }} rows in batches of {{ plan.size }}, an epoch has {{ plan.per_epoch }}
      iterations, and the last batch has {{ plan.last_size }} rows.
    slides: ML 08, slide 7
    section: batches
  cross-validation-error:
    name: Cross-validation error
    tex: 'E_{\text{CV}} = \frac{E_1 + E_2 + \dots + E_k}{k}'
    says: Keep back each fold in turn, and take the mean of the errors on the folds kept back.
    symbols: {k: the number of folds, E_1: 'the error on the first fold, of a model trained on all the other folds'}
    function: mlcalc.cross_validate
    check:
      k: 4
      run: mlcalc.cross_validate(mlcalc.fit_line, random(k), random(k), mlcalc.leave_one_out(k))
      E: run.validation
      E_CV: run.mean
    let:
      run: mlcalc.cross_validate(mlcalc.fit_line, [0, 1, 2], [0, 2, 2], mlcalc.leave_one_out(3))
    example: Folds with errors of {{ run.validation }} give {{ run.mean }}.
    slides: ML 08, slides 12–13
    section: cross-validation
  ridge-cost:
    name: Ridge cost
    tex: '\begin{aligned} J = {} & \frac{1}{2n} \sum_{i=1}^{n} \left( h(x^{(i)}) - y^{(i)} \right)^2 \\ & + \frac{\lambda}{2n} \sum_{j=1}^{d} w_j^2 \end{aligned}'
    says: The squared-error cost, plus a charge for large weights. The bias is not charged.
    symbols: {'\lambda': 'the strength of the penalty, which scikit-learn''s `Ridge` calls `alpha`', 'w_j': '', n: '', d: ''}
    function: mlcalc.ridge
    check:
      n: 5
      d: 2
      x: random(n, d)
      y: random(n)
      lambda: random(low=0.5)
      fit: mlcalc.ridge(x, y, lambda)
      w: fit.weights
      h: fit.predict
      J: fit.penalised_cost
    let:
      plain: mlcalc.fit_line([1, 2, 3], [4, 3, 10])
      shrunk: mlcalc.ridge(plain.data.x, plain.data.y, 1)
    example: >-
      Inputs of {{ plain.data.x }} with targets of {{ plain.data.y }} give $w = {{ plain.slope }}$
      with no penalty, and $w = {{ shrunk.slope }}$ with $\lambda = {{ shrunk.regularization_strength }}$.
    section: overfitting
  bias-variance:
    name: Bias, variance and noise
    tex: '\begin{aligned} & \text{expected MSE} \\ & = \text{bias}^2 + \text{variance} + \text{noise} \end{aligned}'
    says: The squared error on new data has three parts. No model can remove the last.
    symbols:
      '\text{bias}': how far the average model is from the truth
      '\text{variance}': the mean squared distance of the models from their own average
      '\text{noise}': the variance of the targets around the truth
    function: mlcalc.bias_variance
    check:
      parts: mlcalc.bias_variance(mlcalc.fit_line, random(4), random(4), random(3, 4), noise=random(low=0))
      bias: parts.bias_squared ** 0.5
      variance: parts.variance
      noise: parts.noise_variance
      expected_MSE: parts.error
    let:
      parts: mlcalc.bias_variance(mlcalc.fit_line, [0, 1], [5, 5], [[4, 4], [8, 8]], noise=2)
    example: >-
      The truth is {{ parts.truth[0] }}, and two models predict {{ parts.predictions[:, 0] }}. The
      squared bias is {{ parts.bias_squared }} and the variance is {{ parts.variance }}. With noise
      of {{ parts.noise_variance }}, expect an MSE of {{ parts.error }}.
    section: overfitting
  mse:
    name: Mean squared error
    tex: '\text{MSE} = \frac{1}{n} \sum_{i=1}^{n} \left( h(x^{(i)}) - y^{(i)} \right)^2'
    says: Square each error, and take the mean. Unlike the cost $J$, it has no half.
    symbols: {n: '', 'x^{(i)}': '', 'y^{(i)}': ''}
    function: mlcalc.regression_metrics
    let:
      scores: mlcalc.regression_metrics([2, 6, 10], [3, 4, 12])
    example: Errors of {{ scores.errors }} give ${{ scores.squared_sum }} / {{ scores.n }} = {{ scores.mse }}$.
    slides: ML 08, slide 23
    section: regression-metrics
  mae:
    name: Mean absolute error
    tex: '\text{MAE} = \frac{1}{n} \sum_{i=1}^{n} \left\lvert h(x^{(i)}) - y^{(i)} \right\rvert'
    says: Drop the sign of each error, and take the mean.
    symbols: {n: '', 'x^{(i)}': '', 'y^{(i)}': '', '\lvert \; \rvert': 'the absolute value: the size without the sign'}
    function: mlcalc.regression_metrics
    let:
      scores: mlcalc.regression_metrics([2, 6, 10], [3, 4, 13])
    example: Errors of {{ scores.errors }} give ${{ scores.absolute_sum }} / {{ scores.n }} = {{ scores.mae }}$.
    slides: ML 08, slide 26
    section: regression-metrics
  r-squared:
    name: R squared
    tex: 'R^2 = 1 - \frac{\sum_i \left( h(x^{(i)}) - y^{(i)} \right)^2}{\sum_i \left( \bar y - y^{(i)} \right)^2}'
    says: >-
      Compare the model's squared errors with those of always predicting the mean. It is undefined
      if every target is the same.
    symbols: {'\bar y': the mean of the targets being scored, 'x^{(i)}': '', 'y^{(i)}': ''}
    function: mlcalc.regression_metrics
    check:
      x: random(5)
      y: random(5)
      h: mlcalc.sigmoid
      R^2: mlcalc.regression_metrics(y, h(x)).r2
    let:
      scores: mlcalc.regression_metrics([2, 6, 10], [4, 6, 8])
    example: >-
      Targets of {{ scores.actual }} with predictions of {{ scores.predicted }} give
      $1 - {{ scores.squared_sum }} / {{ scores.baseline.squared_sum }} = {{ scores.r2 }}$.
    slides: ML 08, slide 29
    section: regression-metrics
  accuracy:
    name: Accuracy
    tex: '\text{accuracy} = \frac{\text{TP} + \text{TN}}{n}'
    says: The share of all the predictions that are right.
    symbols: {'\text{TP}': true positives, '\text{TN}': true negatives, n: ''}
    function: mlcalc.confusion
    let:
      c: mlcalc.confusion(tp=6, fp=2, fn=4, tn=8)
    example: With TP {{ c.tp }} and TN {{ c.tn }} among {{ c.n }} examples, accuracy is {{ c.accuracy }}.
    slides: ML 08, slide 34
    section: confusion-matrix
  precision:
    name: Precision
    tex: '\text{precision} = \frac{\text{TP}}{\text{TP} + \text{FP}}'
    says: The share of predicted positives that are right. It is undefined if nothing is predicted positive.
    symbols: {'\text{TP}': true positives, '\text{FP}': false positives}
    function: mlcalc.confusion
    let:
      c: mlcalc.confusion(tp=6, fp=2, fn=4, tn=8)
    example: With TP {{ c.tp }} and FP {{ c.fp }}, precision is {{ c.precision }}.
    slides: ML 08, slides 36–37
    section: confusion-matrix
  recall:
    name: Recall
    tex: '\text{recall} = \frac{\text{TP}}{\text{TP} + \text{FN}}'
    says: The share of real positives that are found. It is undefined if there are none.
    symbols: {'\text{TP}': true positives, '\text{FN}': false negatives}
    function: mlcalc.confusion
    let:
      c: mlcalc.confusion(tp=6, fp=2, fn=4, tn=8)
    example: With TP {{ c.tp }} and FN {{ c.fn }}, recall is {{ c.recall }}.
    slides: ML 08, slides 36–37
    section: confusion-matrix
  f1:
    name: F1 score
    tex: '\begin{aligned} F_1 &= \frac{2 \times \text{precision} \times \text{recall}}{\text{precision} + \text{recall}} \\[4pt] &= \frac{2\,\text{TP}}{2\,\text{TP} + \text{FP} + \text{FN}} \end{aligned}'
    says: The harmonic mean of precision and recall. The second form also works when there are no true positives.
    symbols: {'\text{TP}': true positives, '\text{FP}': false positives, '\text{FN}': false negatives}
    function: mlcalc.confusion
    let:
      c: mlcalc.confusion(tp=6, fp=2, fn=4, tn=8)
    example: A precision of {{ c.precision }} and a recall of {{ c.recall }} give $F_1 = {{ c.f1 }}$.
    slides: ML 08, slide 38
    section: confusion-matrix
  false-positive-rate:
    name: False positive rate
    tex: '\text{FPR} = \frac{\text{FP}}{\text{FP} + \text{TN}}'
    says: The share of real negatives that are wrongly flagged.
    symbols: {'\text{FP}': false positives, '\text{TN}': true negatives}
    function: mlcalc.confusion
    let:
      c: mlcalc.confusion(tp=6, fp=2, fn=4, tn=8)
    example: With FP {{ c.fp }} and TN {{ c.tn }}, the rate is {{ c.false_positive_rate }}.
    section: confusion-matrix

  # Chapter 8
  hidden-unit:
    name: Hidden unit
    tex: '\begin{aligned} z_k &= w_{k1} x_1 + \dots + w_{kd} x_d + b_k \\ a_k &= g(z_k) \end{aligned}'
    says: Work out a weighted sum plus a bias, and put it through the activation function.
    symbols: {'z_k': the score of hidden unit $k$, 'w_{kj}': '', 'b_k': its bias, 'g(z)': '', 'a_k': ''}
    function: mlcalc.forward_pass
    check:
      d: 3
      x: random(d)
      w: random(4, d)
      b: random(4)
      net: mlcalc.network((w, b), (random(4), 0), activation="tanh")
      g: net.g.at
      z: mlcalc.one_pass(net, x).scores
      a: mlcalc.forward_pass(net.layers, net.g, x)[1]
    let:
      r: mlcalc.one_pass(mlcalc.network(([[2, -1]], [1]), ([1], 0)), [3, 2])
    example: >-
      With weights {{ r.W[0] }} and bias {{ r.b[0] }}, inputs of {{ r.x }} give a score of
      {{ r.scores[0] }}. With ReLU, the activation is {{ r.a[0] }}.
    section: layers
  layer-parameters:
    name: Parameters of a layer
    tex: '(\text{inputs} + 1) \times \text{units}'
    says: Each unit has a weight for each of the layer's inputs, and one bias.
    symbols: {'\text{inputs}': the size of the layer before, '\text{units}': the size of this layer}
    function: mlcalc.count_parameters
    check:
      inputs: choice(range(1, 20))
      units: choice(range(1, 20))
      '=': mlcalc.count_parameters([inputs, units]).total
    let:
      count: mlcalc.count_parameters([10, 5])
    example: >-
      A layer of {{ count.sizes[1] }} units with {{ count.sizes[0] }} inputs has {{ count.total }} parameters.
    section: layers
  relu:
    name: ReLU
    tex: '\begin{aligned} g(z) &= \max(0, z) \\ g''(z) &= \begin{cases} 1 & \text{if } z > 0 \\ 0 & \text{otherwise} \end{cases} \end{aligned}'
    says: Keep a positive score, and turn a negative one into 0.
    symbols: {z: '', 'g(z)': ''}
    function: mlcalc.activation
    check:
      z: random()
      g: mlcalc.activation("relu").at
      g_prime: mlcalc.activation("relu").compute_derivative
    let:
      z: given([-3, 4])
      g: mlcalc.activation("relu")
    example: >-
      Scores of {{ z }} give activations of {{ g.at(z) }}, with slopes of {{ g.compute_derivative(z) }}.
    section: activations
  tanh:
    name: Tanh
    tex: '\begin{aligned} a = \tanh z &= 2\sigma(2z) - 1 \\ g''(z) &= 1 - a^2 \end{aligned}'
    says: A sigmoid that is stretched to run from $-1$ to 1.
    symbols: {z: '', '\sigma(z)': '', a: the activation}
    function: mlcalc.activation
    check:
      z: random()
      a: mlcalc.activation("tanh").at(z)
      g: mlcalc.activation("tanh").at
      sigma: mlcalc.sigmoid
    let:
      z: given(0.5)
      g: mlcalc.activation("tanh")
    example: >-
      A score of {{ z }} gives an activation of {{ g.at(z) }}, with a slope of {{ g.compute_derivative(z) }}.
    section: activations
  network-output:
    name: Output unit
    tex: '\begin{aligned} z &= v_1 a_1 + v_2 a_2 + \dots + c \\ p &= \sigma(z) \end{aligned}'
    says: Logistic regression, with the hidden activations as its features.
    symbols: {'a_k': '', 'v_k': '', c: the bias of the output unit, p: ''}
    function: mlcalc.one_pass
    check:
      v: random(4)
      c: random()
      r: mlcalc.one_pass(mlcalc.network((random(4, 2), random(4)), (v, c), activation="tanh"), random(2))
      a: r.a
      z: r.z
      p: r.p
      sigma: mlcalc.sigmoid
    let:
      r: mlcalc.one_pass(mlcalc.network(([[1], [2]], [0, 1]), ([3, -1], 2)), [1])
    example: >-
      Activations of {{ r.a }}, with weights {{ r.v }} and bias {{ r.c }}, give $z = {{ r.z }}$ and
      $p = {{ r.p }}$.
    section: forward-pass
  deltas:
    name: Deltas of backpropagation
    tex: '\begin{aligned} \delta &= p - y \\ \delta_k &= \delta \, v_k \, g''(z_k) \end{aligned}'
    says: Start from the output's error. Pass it back through each weight, and through the slope of the activation function. This is for a sigmoid output with the log loss.
    symbols: {'\delta': the delta of the output unit, '\delta_k': the delta of hidden unit $k$, 'v_k': '', 'g''(z_k)': the slope of the activation function at that unit's score}
    function: mlcalc.backward_pass
    check:
      x: random(1, 2)
      y: choice([0, 1])
      v: random(3)
      net: mlcalc.network((random(3, 2), random(3)), (v, random()), activation="tanh")
      r: mlcalc.one_pass(net, x, y)
      g: net.g.at
      p: r.p
      z: r.scores
      delta: r.delta
      delta_k: mlcalc.backward_pass(net.layers, net.g, net.values(x), [[delta]])[0].b
    let:
      r: mlcalc.one_pass(mlcalc.network(([[2]], [0]), ([3], -6)), [1], 1)
    example: >-
      With $p = {{ r.p }}$ and $y = {{ r.y }}$, $\delta = {{ r.delta }}$. A ReLU unit that is on, with
      $v_k = {{ r.v[0] }}$, has $\delta_k = {{ r.deltas[0] }}$.
    section: backpropagation
  network-slopes:
    name: Slopes of a network's parameters
    tex: '\begin{aligned} \frac{\partial L}{\partial v_k} &= \delta \, a_k & \frac{\partial L}{\partial c} &= \delta \\[6pt] \frac{\partial L}{\partial w_{kj}} &= \delta_k \, x_j & \frac{\partial L}{\partial b_k} &= \delta_k \end{aligned}'
    says: A weight's slope is the delta of the unit that it enters, times the value that it carries. A bias's slope is just the delta.
    symbols: {L: the loss of one example, '\delta': '', 'a_k': '', 'x_j': ''}
    function: mlcalc.backward_pass
    check:
      x: random(2)
      w: random(2, 2)
      b: random(2)
      v: random(2)
      c: random()
      net: mlcalc.network((w, b), (v, c), activation="tanh")
      r: mlcalc.one_pass(net, x, 1)
      L: r.loss
      a: r.a
      delta: r.delta
      delta_k: r.deltas
      dL_dw: mlcalc.backward_pass(net.layers, net.g, net.values([x]), [[delta]])[0].W
    let:
      r: mlcalc.one_pass(mlcalc.network(([[0.5]], [0]), ([3], -6)), [4], 0)
    example: >-
      A hidden unit with $\delta_k = {{ r.deltas[0] }}$ and an input of {{ r.x[0] }} has a slope of
      {{ r.dW[0][0] }} for that input's weight.
    section: backpropagation
  central-difference:
    name: Central difference
    tex: '\frac{\partial L}{\partial w} \approx \frac{L(w + \varepsilon) - L(w - \varepsilon)}{2\varepsilon}'
    says: Nudge one parameter each way, and divide the change in the loss by the whole distance.
    symbols: {'L(w)': 'the loss when this parameter is $w$, with all the others held still', '\varepsilon': the size of the nudge}
    function: mlcalc.compute_finite_difference
    check:
      x: random()
      w: random()
      epsilon: 0.0001
      L(w): mlcalc.log_loss(1, mlcalc.sigmoid(w * x))
      dL_dw: mlcalc.compute_finite_difference(mlcalc.network(([w], 0)), [x], 1, 0, epsilon).slope
    let:
      r: mlcalc.compute_finite_difference(mlcalc.network(([1], 0)), [2], 0, 0, 0.1)
    example: >-
      With $\varepsilon = {{ r.epsilon }}$, a loss of {{ r.above | digits(4) }} above and
      {{ r.below | digits(4) }} below gives a slope of about {{ r.slope | digits(2) }}.
    section: gradient-check

  # Chapter 9
  distance-to-boundary:
    name: Distance to a straight boundary
    tex: '\begin{aligned} \lVert \mathbf{w} \rVert &= \sqrt{w_1^2 + \dots + w_d^2} \\ \text{distance} &= \frac{\lvert z \rvert}{\lVert \mathbf{w} \rVert} \end{aligned}'
    says: The size of the score, divided by the length of the weights. The bias is no part of that length.
    symbols: {z: '', '\lVert \mathbf{w} \rVert': ''}
    function: mlcalc.distance_to_boundary
    check:
      d: 3
      w: random(d)
      x: random(d)
      b: random()
      z: mlcalc.hypothesis(x, w, b)
      distance: mlcalc.distance_to_boundary(w, b, x)
    let: {w: 'given([3, 4])', b: given(-20), x: 'given([2, 1])'}
    example: >-
      With weights {{ w }} and bias {{ b }}, the point $({{ x[0] }}, {{ x[1] }})$ is at a distance of
      {{ mlcalc.distance_to_boundary(w, b, x) }}.
    section: margin
  margin-width:
    name: Width of the margin
    tex: '\text{width} = \frac{2}{\lVert \mathbf{w} \rVert}'
    says: The whole distance from the edge where $z = -1$ to the edge where $z = 1$. Smaller weights give a wider margin.
    symbols: {'\lVert \mathbf{w} \rVert': ''}
    function: mlcalc.margin_width
    let: {w: 'given([3, 4])'}
    example: >-
      Weights of {{ w }} have a norm of {{ mlcalc.norm(w) }}, so the width is {{ mlcalc.margin_width(w) }}.
    section: margin
  hard-margin:
    name: Hard margin
    tex: '\begin{gathered} \text{minimise } \tfrac{1}{2} \lVert \mathbf{w} \rVert^2 \\ \text{with } y^{(i)} z^{(i)} \ge 1 \text{ for every } i \end{gathered}'
    says: Make the margin as wide as possible, with every example on or beyond its own edge.
    symbols: {'\lVert \mathbf{w} \rVert': '', 'y^{(i)}': 'the label of example $i$, $-1$ or $+1$', 'z^{(i)}': its score}
    function: mlcalc.two_point_svm
    check:
      u: random(2)
      v: random(2)
      line: mlcalc.two_point_svm(u, v)
      w: line.w
      y: '[-1, 1, 1]'
      z: line.decision_function([u, v, 2 * v - u])
      '=': line.regularization_term
    let: {line: 'mlcalc.two_point_svm([1], [5])'}
    example: >-
      A negative example at {{ line.data.x[0] }} and a positive one at {{ line.data.x[1] }} give
      $w = {{ line.w[0] }}$ and $b = {{ line.b }}$.
    section: support-vectors
  hinge-loss:
    name: Hinge loss
    tex: '\text{loss} = \max(0,\ 1 - yz)'
    says: How far the label times the score falls short of 1, or zero if it does not fall short.
    symbols: {y: 'the label, $-1$ or $+1$', z: '', '\max': the larger of the two numbers}
    function: mlcalc.hinge_loss
    let: {z: given(0.4)}
    example: >-
      A score of {{ z }} loses {{ mlcalc.hinge_loss(1, z) }} if the label is $+1$, and
      {{ mlcalc.hinge_loss(-1, z) }} if it is $-1$.
    section: hinge-loss
  soft-margin-cost:
    name: Soft-margin cost
    tex: '\begin{aligned} J = {} & \tfrac{1}{2} \lVert \mathbf{w} \rVert^2 \\ & + C \sum_{i=1}^{n} \max\left(0,\ 1 - y^{(i)} z^{(i)}\right) \end{aligned}'
    says: A charge for a narrow margin, plus $C$ times the sum (not the mean) of the hinge losses.
    symbols: {J: '', '\lVert \mathbf{w} \rVert': '', C: '', 'y^{(i)}': 'the label of example $i$, $-1$ or $+1$', 'z^{(i)}': its score}
    function: mlcalc.svm_line
    check:
      n: 4
      y: '[-1, 1, 1, -1]'
      w: random(2)
      C: random(low=0.5)
      line: mlcalc.svm_line(random(n, 2), y, weights=w, bias=random(), C=C)
      z: line.scores
      J: line.cost
    let: {line: 'mlcalc.svm_line([1, 2.25], [-1, 1], weights=[2], bias=-4, C=10)'}
    example: >-
      With $w = {{ line.w[0] }}$, $C = {{ line.C }}$ and losses of {{ line.losses }}, $J = {{ line.cost }}$.
    section: choosing-c
  kernel-score:
    name: Score of a kernel machine
    tex: 'z = \sum_i \alpha_i \, y^{(i)} \, k(\mathbf{x}^{(i)}, \mathbf{x}) + b'
    says: Each support vector votes for its own class. Its vote is its push times its kernel with the new input.
    symbols: {'\alpha_i': '', 'y^{(i)}': 'the label of example $i$, $-1$ or $+1$', 'k(\mathbf{u}, \mathbf{v})': '', b: ''}
    function: mlcalc.fit_svm
    check:
      x: random(2)
      x_i: random(5, 2)
      y: '[-1, 1, 1, -1, 1]'
      machine: mlcalc.fit_svm(x_i, y, kernel="rbf")
      k: mlcalc.rbf_kernel
      alpha: machine.alphas
      b: machine.b
      z: machine.decision_function(x)
    let: {machine: 'mlcalc.fit_svm([1, 3], [-1, 1])', x: given(5)}
    example: >-
      Support vectors at {{ machine.data.x }} have labels {{ machine.y }}, and each has
      $\alpha = {{ machine.alphas[0] }}$. With the dot product as the kernel and $b = {{ machine.b }}$,
      the input {{ x }} scores {{ machine.decision_function(x) }}.
    section: kernels
  polynomial-kernel:
    name: Polynomial kernel
    tex: 'k(\mathbf{u}, \mathbf{v}) = (\mathbf{u} \cdot \mathbf{v} + 1)^m'
    says: The dot product that two inputs would have with polynomial features, found without making those features.
    symbols: {'k(\mathbf{u}, \mathbf{v})': '', m: the degree}
    function: mlcalc.polynomial_kernel
    check:
      u: random(3)
      v: random(3)
      m: choice([2, 3, 4])
      k(u, v): mlcalc.polynomial_kernel(u, v, m)
    let: {u: 'given([1, 2])', v: 'given([3, 1])'}
    example: >-
      $({{ u[0] }}, {{ u[1] }})$ and $({{ v[0] }}, {{ v[1] }})$ have a dot product of
      {{ mlcalc.linear_kernel(u, v) }}, so the kernel of degree 2 is {{ mlcalc.polynomial_kernel(u, v) }}.
    section: kernels
  rbf-kernel:
    name: RBF kernel
    tex: 'k(\mathbf{u}, \mathbf{v}) = e^{-\gamma \lVert \mathbf{u} - \mathbf{v} \rVert^2}'
    says: It is 1 for equal inputs, and falls towards 0 as they move apart.
    symbols: {'\gamma': '', '\lVert \mathbf{u} - \mathbf{v} \rVert^2': 'the squared distance: square the difference in each feature, and add'}
    function: mlcalc.rbf_kernel
    check:
      u: random(3)
      v: random(3)
      gamma: random(low=0.1, high=0.5)
      k(u, v): mlcalc.rbf_kernel(u, v, gamma)
    let: {u: 'given([1, 2])', v: 'given([3, 1])', gamma: given(0.1)}
    example: >-
      With $\gamma = {{ gamma }}$, the kernel of $({{ u[0] }}, {{ u[1] }})$ and $({{ v[0] }}, {{ v[1] }})$ is
      {{ mlcalc.rbf_kernel(u, v, gamma) }}.
    section: rbf-kernel

  # Chapter 10
  squared-distance:
    name: Squared distance to a centre
    tex: '\lVert \mathbf{x} - \boldsymbol{\mu} \rVert^2 = \sum_{j=1}^{d} (x_j - \mu_j)^2'
    says: Subtract feature by feature, square, and add. The nearest centre has the smallest total.
    symbols: {'\mathbf{x}': a point, '\boldsymbol{\mu}': a centre, '\lVert \ \rVert': the length of a vector, d: ''}
    function: mlcalc.assign_clusters
    check:
      d: 3
      x: random(d)
      mu: random(d)
      '\lVert \mathbf{x} - \boldsymbol{\mu} \rVert': mlcalc.assign_clusters([x], [mu]).inertia ** 0.5
    let:
      found: mlcalc.assign_clusters([[5, 3]], [[2, 1]])
      x: found.X[0]
      centre: found.centres[0]
    example: >-
      From $({{ x[0] }}, {{ x[1] }})$ to $({{ centre[0] }}, {{ centre[1] }})$ it is
      ${{ x[0] - centre[0] }}^2 + {{ x[1] - centre[1] }}^2 = {{ found.inertia }}$.
    section: clustering-intro
  inertia:
    name: Inertia
    tex: 'J = \sum_{c=1}^{k} \; \sum_{\mathbf{x} \text{ in } c} \lVert \mathbf{x} - \boldsymbol{\mu}_c \rVert^2'
    says: Add the squared distance from every point to the centre of its own cluster.
    symbols: {J: 'the inertia, which is the cost of k-means', k: the number of clusters, '\mathbf{x} \text{ in } c': each point of cluster $c$, '\boldsymbol{\mu}_c': ''}
    function: mlcalc.clusters
    check:
      k: 2
      X: random(5, 2)
      result: mlcalc.clusters(X, [0, 0, 1, 1, 1])
      x_in_c: '[X[:2], X[2:]]'
      mu: result.centres
      J: result.inertia
    let:
      found: mlcalc.clusters([1, 3, 8, 12], [0, 0, 1, 1])
    example: >-
      The points {{ found.X[:, 0] }}, with centres at {{ found.centres[:, 0] }}, have squared
      distances of {{ found.squares }}. So $J = {{ found.inertia }}$.
    section: clustering-intro
  centroid:
    name: Centre of a cluster
    tex: '\boldsymbol{\mu}_c = \frac{1}{n_c} \sum_{\mathbf{x} \text{ in } c} \mathbf{x}'
    says: Take the mean of the cluster's points, one feature at a time.
    symbols: {'\boldsymbol{\mu}_c': '', 'n_c': the number of points in cluster $c$}
    function: mlcalc.clusters
    check:
      X: random(5, 2)
      result: mlcalc.clusters(X, [0, 0, 1, 1, 1])
      x_in_c: '[X[:2], X[2:]]'
      n: result.sizes
      mu: result.centres
    let:
      found: mlcalc.clusters([[1, 2], [5, 8]], [0, 0])
      X: found.X
    example: >-
      The points $({{ X[0, 0] }}, {{ X[0, 1] }})$ and $({{ X[1, 0] }}, {{ X[1, 1] }})$ have their
      centre at $({{ found.centres[0, 0] }}, {{ found.centres[0, 1] }})$.
    section: k-means
  k-means-plus-plus:
    name: Chance of being the next centre in k-means++
    tex: 'P(\mathbf{x}) = \frac{D(\mathbf{x})^2}{\sum_{i=1}^{n} D(\mathbf{x}^{(i)})^2}'
    says: A point's chance is its share of all the squared distances.
    symbols: {'D(\mathbf{x})': 'the distance from $\mathbf{x}$ to the nearest centre chosen so far', n: ''}
    function: mlcalc.compute_seeding_probabilities
    check:
      n: 5
      x_i: random(n, 2)
      x: x_i[0]
      centre: random(2)
      D(x): mlcalc.norm(x - centre)
      P(x): mlcalc.compute_seeding_probabilities(x_i, [centre]).chances[0]
    let:
      places: given([0, 1, 3])
      next: mlcalc.compute_seeding_probabilities(places, places[:1])
    example: >-
      The points are {{ places }}, and the first is a centre. The squared distances are
      {{ next.squares }}, so the chances are {{ next.chances }}.
    section: k-means-starts
  silhouette:
    name: Silhouette of a point
    tex: 's = \frac{b - a}{\max(a, b)}'
    says: How much further away the next cluster is than the point's own, as a share of the larger distance.
    symbols:
      a: the mean distance to the other points of its own cluster
      b: the mean distance to the points of the nearest other cluster (not a bias)
    function: mlcalc.silhouette
    check:
      result: mlcalc.silhouette(random(6, 2), [0, 0, 1, 1, 2, 2])
      a: result.a
      b: result.b
      s: result.scores
    let:
      found: mlcalc.silhouette([0, 2, 7, 9], [0, 0, 1, 1])
    example: >-
      With $a = {{ found.a[0] }}$ and $b = {{ found.b[0] }}$, the silhouette is
      ${{ found.b[0] - found.a[0] }} / {{ found.b[0] }} = {{ found.scores[0] }}$.
    section: silhouette

  # Chapter 11
  component-score:
    name: Score along a direction
    tex: 'z = \mathbf{u} \cdot (\mathbf{x} - \boldsymbol{\mu})'
    says: Centre the point. Then multiply each value by its weight, and add.
    symbols: {z: the score, '\mathbf{u}': 'the direction, a vector of length 1', '\boldsymbol{\mu}': the mean of each feature}
    function: mlcalc.variance_along
    check:
      X: random(4, 3)
      line: mlcalc.variance_along(X, random(3))
      u: line.direction
      x: X[0]
      mu: X.mean(0)
      z: line.scores[0]
    let:
      line: mlcalc.variance_along([[1, 2], [5, 4]], [3, 4])
      u: line.direction
      x: line.data.centred[1]
    example: >-
      Along $({{ u[0] }}, {{ u[1] }})$, the centred point $({{ x[0] }}, {{ x[1] }})$ has
      $z = {{ u[0] }} \times {{ x[0] }} + {{ u[1] }} \times {{ x[1] }} = {{ line.scores[1] }}$.
    section: variance-along
  covariance:
    name: Covariance
    tex: 's_{jm} = \frac{1}{n} \sum_{i=1}^{n} \tilde x_j^{(i)} \, \tilde x_m^{(i)}'
    says: Centre both features, multiply them in each row, and take the mean.
    symbols: {'s_{jm}': '', '\tilde x_j': '', n: ''}
    function: mlcalc.covariance
    check:
      n: 5
      x: random(n, 3)
      x_tilde: x - x.mean(0)
      s: mlcalc.covariance(x).matrix
    let:
      data: mlcalc.covariance([[1, 2], [2, 8], [6, 5]])
      products: data.centred.prod(1)
    example: >-
      The features {{ data.X[:, 0] }} and {{ data.X[:, 1] }} have centred products of {{ products }}.
      So $s_{12} = {{ products.sum() }} / {{ products | length }} = {{ data.matrix[0, 1] }}$.
    section: covariance
  variance-along:
    name: Variance along a direction
    tex: '\sigma_z^2 = s_{11} u_1^2 + 2 s_{12} u_1 u_2 + s_{22} u_2^2'
    says: For two features. With any number of features, it is $\mathbf{u} \cdot S\mathbf{u}$.
    symbols: {'\sigma_z^2': the variance of the scores, 'u_1, u_2': 'the two weights of the direction $\mathbf{u}$', 's_{jm}': ''}
    function: mlcalc.variance_along
    check:
      line: mlcalc.variance_along(random(5, 2), random(2))
      s: line.data.matrix
      u: line.direction
      sigma_z: line.scores.std()
    let:
      line: mlcalc.variance_along([[0, 0], [2, 4]], [3, 4])
      S: line.data.matrix
      u: line.direction
    example: >-
      With $s_{11} = {{ S[0, 0] }}$, $s_{12} = {{ S[0, 1] }}$ and $s_{22} = {{ S[1, 1] }}$, the
      variance along $({{ u[0] }}, {{ u[1] }})$ is {{ line.variance }}.
    section: covariance
  eigenvector:
    name: Eigenvector and eigenvalue
    tex: 'S\mathbf{u} = \lambda\mathbf{u}'
    says: Multiplying an eigenvector by the matrix is the same as multiplying it by one number.
    symbols: {S: '', '\mathbf{u}': an eigenvector, '\lambda': its eigenvalue}
    function: mlcalc.pca
    check:
      result: mlcalc.pca(random(5, 3))
      S: result.data.matrix
      u: result.components[0]
      lambda: result.variances[0]
    let:
      found: mlcalc.eigen_2x2([[5, 2], [2, 2]])
      S: found.matrix
      u: found.unscaled
    example: >-
      The matrix with rows $({{ S[0, 0] }}, {{ S[0, 1] }})$ and $({{ S[1, 0] }}, {{ S[1, 1] }})$ sends
      $({{ u[0] }}, {{ u[1] }})$ to $({{ S.dot(u)[0] }}, {{ S.dot(u)[1] }})$, so
      $\lambda = {{ found.values[0] }}$.
    section: eigenvectors
  two-eigenvalues:
    name: Eigenvalues of two features
    tex: '\begin{aligned} \bar s &= \frac{s_{11} + s_{22}}{2} \\[4pt] q &= \sqrt{(s_{11} - \bar s)^2 + s_{12}^2} \\[4pt] \lambda_1 &= \bar s + q, \quad \lambda_2 = \bar s - q \end{aligned}'
    says: The eigenvalues lie equally far above and below the mean of the two variances.
    symbols: {'\lambda_c': '', '\bar s': the mean of the two variances, q: half the gap between the eigenvalues}
    function: mlcalc.eigen_2x2
    check:
      s: mlcalc.covariance(random(5, 2)).matrix
      result: mlcalc.eigen_2x2(s)
      s_bar: result.half_trace
      q: result.eigenvalue_radius
      lambda: result.values
    let:
      found: mlcalc.eigen_2x2([[9, 4], [4, 3]])
      S: found.matrix
    example: >-
      Variances of {{ S.diagonal() }} with a covariance of {{ S[0, 1] }} give $\bar s = {{ found.half_trace }}$
      and $q = {{ found.eigenvalue_radius }}$. The eigenvalues are {{ found.values }}.
    section: eigenvectors
  explained-variance:
    name: Explained variance
    tex: '\text{share kept} = \frac{\lambda_1 + \dots + \lambda_k}{\lambda_1 + \dots + \lambda_d}'
    says: Add the largest $k$ eigenvalues, and divide by the sum of them all.
    symbols: {'\lambda_c': '', k: the number of components kept, d: ''}
    function: mlcalc.explained_variance
    check:
      k: 3
      d: 5
      lambda: random(d, low=0.1) | sort(reverse=true)
      share_kept: mlcalc.explained_variance(lambda).get_cumulative_ratio(k)
    let:
      found: mlcalc.explained_variance([12, 5, 2, 1])
    example: >-
      With eigenvalues of {{ found.variances }}, two components keep
      ${{ found.variances[:2].sum() }} / {{ found.total }}$, which is {{ found.get_cumulative_ratio(2) | percent }}.
    section: explained-variance
  reconstruction:
    name: Reconstruction
    tex: '\hat{\mathbf{x}} = \boldsymbol{\mu} + z_1 \mathbf{u}_1 + \dots + z_k \mathbf{u}_k'
    says: Start at the mean, and add each score times its component.
    symbols: {'\hat{\mathbf{x}}': '', '\boldsymbol{\mu}': the mean of each feature, 'z_c': the score on component $c$, '\mathbf{u}_c': ''}
    function: mlcalc.PCA.reconstruct
    check:
      k: 3
      copy: mlcalc.pca(random(6, 4)).reconstruct(k)
      mu: copy.mean
      u: copy.components
      z: copy.scores[0]
      x_hat: copy.rebuilt[0]
    let:
      copy: mlcalc.pca([[1, 1], [7, 9]]).reconstruct(1)
      u: copy.components[0]
    example: >-
      From a mean of $({{ copy.mean[0] }}, {{ copy.mean[1] }})$, a score of {{ copy.scores[1, 0] }}
      along $({{ u[0] }}, {{ u[1] }})$ leads to $({{ copy.rebuilt[1, 0] }}, {{ copy.rebuilt[1, 1] }})$.
    section: reconstruction
  reconstruction-error:
    name: Reconstruction error
    tex: '\begin{aligned} J &= \frac{1}{n} \sum_{i=1}^{n} \lVert \mathbf{x}^{(i)} - \hat{\mathbf{x}}^{(i)} \rVert^2 \\ &= \lambda_{k+1} + \dots + \lambda_d \end{aligned}'
    says: On the training rows, the mean squared error is the sum of the eigenvalues that were dropped.
    symbols: {J: 'the reconstruction error, which is the cost of PCA', '\hat{\mathbf{x}}': '', '\lambda_c': '', k: the number of components kept}
    function: mlcalc.ExplainedVariance.get_reconstruction_error
    check:
      n: 6
      d: 4
      k: 2
      x: random(n, d)
      result: mlcalc.pca(x)
      x_hat: result.reconstruct(k).rebuilt
      lambda: result.variances
      J: result.get_reconstruction_error(k)
    let:
      found: mlcalc.explained_variance([12, 5, 2, 1])
    example: >-
      With eigenvalues of {{ found.variances }}, keeping two components leaves
      $J = {{ found.variances[2] }} + {{ found.variances[3] }} = {{ found.get_reconstruction_error(2) }}$.
    section: reconstruction

terms:
  # Chapter 1
  artificial-intelligence:
    name: artificial intelligence
    definition: >-
      The study and building of machines that do tasks for which people need intelligence, such as
      seeing, using language, planning and learning.
    section: what-is-ai
  turing-test:
    name: Turing test
    definition: >-
      A test of acting humanly. A machine passes if a judge, who exchanges written messages with it,
      cannot tell it from a person.
    section: what-is-ai
  performance-measure:
    name: performance measure
    definition: >-
      A score that says how well a system is doing its job. People choose it.
    section: what-is-ai
  agent:
    name: agent
    definition: >-
      Anything that senses its environment and acts on it in order to reach a goal.
    section: agents
  rational-agent:
    name: rational agent
    definition: >-
      An agent that chooses the action that it expects to score best, given what it knows.
    section: agents
  environment:
    name: environment
    definition: >-
      The part of the world that an agent senses and acts on.
    section: agents
  sensor:
    name: sensor
    definition: >-
      A part through which an agent receives information, such as a camera or a text input.
    section: agents
  percept:
    name: percept
    definition: >-
      What an agent's sensors tell it at one moment.
    section: agents
  effector:
    name: effector
    definition: >-
      A part through which an agent acts, such as a wheel or a command that moves an email. It is
      also called an actuator.
    section: agents
  expert-system:
    name: expert system
    definition: >-
      A program that reasons with if-then rules that human specialists have written.
    section: subfields
  planning:
    name: planning
    definition: >-
      Searching for a sequence of actions that leads from the present situation to a goal.
    section: subfields
  deep-learning:
    name: deep learning
    definition: >-
      Machine learning with neural networks of many layers, each of which builds on the patterns
      that the layer before it found.
    section: subfields
  natural-language-processing:
    name: natural language processing
    definition: >-
      The part of AI that reads and writes human language.
    section: subfields
  speech-processing:
    name: speech processing
    definition: >-
      The part of AI that turns spoken sound into text, and text into spoken sound.
    section: subfields
  computer-vision:
    name: computer vision
    definition: >-
      The part of AI that gets information from pictures and video.
    section: subfields
  robotics:
    name: robotics
    definition: >-
      The building of machines that sense and move in the physical world.
    section: subfields
  narrow-ai:
    name: narrow AI
    definition: >-
      A system that does one task, or a limited set of tasks. It may do them better than any person.
    section: narrow-and-general
  general-ai:
    name: general AI
    definition: >-
      A system that could learn and do nearly any mental task as well as a person. There is no
      agreed test for it.
    section: narrow-and-general
  superintelligence:
    name: superintelligence
    definition: >-
      An imagined system that would be far better than the best people at nearly every mental task.
    section: narrow-and-general
  algorithmic-bias:
    name: algorithmic bias
    definition: >-
      A pattern of unfair results for some group of people, often learned from unfair or incomplete
      data. It is not the bias $b$ of a linear model.
    section: ai-discussion
  proxy-feature:
    name: proxy
    definition: >-
      An input that stands in for another fact, as an address can for income. A model can use it
      even when that fact is hidden.
    section: ai-discussion

  # Chapter 2
  machine-learning:
    name: machine learning
    definition: >-
      The part of AI in which a program gets better at a task by finding patterns in data, instead
      of following only rules that a person wrote.
    section: what-is-ml
  algorithm:
    name: algorithm
    definition: >-
      A list of exact steps. A learning algorithm is one that reads data and produces a model.
    section: rules-or-data
  model:
    name: model
    definition: >-
      The rule that a learning algorithm produces. It turns an input into a prediction.
    section: rules-or-data
  training:
    name: training
    definition: >-
      Running a learning algorithm on data to produce a model. It is also called fitting.
    section: rules-or-data
  label:
    name: label
    definition: >-
      The right answer that comes with an example, such as "spam" or a price. It is also called the
      target.
    section: supervised
  supervised-learning:
    name: supervised learning
    definition: >-
      Learning from examples that have labels, in order to predict the labels of new examples.
    section: supervised
  classification:
    name: classification
    definition: >-
      Predicting which of a fixed set of categories an example belongs to, from labelled examples.
    section: supervised
  class:
    name: class
    definition: >-
      One of the categories that a classification model chooses between.
    section: supervised
  unsupervised-learning:
    name: unsupervised learning
    definition: >-
      Finding structure in examples that have no labels.
    section: unsupervised
  clustering:
    name: clustering
    definition: >-
      Putting examples into groups, so that those in a group are alike. The groups are not given in
      advance.
    section: unsupervised
  dimensionality-reduction:
    name: dimensionality reduction
    definition: >-
      Describing each example with fewer features, while keeping as much useful information as
      possible.
    section: unsupervised
  curse-of-dimensionality:
    name: curse of dimensionality
    definition: >-
      Each added feature multiplies the number of possible inputs, so the same examples cover less
      and less of them.
    section: unsupervised
  anomaly-detection:
    name: anomaly detection
    definition: >-
      Learning what is usual in the data, and flagging the examples that do not fit.
    section: unsupervised
  generative-model:
    name: generative model
    definition: >-
      A model that learns what the data looks like, and can make new examples of the same kind.
    section: unsupervised
  recommender-system:
    name: recommender system
    definition: >-
      A system that suggests items to a person, often from the choices of similar people.
    section: unsupervised
  semi-supervised-learning:
    name: semi-supervised learning
    definition: >-
      Learning from a few labelled examples together with many unlabelled ones.
    section: other-kinds
  reinforcement-learning:
    name: reinforcement learning
    definition: >-
      Learning which actions to take by trying them and receiving rewards, with the aim of the
      greatest total reward.
    section: other-kinds
  reward:
    name: reward
    definition: >-
      A number that tells an agent how good an outcome was. It does not say which action would have
      been best.
    section: other-kinds
  policy:
    name: policy
    definition: >-
      An agent's rule for choosing an action in each situation.
    section: other-kinds
  self-supervised-learning:
    name: self-supervised learning
    definition: >-
      Learning from labels that are cut from the data itself, such as the next word of a sentence.
    section: other-kinds
  rlhf:
    name: reinforcement learning from human feedback
    definition: >-
      Training a model with rewards from a second model, which has learned to predict how people
      rank answers. It is shortened to RLHF.
    section: other-kinds
  life-cycle:
    name: life cycle
    definition: >-
      The stages of a machine learning project: problem, collection, exploration, preprocessing,
      training, evaluation, deployment and monitoring.
    section: life-cycle
  deployment:
    name: deployment
    definition: >-
      Putting a trained model to work on real inputs.
    section: life-cycle
  drift:
    name: drift
    definition: >-
      A change in the world after training, which makes new data differ from the data that a model
      learned from.
    section: life-cycle

  # Chapter 3
  array:
    name: array
    definition: A grid of values of one type, stored together so that arithmetic on all of them is fast.
    section: arrays
  element-wise:
    name: element-wise
    definition: Done separately to each entry, or to each pair of entries that stand in the same place.
    section: arrays
  broadcasting:
    name: broadcasting
    definition: NumPy's way of repeating a number, a row or a column so that it fits a larger array.
    section: arrays
  axis:
    name: axis
    definition: One direction of an array. In a matrix, the first axis runs down the rows and the second runs across the columns.
    section: arrays
  shape:
    name: shape
    definition: The length of each axis of an array. For a matrix it is the number of rows, then the number of columns.
    section: arrays
  scalar:
    name: scalar
    definition: A scalar is a single number. It has no axes.
    section: arrays
  vector:
    name: vector
    definition: A vector is an ordered list of numbers. It has one axis.
    section: arrays
  matrix:
    name: matrix
    definition: A matrix is a table of numbers in rows and columns. It has two axes.
    section: arrays
  tensor:
    name: tensor
    definition: A tensor is an array with any number of axes. Scalars, vectors and matrices are all tensors.
    section: arrays
  feature-matrix:
    name: feature matrix
    definition: The matrix $X$ of a model's inputs, with a row for each example and a column for each feature.
    section: arrays
  target-vector:
    name: target vector
    definition: The vector $\mathbf{y}$ of the answers to be predicted, with one entry for each row of $X$.
    section: arrays
  number-of-examples:
    name: number of examples
    definition: The count of rows of $X$, written $n$.
    section: arrays
  number-of-features:
    name: number of features
    definition: The count of columns of $X$, written $d$. The target is not one of them.
    section: arrays
  slice:
    name: slice
    definition: A run of positions, written `start:stop`. It includes the start and leaves out the stop.
    section: arrays
  dot-product:
    name: dot product
    definition: The single number that you get by multiplying two vectors entry by entry and adding the products.
    section: arrays
  series:
    name: Series
    definition: One column of values in pandas, with a label for each row.
    section: data-frames
  index:
    name: index
    definition: The labels of the rows of a Series or a DataFrame. A row keeps its label when the table is sorted or filtered.
    section: data-frames
  data-frame:
    name: DataFrame
    definition: A table in pandas. Its columns have names, share one index, and can each have a different type.
    section: data-frames
  csv:
    name: CSV file
    definition: A table saved as plain text, with a line for each row and commas between the cells. The letters stand for comma-separated values.
    section: data-frames
  nan:
    name: NaN
    definition: Short for "not a number". pandas and NumPy use it to mark a value that is missing.
    section: data-frames
  loc:
    name: .loc
    definition: The way to select from a DataFrame by row labels and column names. A range of labels includes both ends.
    section: selecting
  iloc:
    name: .iloc
    definition: The way to select from a DataFrame by position, counting from zero. A range of positions leaves out its end.
    section: selecting
  mask:
    name: mask
    definition: A true or false value for each row, used to keep only the rows where it is true.
    section: selecting
  outcome:
    name: outcome
    definition: An outcome is one possible result of a random experiment. Each trial has exactly one.
    section: probability
  sample-space:
    name: sample space
    definition: The sample space, written $\Omega$ (omega), is the set of all possible outcomes.
    section: probability
  event:
    name: event
    definition: An event is a set of outcomes. It happens when the result is one of them.
    section: probability
  probability:
    name: probability
    definition: A number from 0 to 1 that says how likely an event is. An impossible event has 0, and a certain one has 1.
    section: probability
  probability-axioms:
    name: axioms of probability
    definition: The three rules that all probabilities obey. None is negative, the whole sample space has probability 1, and the probabilities of mutually exclusive events add.
    section: probability
  mutually-exclusive:
    name: mutually exclusive
    definition: Events that share no outcome, so that they cannot happen together.
    section: probability
  independent-events:
    name: independent events
    definition: Events for which knowing that one has happened does not change the probability of the other.
    section: probability
  distribution:
    name: distribution
    definition: The values that something random can take, together with how likely they are.
    section: probability
  iid:
    name: i.i.d.
    definition: Independent and identically distributed. Every example is drawn from the same distribution, and none affects any other.
    section: probability

  # Chapter 4
  regression:
    name: regression
    definition: Predicting an amount, such as a price or a temperature, from labelled examples.
    section: regression-history
  least-squares:
    name: least squares
    definition: >-
      Choosing the parameters that make the sum of the squared errors as small as possible. It can
      be solved in closed form or by gradient descent, and its answer is unique when the inputs have
      full column rank. It is easily pulled off course by outliers.
    section: closed-form
  transform:
    name: transform
    definition: A function, such as a square or a logarithm, that is applied to a feature or a target before fitting.
    section: when-a-line-fits
  polynomial-features:
    name: polynomial features
    definition: Powers of a feature, such as $x^2$ and $x^3$, added as new features so that a linear model can fit a curve.
    section: when-a-line-fits
  training-example:
    name: training example
    definition: 'One row of the data that a model learns from: its features and, in supervised learning, its target.'
    section: hypothesis
  feature:
    name: feature
    definition: One thing that is known about each example and is given to the model as input. It is a column of the data.
    section: hypothesis
  target:
    name: target
    definition: The value that a model is trained to predict, written $y$. It is also called the label.
    section: hypothesis
  hypothesis:
    name: hypothesis
    definition: The function $h$ that training produces. It turns an input into a prediction.
    section: hypothesis
  linear-regression:
    name: linear regression
    definition: A model that predicts a number by multiplying each feature by a weight, adding the products, and adding a bias.
    section: hypothesis
  weight:
    name: weight
    definition: How much the prediction changes when one feature grows by one unit. In a line it is the slope, $w$.
    section: hypothesis
  bias:
    name: bias
    definition: The prediction when every feature is zero. In a line it is the intercept, $b$.
    section: hypothesis
  parameter:
    name: parameter
    definition: A number inside a model that training chooses, such as a weight or the bias.
    section: hypothesis
  prediction-error:
    name: error
    definition: A prediction minus its observed target. The same gap with the opposite sign is called the residual.
    section: cost
  loss-function:
    name: loss function
    definition: A score for how far one prediction is from its observed target. Lower is better.
    section: cost
  cost-function:
    name: cost function
    definition: The mean loss over all the training examples, written $J$. Training tries to make it small.
    section: cost
  convex:
    name: convex
    definition: >-
      Shaped like a bowl: a straight line between two points of the graph never passes below it.
      Every local minimum of a convex cost is a global minimum, though there can be more than one.
    section: cost
  gradient-descent:
    name: gradient descent
    definition: A general method for reducing a cost, by moving the parameters in many small steps against the gradient.
    section: gradient-descent
  gradient:
    name: gradient
    definition: The list of the cost's slopes, one for each parameter. It points in the direction in which the cost rises fastest.
    section: gradient-descent
  learning-rate:
    name: learning rate
    definition: The number $\eta$ that multiplies the gradient in each update, and so sets the size of the steps.
    section: learning-rate
  convergence:
    name: convergence
    definition: The state in which further updates hardly change the parameters or the cost.
    section: gradient-descent
  local-minimum:
    name: local minimum
    definition: A point where no small move can lower the cost. A lower point may exist further away.
    section: gradient-descent
  global-minimum:
    name: global minimum
    definition: A point where the cost is as low as it can be anywhere.
    section: gradient-descent
  hyperparameter:
    name: hyperparameter
    definition: A setting that you choose before training, such as the learning rate. Training does not change it.
    section: learning-rate
  divergence:
    name: divergence
    definition: A run of gradient descent in which the cost keeps growing, because the steps are too long.
    section: learning-rate
  standardising:
    name: standardising
    definition: >-
      Subtracting a feature's mean and dividing by its standard deviation, which gives it a mean of
      0 and a standard deviation of 1.
    section: learning-rate
  stochastic-gradient-descent:
    name: stochastic gradient descent
    definition: Gradient descent that takes each step from one example, or a few, chosen at random. Its steps are cheap but noisy.
    section: two-houses
  closed-form-solution:
    name: closed-form solution
    definition: An answer that a formula gives directly, with no repeated updates.
    section: closed-form
  normal-equations:
    name: normal equations
    definition: The equations that say that every slope of the squared-error cost is zero. Solving them gives the least-squares fit.
    section: closed-form
  full-column-rank:
    name: full column rank
    definition: A matrix has it when none of its columns can be made by scaling and adding the others.
    section: closed-form
  pseudoinverse:
    name: pseudoinverse
    definition: A stand-in for the inverse of a matrix. Among many equally good fits, it picks the one with the smallest weights.
    section: closed-form

  # Chapter 5
  preprocessing:
    name: preprocessing
    definition: Repairing raw data and turning it into numbers that a model can learn from.
    section: why-preprocess
  data-leakage:
    name: data leakage
    definition: Letting training use information that would not be there when the model is really used, such as the mean of the test rows. It makes a model look better than it is.
    section: why-preprocess
  categorical-data:
    name: categorical data
    definition: Values that put each example into a group. They are nominal or ordinal.
    section: kinds-of-data
  numerical-data:
    name: numerical data
    definition: Values that are counted or measured. They are interval or ratio data.
    section: kinds-of-data
  nominal-data:
    name: nominal data
    definition: Categories with no order, such as departments. They have a mode, but no median or mean.
    section: kinds-of-data
  ordinal-data:
    name: ordinal data
    definition: Categories with an order but no known distances, such as junior, middle and senior. They have a mode and a median.
    section: kinds-of-data
  interval-data:
    name: interval data
    definition: Numbers with equal steps but no true zero, such as degrees Celsius. Differences make sense, but "twice as much" does not.
    section: kinds-of-data
  ratio-data:
    name: ratio data
    definition: Numbers with equal steps and a zero that means "none", such as pay. Both differences and ratios make sense.
    section: kinds-of-data
  mean:
    name: mean
    definition: The sum of the values, divided by how many there are. One extreme value can move it a long way.
    section: kinds-of-data
  median:
    name: median
    definition: The middle value after sorting. With an even count, it is half way between the middle two.
    section: kinds-of-data
  mode:
    name: mode
    definition: The most common value.
    section: kinds-of-data
  histogram:
    name: histogram
    definition: A chart that cuts the range of a numerical column into equal pieces, and shows how many values fall in each.
    section: kinds-of-data
  independent-variable:
    name: independent variable
    definition: A column that is used to explain or predict another. In machine learning it is a feature.
    section: kinds-of-data
  dependent-variable:
    name: dependent variable
    definition: The column that is explained or predicted. In machine learning it is the target.
    section: kinds-of-data
  constant-column:
    name: constant column
    definition: A column with the same value in every row. A model can learn nothing from it.
    section: missing-values
  variance:
    name: variance
    definition: The mean squared distance of a column's values from their mean, written $\sigma^2$.
    section: missing-values
  standard-deviation:
    name: standard deviation
    definition: The square root of the variance, written $\sigma$. It measures spread in the column's own unit.
    section: missing-values
  disguised-gap:
    name: disguised gap
    definition: A missing value that was written as if it were a value, such as a question mark or an impossible number.
    section: missing-values
  imputation:
    name: imputation
    definition: Filling each gap with an estimate, such as the mean, median or mode of the training rows.
    section: missing-values
  outlier:
    name: outlier
    definition: A value that lies far from most of the others. It may be an error, or it may be real.
    section: outliers
  z-score:
    name: z-score
    definition: The number of standard deviations by which a value lies above the mean. Below the mean it is negative.
    section: outliers
  normal-distribution:
    name: normal distribution
    definition: The symmetrical bell shape, in which values near the mean are common and values far from it are very rare.
    section: outliers
  quartile:
    name: quartile
    definition: 'One of the three values that cut sorted data into quarters: $Q_1$, the median and $Q_3$.'
    section: outliers
  interquartile-range:
    name: interquartile range
    definition: The width of the middle half of the data, $Q_3 - Q_1$. Its short name is IQR.
    section: outliers
  boxplot:
    name: boxplot
    definition: A chart with a box from $Q_1$ to $Q_3$, a line at the median, whiskers to the last values inside the fences, and a mark for each outlier.
    section: outliers
  class-imbalance:
    name: class imbalance
    definition: One class having far fewer examples than another.
    section: imbalance
  undersampling:
    name: undersampling
    definition: Evening out the classes by dropping training rows of the common class.
    section: imbalance
  oversampling:
    name: oversampling
    definition: Evening out the classes by adding training rows of the rare class, in the simplest case as copies.
    section: imbalance
  smote:
    name: SMOTE
    definition: The synthetic minority oversampling technique. It makes each new example of a rare class at a random place between a real one and one of its nearest neighbours in that class.
    section: imbalance
  feature-scaling:
    name: feature scaling
    definition: Changing the features' units so that they cover similar ranges.
    section: scaling
  min-max-scaling:
    name: min-max scaling
    definition: Shifting and shrinking a feature so that its smallest training value becomes 0 and its largest becomes 1.
    section: scaling
  ordinal-encoding:
    name: ordinal encoding
    definition: Replacing each category by its place in an order. The codes also impose equal steps between the categories.
    section: encoding
  one-hot-encoding:
    name: one-hot encoding
    definition: Giving each category a column of its own, which is 1 in the rows of that category and 0 in the others.
    section: encoding
  feature-hashing:
    name: feature hashing
    definition: Sending each category to one of a fixed number of columns, chosen by a hash of its text. Different categories may share a column.
    section: encoding
  correlation:
    name: correlation
    definition: How closely two columns follow a straight line together. Pearson's $r$ measures it, from $-1$ to $1$.
    section: correlation
  confounder:
    name: confounder
    definition: A third thing that affects both of two columns, so that they are correlated even if neither causes the other.
    section: correlation
  duplicate-row:
    name: duplicate row
    definition: A row that repeats an earlier row in every column.
    section: audit
  pipeline:
    name: pipeline
    definition: A chain of steps that is fitted as one on the training rows, and then applied unchanged to new rows.
    section: audit

  # Chapter 6
  binary-classification:
    name: binary classification
    definition: Choosing between exactly two classes, which are written 0 and 1.
    section: classification
  multiclass-classification:
    name: multiclass classification
    definition: Choosing one class out of three or more.
    section: classification
  positive-class:
    name: positive class
    definition: The class that a classifier looks for, written 1. It need not be good news. The other class is negative, and is written 0, or $-1$ for a support vector machine.
    section: classification
  threshold:
    name: threshold
    definition: The value that a probability must be above for a classifier to answer with the positive class. You choose it; training does not.
    section: classification
  logistic-regression:
    name: logistic regression
    definition: A classifier that works out a weighted sum of the features plus a bias, and turns it into a probability with the sigmoid.
    section: why-not-a-line
  score:
    name: score
    definition: A weighted sum of the features, $z$. It can be any number. Logistic regression turns it into a probability, and there it is also called the logit.
    section: sigmoid
  sigmoid:
    name: sigmoid
    definition: The S-shaped function that turns any number into one between 0 and 1. It is also called the logistic function.
    section: sigmoid
  odds:
    name: odds
    definition: The probability that something happens, divided by the probability that it does not.
    section: sigmoid
  log-odds:
    name: log-odds
    definition: The natural logarithm of the odds. In logistic regression it equals the score, so it is linear in the features.
    section: sigmoid
  decision-boundary:
    name: decision boundary
    definition: The set of inputs at which a classifier changes from one answer to another.
    section: decision-boundary
  linearly-separable:
    name: linearly separable
    definition: Two classes are linearly separable when a straight boundary can put every example on its correct side.
    section: decision-boundary
  cross-entropy:
    name: cross-entropy
    definition: The loss of a classifier, also called log loss. It is minus the logarithm of the probability that was given to the true class.
    section: cross-entropy
  one-vs-rest:
    name: one-vs-rest
    definition: Training a binary classifier for each class against all the others, and choosing the class whose classifier gives the highest probability.
    section: multiclass
  softmax:
    name: softmax
    definition: The function that turns a score for each class into probabilities that add up to 1.
    section: multiclass
  softmax-regression:
    name: softmax regression
    definition: A classifier with a linear score for each class, followed by softmax. It is also called multinomial logistic regression.
    section: multiclass

  # Chapter 7
  learning-phase:
    name: learning phase
    definition: The stage in which an algorithm reads examples and sets a model's parameters. It is also called training.
    section: two-phases
  prediction-phase:
    name: prediction phase
    definition: The stage in which a trained model answers for new inputs, and nothing in it changes. It is also called inference.
    section: two-phases
  generalisation:
    name: generalisation
    definition: Doing well on new examples, and not only on those used in training.
    section: two-phases
  batch:
    name: batch
    definition: The group of training examples that is used for one update of the parameters.
    section: batches
  iteration:
    name: iteration
    definition: One update of the parameters, worked out from one batch.
    section: batches
  epoch:
    name: epoch
    definition: One full pass through the training data, in which every example is used once.
    section: batches
  training-data:
    name: training data
    definition: The examples from which a model learns its parameters.
    section: splits
  validation-data:
    name: validation data
    definition: Examples kept out of training, and used to compare models and choose hyperparameters.
    section: splits
  test-data:
    name: test data
    definition: Examples kept out of training and out of every choice, and used once to give the final score.
    section: splits
  stratified-split:
    name: stratified split
    definition: A split that gives each part the same mix of classes as the whole data.
    section: splits
  sampling-variance:
    name: sampling variance
    definition: The change in a result from one random sample to another. It is luck, and it shrinks as samples grow.
    section: splits
  selection-bias:
    name: selection bias
    definition: An error that comes from collecting examples in a way that favours some kinds over others. More data of the same kind does not remove it.
    section: splits
  fold:
    name: fold
    definition: One of the nearly equal parts into which cross-validation cuts the rows.
    section: cross-validation
  k-fold:
    name: k-fold cross-validation
    definition: Cutting the rows into $k$ folds, validating on each in turn after training on the others, and taking the mean of the $k$ scores.
    section: cross-validation
  leave-one-out:
    name: leave-one-out
    definition: Cross-validation in which every row is a fold of its own, so $n$ models are trained.
    section: cross-validation
  tuning:
    name: tuning
    definition: Trying several values of a hyperparameter, and keeping the one with the best validation score.
    section: cross-validation
  underfitting:
    name: underfitting
    definition: Failing to learn the pattern, because the model is too simple or too little trained. The error is high on training data and on new data.
    section: overfitting
  overfitting:
    name: overfitting
    definition: Learning the noise of the training data along with its pattern. The error is low on training data, but much higher on new data.
    section: overfitting
  regularisation:
    name: regularisation
    definition: Holding a model back so that it overfits less, usually by adding a charge for large weights to its cost.
    section: overfitting
  ridge-regression:
    name: ridge regression
    definition: Linear regression whose cost includes a charge for the sum of the squared weights, which is called an L2 penalty.
    section: overfitting
  early-stopping:
    name: early stopping
    definition: Ending training when the validation error stops improving, and keeping the parameters from its lowest point.
    section: overfitting
  ensemble:
    name: ensemble
    definition: Several models whose predictions are combined, by a mean or by a vote.
    section: overfitting
  model-bias:
    name: bias of a model
    definition: How far a model's average prediction, over many training sets, is from the truth. It is not the parameter $b$.
    section: overfitting
  model-variance:
    name: variance of a model
    definition: How much a model's predictions change from one training set to another.
    section: overfitting
  learning-curve:
    name: learning curve
    definition: A plot of training error and validation error against the number of training examples.
    section: overfitting
  metric:
    name: metric
    definition: A number that reports how good a model's predictions are. It need not be the cost that was used in training.
    section: regression-metrics
  mse:
    name: mean squared error
    definition: The mean of the squared errors, or MSE. Large misses count for much more than small ones.
    section: regression-metrics
  rmse:
    name: root mean squared error
    definition: The square root of the MSE, or RMSE. It has the same unit as the target.
    section: regression-metrics
  mae:
    name: mean absolute error
    definition: The mean size of the errors, or MAE. It has the same unit as the target, and outliers move it less than they move the MSE.
    section: regression-metrics
  r-squared:
    name: R squared
    definition: The share of the squared error of always predicting the mean that a model removes. It is 1 for perfect predictions, and negative for a model that is worse than the mean.
    section: regression-metrics
  baseline:
    name: baseline
    definition: A very simple rule, such as always predicting the mean or the most common class, that a useful model must beat.
    section: regression-metrics
  confusion-matrix:
    name: confusion matrix
    definition: A table that counts the examples for each pair of actual class and predicted class.
    section: confusion-matrix
  true-positive:
    name: true positive
    definition: A positive example that the model predicts as positive.
    section: confusion-matrix
  false-positive:
    name: false positive
    definition: 'A negative example that the model predicts as positive: a false alarm. It is also called a type I error.'
    section: confusion-matrix
  false-negative:
    name: false negative
    definition: 'A positive example that the model predicts as negative: a miss. It is also called a type II error.'
    section: confusion-matrix
  true-negative:
    name: true negative
    definition: A negative example that the model predicts as negative.
    section: confusion-matrix
  accuracy:
    name: accuracy
    definition: The share of all predictions that are right. It can mislead when one class is rare.
    section: confusion-matrix
  precision:
    name: precision
    definition: The share of predicted positives that really are positive.
    section: confusion-matrix
  recall:
    name: recall
    definition: The share of real positives that the model finds. It is also called sensitivity, or the true positive rate.
    section: confusion-matrix
  f1-score:
    name: F1 score
    definition: The harmonic mean of precision and recall. It is high only when both are high.
    section: confusion-matrix
  false-positive-rate:
    name: false positive rate
    definition: The share of real negatives that the model wrongly flags. One minus this rate is called specificity.
    section: confusion-matrix
  roc-curve:
    name: ROC curve
    definition: A plot of recall against the false positive rate, with a point for every threshold.
    section: confusion-matrix
  auc:
    name: AUC
    definition: The area under the ROC curve. It is the chance that a random positive example scores above a random negative one, with a tie counting as half.
    section: confusion-matrix
  precision-recall-curve:
    name: precision-recall curve
    definition: A plot of precision against recall, with a point for every threshold. It suits problems with a rare positive class.
    section: confusion-matrix

  # Chapter 8
  xor:
    name: XOR
    definition: Exclusive or. It is 1 when exactly one of two inputs is 1. No straight boundary can separate its classes.
    section: networks-intro
  neural-network:
    name: neural network
    definition: A model made of layers of simple units, in which the outputs of one layer are the inputs of the next.
    section: layers
  network-unit:
    name: unit
    definition: One part of a neural network, also called a neuron. It works out a weighted sum plus a bias, and applies an activation function.
    section: layers
  hidden-layer:
    name: hidden layer
    definition: A layer of units between the inputs and the output. The data gives no targets for it, so training decides what it works out.
    section: layers
  multilayer-perceptron:
    name: multilayer perceptron
    definition: A neural network with at least one hidden layer, in which each unit reads every value of the layer before. MLP for short.
    section: layers
  activation-function:
    name: activation function
    definition: The non-linear function that a unit applies to its score. Its result is the unit's activation.
    section: activations
  relu:
    name: ReLU
    definition: The rectified linear unit, an activation function that keeps a positive score and turns a negative one into 0.
    section: activations
  forward-pass:
    name: forward pass
    definition: Working out a network's values layer by layer, from the inputs to the prediction.
    section: forward-pass
  chain-rule:
    name: chain rule
    definition: When one thing changes a second, and the second changes a third, the slopes along the way multiply.
    section: backpropagation
  backpropagation:
    name: backpropagation
    definition: Finding the slope of the loss for every parameter of a network, by applying the chain rule from the output back towards the inputs.
    section: backpropagation
  delta:
    name: delta
    definition: How fast the loss changes with one unit's score. Backpropagation passes it from each layer to the one before.
    section: backpropagation
  gradient-check:
    name: gradient check
    definition: Testing the code for a gradient, by comparing its slopes with those measured by nudging each parameter.
    section: gradient-check
  initialisation:
    name: initialisation
    definition: Choosing the parameters from which training starts. A network's weights start random, so that its units can learn different things.
    section: training-a-network
  vanishing-gradient:
    name: vanishing gradient
    definition: Slopes that shrink at each layer on the way back, so that the first layers of a deep network hardly learn.
    section: training-a-network
  dead-unit:
    name: dead unit
    definition: A ReLU unit that is off for every training example. The cross-entropy gives its weights no slope, so it stops learning.
    section: training-a-network
  patience:
    name: patience
    definition: In early stopping, how many epochs in a row may fail to beat the best validation result before training ends.
    section: stopping-a-network

  # Chapter 9
  svm:
    name: support vector machine
    definition: A classifier that looks for a wide margin between two classes. Its boundary depends only on the support vectors. It predicts the positive class only when its score is above 0. SVM for short.
    section: svm-intro
  margin:
    name: margin
    definition: The band round the boundary of a support vector machine, in which the score is between $-1$ and $+1$.
    section: svm-intro
  norm:
    name: norm
    definition: The length of a vector. Square its entries, add them, and take the square root.
    section: margin
  hyperplane:
    name: hyperplane
    definition: A flat boundary, for any number of features. With two features it is a line, and with three it is a plane.
    section: margin
  hard-margin:
    name: hard margin
    definition: A margin that no training example may enter or cross. It exists only if the classes are linearly separable.
    section: support-vectors
  support-vector:
    name: support vector
    definition: A training example that pushes on the margin. It lies on its own edge, inside the margin, or on the wrong side.
    section: support-vectors
  soft-margin:
    name: soft margin
    definition: A margin that training examples may enter or cross, at a price.
    section: hinge-loss
  hinge-loss:
    name: hinge loss
    definition: The loss of a support vector machine. It is zero for an example on or beyond its own edge of the margin, and grows in a straight line from there.
    section: hinge-loss
  kernel:
    name: kernel
    definition: A function of two inputs that equals their dot product in some set of features, usually a much larger one.
    section: kernels
  kernel-trick:
    name: kernel trick
    definition: Replacing every dot product by a kernel, so that a linear method uses new features without ever working them out.
    section: kernels
  rbf-kernel:
    name: RBF kernel
    definition: The radial basis function, or Gaussian, kernel. It measures how close two inputs are, from 1 for the same place to nearly 0 for far apart.
    section: rbf-kernel
  grid-search:
    name: grid search
    definition: Trying every combination of some listed values of the hyperparameters, and keeping the one that validates best.
    section: svm-in-practice
  one-vs-one:
    name: one-vs-one
    definition: Handling many classes by training a classifier for each pair of them. The class that wins the most pairs is the answer.
    section: svm-in-practice

  # Chapter 10
  cluster:
    name: cluster
    definition: A group of examples that are closer to each other than to the rest. It has a number, but no name or meaning until a person gives it one.
    section: clustering-intro
  centroid:
    name: centroid
    definition: The centre of a cluster, found as the mean of its points. It need not be one of the points.
    section: k-means
  inertia:
    name: inertia
    definition: The sum of the squared distances from each point to the centre of its own cluster. It is also called the within-cluster sum of squares.
    section: clustering-intro
  k-means:
    name: k-means
    definition: A clustering algorithm that repeats two steps until nothing changes. It assigns each point to the nearest of $k$ centres, and moves each centre to the mean of its points.
    section: k-means
  k-means-plus-plus:
    name: k-means++
    definition: A way to draw the starting centres of k-means one at a time, so that points far from the centres already chosen are the likeliest.
    section: k-means-starts
  elbow-method:
    name: elbow method
    definition: Choosing the number of clusters at the bend of the inertia curve, after which another cluster saves little.
    section: elbow
  silhouette:
    name: silhouette
    definition: A score from $-1$ to 1 that says how much nearer a point is to its own cluster than to the next one. Its mean over all points scores the whole clustering.
    section: silhouette
  hierarchical-clustering:
    name: hierarchical clustering
    definition: Clustering that builds a tree of groups inside groups. Usually each point starts alone, and the two closest clusters are merged again and again.
    section: hierarchical
  linkage:
    name: linkage
    definition: The rule for the distance between two clusters, such as their nearest pair of points (single), their furthest pair (complete) or the mean of all pairs (average).
    section: hierarchical
  dendrogram:
    name: dendrogram
    definition: The drawing of a hierarchical clustering as a tree. The height of each join is the distance at which two clusters merged.
    section: hierarchical

  # Chapter 11
  pca:
    name: principal component analysis
    definition: A method that replaces the features by a few weighted sums of them, chosen to keep as much variance as possible. It is called PCA for short.
    section: pca-intro
  centring:
    name: centring
    definition: Subtracting each column's mean from its values, so that the new mean is 0.
    section: pca-intro
  projection:
    name: projection
    definition: Moving each point to the nearest place on a line or a plane, like a shadow that falls straight on to it.
    section: variance-along
  unit-vector:
    name: unit vector
    definition: A vector of length 1, which gives only a direction. To make one, divide a vector by its length.
    section: variance-along
  component-score:
    name: score on a component
    definition: How far a point lies from the mean along a direction. It is the dot product of the centred point with that direction's unit vector.
    section: variance-along
  principal-component:
    name: principal component
    definition: The direction along which the data has the largest variance, among those at right angles to all the earlier components.
    section: variance-along
  covariance:
    name: covariance
    definition: The mean product of two centred features. It is positive if they rise together, and negative if one falls as the other rises.
    section: covariance
  covariance-matrix:
    name: covariance matrix
    definition: The square table of the covariance of every pair of features. The variances stand on its diagonal.
    section: covariance
  eigenvector:
    name: eigenvector
    definition: A vector, other than zero, that stays on its own line when a matrix multiplies it. Those of a covariance matrix are the principal components.
    section: eigenvectors
  eigenvalue:
    name: eigenvalue
    definition: The number by which a matrix multiplies one of its eigenvectors. For a covariance matrix, it is the variance along that eigenvector.
    section: eigenvectors
  explained-variance:
    name: explained variance
    definition: The share of the total variance that lies along the components that are kept.
    section: explained-variance
  scree-plot:
    name: scree plot
    definition: A chart of each principal component's variance, or of its share, from the largest to the smallest.
    section: explained-variance
  loading:
    name: loading
    definition: The weight of one feature in a principal component. Some books multiply it by the square root of the component's eigenvalue.
    section: explained-variance
  reconstruction:
    name: reconstruction
    definition: An example rebuilt in the original features from only its scores on the components that were kept.
    section: reconstruction
  reconstruction-error:
    name: reconstruction error
    definition: The squared distance from an example to its rebuilt copy, or the mean of this over all the examples.
    section: reconstruction

facts:
  # Chapter 1
  moral-machine:
    source: '*The Moral Machine experiment*, Nature, 2018'
    url: https://www.nature.com/articles/s41586-018-0637-6
    values: {decisions: '40,000,000', countries: 233}
  amazon-hiring:
    source: Reuters, 10 October 2018
    values: {years: 10}

  # Chapter 2
  samuel-checkers:
    source: The Chinook project's history of Samuel's program, University of Alberta
    url: https://webdocs.cs.ualberta.ca/~chinook/project/legacy.html
  samuel-paraphrase:
    source: Data Science Stack Exchange, on the origin of the definition
    url: https://datascience.stackexchange.com/questions/37078
  mitchell-definition:
    source: Tom Mitchell, *Machine Learning*, 1997, page 2
  graham-spam:
    source: Simon Willison, on Paul Graham's *A Plan for Spam*, 2002
    url: https://simonwillison.net/2002/Aug/16/aPlanForSpam
    values: {caught: 0.995}
  gmail-spam:
    source: IT Pro, reporting Google's claim
    url: https://itpro.co.uk/security/28759
    values: {caught: 0.999}
  alphago:
    source: Silver and others, *Mastering the Game of Go without Human Knowledge*
  netflix-prize:
    source: Netflix's blog, as reported by others
  zillow:
    source: Zillow Group's annual report for 2021
    url: https://www.sec.gov/Archives/edgar/data/1617640/000161764022000013/R30.htm
    values: {written_down: $304 million, jobs: 0.25}

  # Chapter 3
  numpy-in-science:
    source: Harris and others, Array programming with NumPy, Nature, 2020
    url: https://www.nature.com/articles/s41586-020-2649-2

  # Chapter 4
  ceres:
    source: Weiss, a paper on Gauss and Ceres, Rutgers University history of mathematics, 1999
    url: https://math.rutgers.edu/~cherlin/History/Papers1999/weiss.html
    values: {observations: 3}

  # Chapter 5
  lost-covid-cases:
    source: iTnews, on the file format behind England's under-reported COVID cases, October 2020
    url: https://itnews.com.au/news/file-format-fail-behind-englands-covid-case-underreporting-554318
    values: {cases: '15,841', row_limit: '65,536'}
  ozone-hole:
    source: Rob Hyndman, on the ozone hole anomaly, in his blog *Hyndsight*
    url: https://robjhyndman.com/hyndsight/ozone-hole-anomaly.html
  card-fraud:
    source: The description of the public credit-card fraud data set
    values: {frauds: 492, transactions: '284,807'}
  ice-cream-sales:
    source: Math is Fun, *Correlation*, whose example gives the temperatures and sales used above
  delhi-listings:
    source: The file MagicBricks.csv, as used in CADT's labs
    values: {rows: '1,259', duplicates: 83, per_sqft_gaps: 241, parking_gaps: 33}

  # Chapter 6
  verhulst:
    source: Wikipedia, Pierre François Verhulst
    url: https://en.wikipedia.org/wiki/Pierre_Fran%C3%A7ois_Verhulst
  cheques:
    source: A message to the Connectionists mailing list, August 1998
    url: https://mailman.srv.cs.cmu.edu/pipermail/connectionists/1998-August/018625.html
  refused-loans:
    source: Consumer Finance Monitor, September 2023

  # Chapter 7
  baidu:
    source: ImageNet challenge, announcement of 2 June 2015
    url: https://image-net.org/challenges/LSVRC/announcement-June-2-2015
    values: {months: 12}
  literary-digest:
    source: Squire, *Why the 1936 Literary Digest Poll Failed*
    values: {replies: 2000000}
  flu-trends:
    source: '*Popular Science*, March 2013'
    values: {terms: 50000000}

  # Chapter 8
  perceptrons:
    source: The Perceptron, Backpropagation, and Early Neural Networks, an online history
    url: https://gaelle-candel.neocities.org/ai-books/deep-learning-breakthroughs/01-perceptrons-and-backpropagation.html
  alexnet:
    source: Krizhevsky, Sutskever and Hinton, ImageNet Classification with Deep Convolutional Neural Networks, abstract
    url: https://citegraph.io/paper/53e9a281b7602d9702b88a98
    values: {parameters: 60000000, pictures: 1200000, error: 0.153, runner_up: 0.262}
  gradcheck:
    source: PyTorch's documentation of gradcheck
    url: https://docs.pytorch.org/docs/stable/generated/torch.autograd.gradcheck.gradcheck.html

  # Chapter 9
  svm-history:
    source: History of support vector machines, svms.io
    url: https://svms.io/history.html
  svm-guide:
    source: Hsu, Chang and Lin, A Practical Guide to Support Vector Classification, as repeated by readers who ran its example
    values: {raw: 0.66925, scaled: 0.9615, tuned: 0.96875}

  # Chapter 10
  lloyd:
    source: Data Science Decoded, episode 14, a review of Lloyd's paper Least Squares Quantization in PCM
    url: https://datasciencedecodedpodcast.com/episode-14-the-original-k-means-algorithm-paper-review-1957

  # Chapter 11
  eigenfaces:
    source: Turk and Pentland, Eigenfaces for Recognition, Journal of Cognitive Neuroscience, 1991, as summarised at centerconsulting.com
    url: https://centerconsulting.com/ai-library/papers/eigenfaces-for-recognition

constants:
  # Chapter 5
  iqr-multiplier:
    value: 1.5
    meaning: How many interquartile ranges lie between a quartile and its fence.
  z-threshold:
    value: 3
    meaning: The size of z-score beyond which a value is flagged as an outlier.
  impute-below:
    value: 0.5
    meaning: The share of gaps under which a column is usually imputed.
  drop-above:
    value: 0.95
    meaning: The share of gaps over which a column is usually dropped.

  # Chapter 6
  e:
    value: 2.718
    meaning: the base of the natural logarithm, rounded
