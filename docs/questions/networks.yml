# Half-worked examples

- id: finish-the-parameter-count
  section: layers
  inline: true
  vary:
    sizes: integers(2, 9, n=3, distinct=true)
  let:
    count: mlcalc.count_parameters(sizes)
  prompt: |
    A network has {{ sizes[0] }} inputs, {{ sizes[1] }} hidden units and {{ sizes[2] }} output units. The hidden layer is done for you.

    {{ working(count.working()[:1]) }}

    Finish it: how many parameters has the whole network?
  key: count.total
  mistakes:
    - {value: 'count.total - sizes[2]', why: Each output unit has a bias too.}
    - {value: 'count.per_layer[1]', why: That is the output layer alone. Add the hidden layer.}
    - {value: 'count.per_layer[0] + (sizes[0] + 1) * sizes[2]', why: 'The output layer reads the hidden units, not the inputs.'}

- id: finish-the-sigmoid-slope
  section: activations
  inline: true
  vary:
    z: decimals(-3, 3)
  require: z | abs > 0.2
  let:
    a: mlcalc.sigmoid(z) | round(2)
    slope: mlcalc.activation("sigmoid").derivative(a)
  prompt: >-
    A sigmoid unit has the score {{ z }}. The first step is done for you: to two places, its activation
    is {{ a }}. Use that value to find the unit's slope, $g'(z)$.
  key: slope
  digits: 3
  tolerance: 0.005
  mistakes:
    - {value: z * (1 - z), why: 'You used the score. The slope is $a(1 - a)$, with the activation.'}
    - {value: 1 - a, why: That is only one factor. Multiply it by $a$.}
    - {value: 1 - a ** 2, why: That is the rule for tanh. For the sigmoid it is $a(1 - a)$.}
  solution: '$a(1 - a) = {{ a }} \times {{ 1 - a }} = {{ slope | digits(3) }}$.'

- id: finish-the-forward-pass
  section: forward-pass
  inline: true
  vary:
    x: integers(1, 3, n=2)
    W: choice([-2, -1, 1, 2], n=[2, 2])
    b: integers(-1, 2, n=2)
    v: sample([-2, -1, 1, 2], 2)
    c: choice([-2, -1, 1, 2])
  let:
    r: mlcalc.one_pass(mlcalc.network((W, b), (v, c)), x)
    unbent: mlcalc.one_pass(mlcalc.network((W, b), (v, c), activation="identity"), x)
  require: r.scores.prod() < 0 and 0 < r.z | abs < 4
  prompt: |
    A network has two hidden ReLU units and a sigmoid output. The hidden scores are done for you.

    {{ working(r.forward()[:1]) }}

    The output unit has $v_1 = {{ v[0] }}$, $v_2 = {{ v[1] }}$ and $c = {{ c }}$. Finish the pass: what is $p$?
  key: r.p
  digits: 3
  mistakes:
    - {value: unbent.p, why: You skipped ReLU. The negative score must become 0 first.}
    - {value: r.z, why: That is the output's score. Put it through the sigmoid.}
    - {value: mlcalc.sigmoid(r.z - c), why: You left out the output's bias $c$.}
  solution: '{{ working(r.forward()[1:4]) }}'

- id: finish-the-backward-pass
  section: backpropagation
  inline: true
  vary:
    x: integers(2, 4)
    v: choice([-3, -2, 2, 3])
    p: choice([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
    y: integers(0, 1)
  let:
    r: mlcalc.one_pass(mlcalc.network(([1], 1), ([v], mlcalc.log_odds(p) - v * (x + 1))), [x], y)
  prompt: |
    A network has one input, $x_1 = {{ x }}$, and one hidden ReLU unit, with $a_1 = {{ r.a[0] }}$. The output weight is $v_1 = {{ v }}$. The output layer is done for you.

    {{ working(r.backward()[:2]) }}

    Finish it: what is the slope of the loss for the hidden weight $w_{11}$?
  key: r.dW[0][0]
  digits: 1
  mistakes:
    - {value: 'r.deltas[0]', why: That is the hidden unit's delta. Multiply it by the input.}
    - {value: r.delta * x, why: 'The delta must first go back through the output weight, $v_1$.'}
    - {value: 'r.deltas[0] * r.a[0]', why: 'You multiplied by the activation. This weight carries the input, $x_1$.'}
  solution: '{{ working(r.backward()[2:]) }}'

- id: finish-the-nudge
  section: gradient-check
  inline: true
  vary:
    w: decimals(-0.9, 0.9)
    x: integers(2, 4)
    y: integers(0, 1)
  let:
    exact: mlcalc.compute_finite_difference(mlcalc.network(([w], 0)), [x], y, 0, 0.01)
    r: mlcalc.FiniteDifference(w, exact.epsilon, exact.above | round(4), exact.below | round(4))
  prompt: |
    A weight is {{ w }}, and $\varepsilon = {{ r.epsilon }}$. The two forward passes are done for you.

    $$\begin{aligned} L({{ w + r.epsilon }}) &= {{ r.above }} \\ L({{ w - r.epsilon }}) &= {{ r.below }} \end{aligned}$$

    Finish it: what slope does the central difference give?
  key: r.slope
  digits: 3
  mistakes:
    - {value: 2 * r.slope, why: 'You divided by $\varepsilon$. The two weights are $2\varepsilon$ apart.'}
    - {value: -r.slope, why: Start with the loss at the higher weight.}
    - {value: r.above - r.below, why: 'That is the change in the loss. Divide it by $2\varepsilon$.'}
  solution: '{{ working(r.working()[1:]) }}'

- id: finish-the-patience
  section: stopping-a-network
  inline: true
  vary:
    later: decimals(0.3, 0.5, digits=2, n=6, distinct=true)
    patience: integers(2, 3)
  let:
    costs: given([0.7, 0.6]) + later | list
    r: mlcalc.stop_with_patience(costs, patience)
  require: r.stopped and r.best > 3 and r.last < costs | length
  prompt: |
    The patience is {{ patience }}. The first three epochs each set a new lowest cost, so the count is still at zero.

    {{ table({"Epoch": range(1, costs | length + 1) | list, "Validation cost": costs | digits(2)}) }}

    Carry on counting. After which epoch does training end?
  key: r.last
  mistakes:
    - {value: r.best, why: That epoch is the one that we keep. Training goes on until the patience runs out.}
    - {value: r.best + 1, why: One bad epoch is not enough. Wait until the count reaches the patience.}
  solution: |
    {{ table(r) }}

    The count reaches {{ patience }} at epoch {{ r.last }}.

# The quiz

- id: why-xor-defeats-a-unit
  section: networks-intro
  prompt: Why can logistic regression on $x_1$ and $x_2$ not learn XOR?
  options:
    - text: No straight line separates the two classes.
      right: true
      why: Each class holds two opposite corners of a square.
    - text: Four examples are too few to learn from.
      why: It learns OR from four examples. More copies of the corners would change nothing.
    - text: Descent gets stuck in a poor local minimum.
      why: Its cost is convex, so descent finds the best fit. That best fit is no good.
    - text: The sigmoid cannot take inputs of 0 and 1.
      why: The sigmoid takes any score. The trouble is the shape of the boundary.

- id: rules-for-one-unit
  section: networks-intro
  marks: 2
  prompt: A lamp has two switches. Can one logistic unit learn each rule, or does it need a hidden layer? Sketch the four corners.
  groups: [One unit, Hidden layer]
  items:
    - {text: On when both switches are up, group: One unit, why: A line can cut off that one corner.}
    - {text: On when the switches agree, group: Hidden layer, why: 'These are opposite corners, as in XOR.'}
    - {text: On unless both switches are up, group: One unit, why: 'Only one corner is off, and a line can cut it off.'}
    - {text: On when the switches differ, group: Hidden layer, why: This is XOR itself.}
    - {text: On when the first switch is up, group: One unit, why: An upright line splits the square in half.}

- id: count-a-deep-network
  section: layers
  marks: 2
  vary:
    d: integers(4, 12)
    hidden: integers(3, 10, n=2, distinct=true)
    classes: integers(3, 5)
  let:
    count: mlcalc.count_parameters([d, hidden[0], hidden[1], classes])
  prompt: >-
    A multilayer perceptron has {{ d }} inputs, hidden layers of {{ hidden }} units, and {{ classes }}
    output units. Every unit has a bias. How many parameters are there?
  key: count.total
  mistakes:
    - {value: count.weights, why: You counted only the weights. Each unit also has a bias.}
    - {value: count.total + d, why: 'The inputs are not units, so they have no biases.'}
    - {value: 'count.weights + count.per_layer | length', why: 'Each unit has its own bias, not each layer.'}

- id: what-hidden-units-learn-from
  section: layers
  prompt: What decides the features that a hidden layer works out?
  options:
    - text: Training, as it lowers the loss at the output.
      right: true
      why: The hidden weights move in whatever way helps the final prediction.
    - text: Extra labels, given for each of the hidden units.
      why: The data has labels only for the output. That is why the layer is called hidden.
    - text: The programmer, who gives each unit a job.
      why: We did that for XOR to show the idea. Normally you choose only how many units there are.
    - text: The random start, which then stays fixed.
      why: The weights start random, but every update changes them.

- id: network-learned-or-chosen
  section: layers
  marks: 2
  prompt: In a neural network, does gradient descent find this, or do you choose it?
  groups: [Learned, Chosen]
  items:
    - {text: The bias of a hidden unit, group: Learned, why: 'It has a slope, and each update moves it.'}
    - {text: The number of hidden units, group: Chosen, why: It fixes the network's shape before training.}
    - {text: The activation function, group: Chosen, why: Descent changes numbers. It does not swap ReLU for tanh.}
    - {text: The weights of the output unit, group: Learned, why: 'They are parameters, as in logistic regression.'}

- id: deep-but-linear
  section: activations
  prompt: A network has five wide hidden layers with no activation function, and a sigmoid output. Which boundaries can it draw in a plane?
  options:
    - text: Only a single straight line
      right: true
      why: Linear layers in a row equal one linear layer.
    - text: Up to five straight lines
      why: A layer adds corners only if it bends its scores. These do not.
    - text: Only an S-shaped curve
      why: The sigmoid bends the probability, but the boundary is still where a linear score is zero.
    - text: Almost any closed curve
      why: That needs a non-linear activation function in the hidden layers.

- id: match-the-activation
  section: activations
  marks: 2
  prompt: Match each function with its outputs.
  pairs:
    - {text: ReLU, match: 'zero or more, with no upper limit', why: It keeps any positive score as it is.}
    - {text: Sigmoid, match: one number between 0 and 1, why: It squashes one score.}
    - {text: Tanh, match: one number between $-1$ and 1, why: It is an S-curve that is centred on zero.}
    - {text: Softmax, match: several numbers that add up to 1, why: It shares the probability among the classes.}
  spare: [exactly 0 or exactly 1]

- id: output-for-a-temperature
  section: activations
  prompt: A network must predict tomorrow's temperature, which can be below zero. What should its output layer be?
  options:
    - text: One unit with no bend
      right: true
      why: An amount can be any number, so the score itself is the answer.
    - text: One unit with ReLU
      why: ReLU never gives a negative number.
    - text: One unit with a sigmoid
      why: A sigmoid stays between 0 and 1.
    - text: Two units with softmax
      why: Softmax gives probabilities of classes, not an amount.

- id: approximation-promise
  section: activations
  prompt: A large enough network can copy any continuous function closely. So a large enough network is sure to do well on new data.
  holds: false
  solution: The theorem says only that good weights exist. Training may miss them, and a large network can fit the noise instead.

- id: forward-to-the-score
  section: forward-pass
  marks: 2
  vary:
    x: integers(1, 4, n=2, distinct=true)
    W: choice([-3, -2, -1, 1, 2, 3], n=[2, 2])
    b: sample([-2, -1, 1, 2], 2)
    v: sample([-2, -1, 2, 3], 2)
    c: choice([-2, -1, 1, 2])
  let:
    r: mlcalc.one_pass(mlcalc.network((W, b), (v, c)), x)
  require: r.scores.prod() < 0 and r.z | abs < 12
  prompt: |
    A network has two hidden ReLU units. The inputs are $x_1 = {{ x[0] }}$ and $x_2 = {{ x[1] }}$.

    {{ table({"Unit $k$": [1, 2], "$w_{k1}$": r.W[:, 0], "$w_{k2}$": r.W[:, 1], "$b_k$": r.b, "$v_k$": r.v}) }}

    The output's bias is $c = {{ c }}$. Find the output's score $z$, before the sigmoid.
  key: r.z
  mistakes:
    - {value: (r.v * r.scores).sum() + c, why: You skipped ReLU. A negative hidden score becomes 0.}
    - {value: r.z - c, why: You left out the output's bias.}
    - {value: 'mlcalc.one_pass(mlcalc.network((W, [0, 0]), (v, c)), x).z', why: You left out the hidden biases.}
  solution: '{{ working(r.forward()[:3]) }}'

- id: shape-of-the-activations
  section: forward-pass
  vary:
    n: choice([16, 32, 50, 64])
    d: integers(3, 9)
    units: integers(10, 30, step=5)
  prompt: A batch of {{ n }} examples, each with {{ d }} features, enters a hidden layer of {{ units }} units. What shape is the matrix of activations?
  options:
    - text: '{{ n }} rows and {{ units }} columns'
      right: true
      why: There is one activation for each example and each unit.
    - text: '{{ n }} rows and {{ d }} columns'
      why: That is the shape of the inputs. The layer replaces those features with its own.
    - text: '{{ units }} rows and {{ d }} columns'
      why: That is the shape of the weights, which are the same for every example.
    - text: '{{ d }} rows and {{ n }} columns'
      why: That is the input turned on its side. The number of units must appear.

- id: order-of-a-training-step
  section: backpropagation
  marks: 2
  prompt: Put one training step of a network in order.
  order:
    - Work out the hidden activations.
    - Work out the probability $p$.
    - Find the output's delta.
    - Find the hidden units' deltas.
    - Update the weights and biases.
  solution: Values go forwards, and then deltas go backwards. Nothing is updated until every slope is known.

- id: slope-of-an-output-weight
  section: backpropagation
  vary:
    a: integers(2, 6)
    p: decimals(0.1, 0.9)
    y: integers(0, 1)
  let:
    r: mlcalc.one_pass(mlcalc.network(([1], 0), ([1], mlcalc.log_odds(p) - a)), [a], y)
  prompt: >-
    A sigmoid output gives $p = {{ p }}$, the label is {{ y }}, and the loss is the log loss. One hidden
    unit's activation is {{ a }}. Find the slope of the loss for the weight from that unit to the output.
  key: r.dv[0]
  digits: 1
  mistakes:
    - {value: '-r.dv[0]', why: 'The delta is $p - y$, not $y - p$.'}
    - {value: r.delta, why: That is the delta. Multiply it by the activation that the weight carries.}
  solution: '{{ working(r.backward()[:2]) }}'

- id: delta-through-a-sigmoid
  section: backpropagation
  marks: 2
  vary:
    a: choice([0.2, 0.4, 0.6, 0.8])
    v: choice([-3, -2, 2, 3, 5])
    p: decimals(0.1, 0.9)
    y: integers(0, 1)
  let:
    r: mlcalc.one_pass(mlcalc.network(([0], mlcalc.log_odds(a)), ([v], mlcalc.log_odds(p) - v * a), activation="sigmoid"), [1], y)
  prompt: >-
    The output's delta is $\delta = {{ r.delta }}$. A hidden **sigmoid** unit has the activation {{ a }},
    and its weight to the output is {{ v }}. Find that hidden unit's delta.
  key: r.deltas[0]
  digits: 3
  mistakes:
    - {value: r.delta * v, why: 'You used a slope of 1, as for ReLU. The sigmoid''s slope is $a(1 - a)$.'}
    - {value: r.delta * v * a, why: 'You multiplied by the activation. Multiply by its slope, $a(1 - a)$.'}
    - {value: 'r.deltas[0] / v', why: The delta must also go back through the weight.}
  solution: |
    The sigmoid's slope is ${{ a }} \times {{ 1 - a }} = {{ r.network.g.derivative(a) }}$.

    {{ working(r.backward()[2:3]) }}

- id: slopes-of-an-off-unit
  section: backpropagation
  kind: multiple
  marks: 2
  prompt: For one example, a hidden ReLU unit has a negative score, and the prediction is wrong. Which slopes must be zero for this example?
  options:
    - text: Those of the weights into that unit
      right: true
      why: ReLU's slope is zero there, so the unit's delta is zero.
    - text: That of the weight out of that unit
      right: true
      why: The weight carries an activation of zero, and its slope is delta times that.
    - text: That of the output unit's bias
      why: That slope is $p - y$, which is not zero for a wrong prediction.
    - text: Those of all the other hidden units
      why: Each unit has its own delta. Those that are on can still learn.

- id: what-backpropagation-gives
  section: backpropagation
  prompt: What does backpropagation itself produce?
  options:
    - text: A slope for every parameter
      right: true
      why: Gradient descent then uses the slopes to update.
    - text: The best value of each weight
      why: It gives only a direction at the present weights. Training needs many steps.
    - text: The inputs behind an output
      why: It sends deltas backwards, not data. It does not undo the network.
    - text: A good rate for each update
      why: The learning rate is a hyperparameter. The chain rule says nothing about it.

- id: faulty-backward-pass
  section: backpropagation
  prompt: This backward pass for one example fails its gradient check. The hidden layer uses ReLU, and `z` holds its scores. Which line is wrong?
  lines:
    - code: delta = p - y
      why: This is the delta of a sigmoid output with the log loss.
    - code: dv = delta * a
      why: An output weight's slope is the delta times the activation.
    - code: deltas = delta * v * z
      faulty: true
      why: The last factor must be ReLU's slope, which is `(z > 0)`, and not the score itself.
    - code: dW = np.outer(deltas, x)
      why: This multiplies each hidden delta by each input, as it should.

- id: judge-a-gradient
  section: gradient-check
  marks: 2
  vary:
    below: decimals(0.3, 0.9, digits=3)
    rise: choice([-0.03, -0.024, -0.016, -0.008, 0.006, 0.012, 0.018, 0.028])
    epsilon: choice([0.01, 0.005])
  let:
    r: mlcalc.FiniteDifference(0, epsilon, below + rise, below)
  kind: single
  prompt: >-
    Raising a weight by {{ epsilon }} gives a loss of {{ r.above }}. Lowering it by {{ epsilon }} from its
    first value gives {{ r.below }}. Which slope from backpropagation would pass the gradient check?
  key: r.slope
  digits: 3
  mistakes:
    - {value: 2 * r.slope, why: 'This divides by $\varepsilon$, but the two weights are $2\varepsilon$ apart.'}
    - {value: -r.slope, why: The sign is reversed. Subtract the loss at the lower weight from the loss at the higher.}
    - {value: rise, why: 'This is the change in the loss, not yet divided by the change in the weight.'}
  solution: '{{ working(r.working()[1:]) }}'

- id: why-not-train-by-nudging
  section: gradient-check
  prompt: Nudging measures slopes with no calculus. Why is it not used to train large networks?
  options:
    - text: It needs two passes for every parameter.
      right: true
      why: Backpropagation finds all the slopes from one pass each way.
    - text: It cannot reach weights in hidden layers.
      why: Any parameter can be nudged, wherever it is.
    - text: It gives the size of a slope but not its sign.
      why: The sign shows in whether the loss rises or falls.
    - text: It works only when the cost is convex.
      why: It measures the slope at one place, whatever the shape elsewhere.

- id: tiniest-nudge
  section: gradient-check
  prompt: On a computer, a smaller $\varepsilon$ always makes a gradient check more accurate.
  holds: false
  solution: With a tiny nudge the two losses are almost equal, and their difference is mostly rounding error.

- id: same-start-for-all
  section: training-a-network
  prompt: Every weight of a network with one hidden layer starts at the same positive value. What happens in training?
  options:
    - text: The hidden units stay copies of each other.
      right: true
      why: They have the same activation and the same delta, so they get the same update.
    - text: The hidden units slowly become different.
      why: Nothing tells them apart. They all see the same examples and get the same slopes.
    - text: No weight ever moves from its first value.
      why: The weights can move. The trouble is that the units move together.
    - text: The cost grows until the numbers overflow.
      why: That is the sign of too large a learning rate, not of equal weights.

- id: two-seeds-two-costs
  section: training-a-network
  prompt: Two runs of a network differ only in their random start, and they level off at different costs. This can happen with no bug in the code.
  holds: true
  solution: A network's cost is not convex, so different starts can end in different valleys or flat places.

- id: name-the-fading-slopes
  section: training-a-network
  prompt: In a deep sigmoid network, the last layers learn but the first ones barely change. This is called the ___ gradient problem.
  accept: [vanishing, vanishing gradient]
  mistakes:
    - {value: exploding, why: 'That is the opposite fault, in which the slopes grow at each layer.'}
  solution: Each layer multiplies the delta by the sigmoid's small slope, so it vanishes on the way back.

- id: match-the-training-fault
  section: training-a-network
  marks: 2
  prompt: Match each sign of trouble with the first thing to try.
  pairs:
    - {text: The training cost leaps up and down, match: lower the learning rate, why: The steps overshoot.}
    - {text: Both costs settle high on a curved pattern, match: add hidden units, why: The network is too simple for the pattern.}
    - {text: The training cost falls as the validation cost rises, match: stop earlier, why: The network has begun to learn noise.}
    - {text: Tanh units are saturated from the very start, match: scale the inputs, why: Large inputs give large scores.}
  spare: [start the weights at zero]

- id: which-epoch-is-kept
  section: stopping-a-network
  marks: 2
  vary:
    later: decimals(0.3, 0.55, digits=2, n=6, distinct=true)
  let:
    costs: given([0.68]) + later | list
    patience: given(2)
    r: mlcalc.stop_with_patience(costs, patience)
  require: r.stopped and r.costs.argmin() + 1 > r.last
  prompt: |
    These would be the validation costs if training never stopped.

    {{ table({"Epoch": range(1, costs | length + 1) | list, "Validation cost": costs | digits(2)}) }}

    You stop once {{ patience }} epochs in a row have failed to beat the best so far. Which epoch's parameters do you keep?
  key: r.best
  mistakes:
    - {value: r.last, why: 'Training ends there, but you go back to the best epoch so far.'}
    - {value: r.costs.argmin() + 1, why: 'That cost is the lowest, but the patience runs out before you reach it.'}
  solution: |
    {{ table(r) }}

    Training ends after epoch {{ r.last }}. The lowest cost until then came at epoch {{ r.best }}.

- id: stopping-on-the-test-set
  section: stopping-a-network
  prompt: A student keeps the epoch with the best test accuracy, and reports that accuracy. What is wrong?
  options:
    - text: The reported score is likely to be too high.
      right: true
      why: The test set chose the model, so it is no longer unseen.
    - text: The reported score is likely to be too low.
      why: Picking the best of many scores favours a lucky one.
    - text: The training cost should choose the epoch.
      why: The training cost keeps falling during overfitting. Use validation data.
    - text: Nothing, as no slopes came from the test set.
      why: Choosing an epoch also uses the test set's answers, even with no slopes.

- id: a-narrow-win
  section: digits-lab
  prompt: On one test set of a few hundred digits, a network makes one mistake fewer than softmax regression. What can you conclude?
  options:
    - text: The two are too close to rank from this test.
      right: true
      why: Another split or seed could easily reverse so small a gap.
    - text: The network will also win on any new digits.
      why: One picture's difference is well within the luck of the split.
    - text: The network's backward pass must have a bug.
      why: A correct network need not win by much when straight boundaries already do well.
    - text: Softmax regression has overfitted the digits.
      why: To see overfitting you need its training score too. This comparison does not show it.
