- id: exam-network-loss
  section: forward-pass
  marks: 3
  vary:
    x: integers(1, 3, n=2, distinct=true)
    W: integers(-2, 2, n=[3, 2])
    b: integers(-1, 1, n=3)
    v: sample([-2, -1, -0.5, 0.5, 1, 2], 3)
    c: choice([-1, 1])
    y: integers(0, 1)
  let:
    r: mlcalc.one_pass(mlcalc.network((W, b), (v, c)), x, y)
    unbent: mlcalc.one_pass(mlcalc.network((W, b), (v, c), activation="identity"), x, y)
  require: (r.scores > 0).sum() == 2 and r.scores.min() < 0 and 0 < r.z | abs <= 2
  prompt: |
    A network has three hidden ReLU units, and a sigmoid output with bias $c = {{ c }}$. The last column holds the output's weights.

    {{ table({"Unit $k$": range(1, r.a | length + 1) | list, "$w_{k1}$": r.W[:, 0], "$w_{k2}$": r.W[:, 1], "$b_k$": r.b, "$v_k$": r.v}) }}

    An example has $x_1 = {{ x[0] }}$, $x_2 = {{ x[1] }}$ and $y = {{ y }}$. Find its log loss, using the natural logarithm.
  key: r.loss
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: unbent.loss, why: You skipped ReLU. The negative hidden score becomes 0.}
    - {value: 'mlcalc.log_loss(1 - y, r.p)', why: That is the loss for the other label.}
    - {value: r.p, why: That is the probability of class 1. Go on to the loss.}
  solution: '{{ working(r.forward()) }}'

- id: exam-hidden-weight-update
  section: backpropagation
  marks: 4
  vary:
    x: integers(2, 3)
    w: choice([0.5, 1, 1.5])
    b: choice([-0.5, 0.5, 1])
    v: choice([-2, -1.5, 1.5, 2])
    c: integers(-4, 4)
    y: integers(0, 1)
    rate: choice([0.1, 0.2])
  let:
    r: mlcalc.one_pass(mlcalc.network(([w], b), ([v], c)), [x], y)
    new: r.after_update(rate).W[0][0]
  require: 0 < r.z | abs <= 2 and r.delta | abs > 0.25
  prompt: >-
    A network has one input and one hidden ReLU unit, with weight $w_{11} = {{ w }}$ and bias $b_1 = {{ b }}$.
    Its sigmoid output has weight $v_1 = {{ v }}$ and bias $c = {{ c }}$. It takes one step of gradient
    descent, with $\eta = {{ rate }}$, on the log loss of the single example $x_1 = {{ x }}$, $y = {{ y }}$.
    Find the new $w_{11}$.
  key: new
  digits: 3
  tolerance: 0.007
  mistakes:
    - {value: 'w + rate * r.dW[0][0]', why: 'You moved uphill. Use $\delta = p - y$, and subtract the step.'}
    - {value: 'w - rate * r.deltas[0]', why: 'The slope is the hidden delta times the input, $x_1$.'}
    - {value: w - rate * r.delta * x, why: 'The delta must go back through the output weight, $v_1$.'}
    - {value: 'r.dW[0][0]', why: That is the slope. Use it to update the weight.}
  solution: |
    {{ working(r.forward()[:4] + r.backward()[:1] + r.backward()[2:]) }}

    Then $w_{11} \leftarrow {{ w }} - {{ rate }} \times {{ r.dW[0][0] | sig(6) }} = {{ new | digits(3) }}$.

- id: exam-parameters-for-pictures
  section: layers
  marks: 2
  vary:
    side: choice([5, 6, 8, 10])
    units: integers(10, 40, step=10)
    classes: integers(3, 6)
  let:
    count: mlcalc.count_parameters([side * side, units, classes])
  prompt: >-
    A network sorts grey pictures of {{ side }} by {{ side }} pixels into {{ classes }} classes. Each pixel
    is one input. It has one hidden layer of {{ units }} units, and a softmax output. How many weights and
    biases does it learn in all?
  key: count.total
  mistakes:
    - {value: count.weights, why: Every hidden unit and every output unit also has a bias.}
    - {value: 'mlcalc.count_parameters([side * side, units, 1]).total', why: Softmax needs one output unit for each class.}
    - {value: 'mlcalc.count_parameters([side, units, classes]).total', why: 'There is an input for every pixel, not for every row.'}

- id: exam-straight-boundary-network
  section: activations
  prompt: A network with many hidden units always draws a straight boundary, whatever its data or its start. What is the likeliest cause?
  options:
    - text: Its hidden units have no activation function.
      right: true
      why: Without a bend, all the layers equal one linear layer.
    - text: Its hidden units use ReLU, which has no curve.
      why: ReLU has a corner, and corners are enough to bend a boundary.
    - text: Its output unit uses a sigmoid, not a softmax.
      why: For two classes these are the same model, and neither forces a straight boundary.
    - text: It has only one hidden layer, and needs two.
      why: One hidden layer with a bend can already draw curves and closed shapes.

- id: exam-network-remedies
  section: stopping-a-network
  kind: multiple
  marks: 2
  prompt: A network's training cost is near zero, but its validation cost has been rising for many epochs. Which changes are likely to help on new data?
  options:
    - text: Go back to the epoch with the lowest validation cost.
      right: true
      why: This is early stopping.
    - text: Add a penalty on large weights, and train again.
      right: true
      why: Smaller weights give a smoother boundary, which follows less of the noise.
    - text: Keep training until the training cost is exactly zero.
      why: The network is already overfitting. A closer fit to the training rows will not cure that.
    - text: Set every weight to zero, and train again from there.
      why: Hidden units that start alike stay alike, so the network could not learn the pattern.
