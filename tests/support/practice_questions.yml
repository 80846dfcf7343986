- id: iqr-upper
  section: outliers
  marks: 2
  vary: {values: "integers(5, 99, n=8)"}
  let: {r: "mlcalc.iqr_outliers(values)"}
  prompt: Find the upper fence of {{ values }}.
  key: r.upper_fence
  digits: 1
  mistakes:
    - {value: r.q3 + r.iqr, why: You left out the multiplier.}
- id: finish-the-cost
  section: cost
  inline: true
  vary:
    y: integers(2, 12, n=3)
    w: integers(1, 4)
  let:
    line: mlcalc.line([0, 1, 2], y, slope=w, bias=1)
    total: (line.errors ** 2).sum()
  prompt: |
    A line makes errors of {{ line.errors }}. The first step is done for you.

    {{ working(line.working()[:1]) }}

    Finish it: what is the cost $J$?
  key: line.cost
  digits: 2
  mistakes:
    - {value: total / line.data.n, why: You divided by $n$. The cost divides by $2n$.}
    - {value: total, why: That is the sum of the squares. It still has to be divided.}
  solution: 'Divide by $2n$: $J = {{ total }} / {{ 2 * line.data.n }} = {{ line.cost | digits(2) }}$.'
- id: cost-climbs
  section: learning-rate
  prompt: The cost grows at every step of gradient descent. What should you try first?
  options:
    - text: Make the learning rate smaller.
      right: true
      why: Each step jumps over the minimum and lands higher up the other side.
    - text: Make the learning rate larger.
      why: The steps already overshoot. Longer ones would climb faster.
    - text: Run it for many more steps.
      why: Every step makes things worse, so more steps cannot help.
- id: which-are-outliers
  section: outliers
  kind: multiple
  marks: 2
  vary:
    values: integers(20, 60, n=8)
    tried: integers(0, 99, n=3, distinct=true)
  let:
    r: mlcalc.iqr_outliers(values)
  prompt: The fences are {{ r.lower_fence }} and {{ r.upper_fence }}. Which values are outliers?
  options:
    - text: '{{ tried[0] }}'
      right: not r.lower_fence <= tried[0] <= r.upper_fence
      why: Compare {{ tried[0] }} with both fences.
    - text: '{{ tried[1] }}'
      right: not r.lower_fence <= tried[1] <= r.upper_fence
      why: Compare {{ tried[1] }} with both fences.
    - text: '{{ tried[2] }}'
      right: not r.lower_fence <= tried[2] <= r.upper_fence
      why: Compare {{ tried[2] }} with both fences.
- id: outlier-is-error
  section: outliers
  prompt: A value outside the fences is always a mistake in the data.
  holds: false
  solution: The fences only flag a value. It may be rare and still be true.
- id: name-the-step-size
  section: learning-rate
  prompt: The number that scales every step of gradient descent is the ___.
  accept: [learning rate, step size, eta]
  mistakes:
    - {value: gradient, why: The gradient gives the direction. Something else scales the step.}
  solution: Each step is the gradient times the learning rate $\eta$.
- id: symbols-of-a-line
  section: cost
  marks: 2
  prompt: Match each symbol with its meaning.
  pairs:
    - {text: $w$, match: the slope of the line, why: 'It multiplies $x$, so it tilts the line.'}
    - {text: $b$, match: the prediction at $x = 0$, why: 'At $x = 0$, only $b$ is left.'}
    - {text: $J$, match: how badly the line fits, why: It is built from the squared errors.}
  spare: [the number of examples]
- id: learned-or-chosen
  section: learning-rate
  marks: 2
  prompt: Does training find this value, or do you choose it?
  groups: [Learned, Chosen]
  items:
    - {text: The weight $w$, group: Learned, why: Every step updates it.}
    - {text: The bias $b$, group: Learned, why: It is updated together with the weight.}
    - {text: The learning rate, group: Chosen, why: It is fixed before the first step.}
- id: one-descent-step
  section: learning-rate
  marks: 2
  prompt: Put one step of gradient descent in order.
  order:
    - Predict every example.
    - Subtract the targets to get the errors.
    - Work out the gradient.
    - Update the weight and the bias.
  solution: Each stage needs the result of the one before it.
- id: uphill-step
  section: learning-rate
  prompt: This step makes the cost grow, even with a tiny learning rate. Which line is wrong?
  lines:
    - code: errors = w * x + b - y
      why: Prediction minus target is the error that the gradient needs.
    - code: dw = (errors * x).mean()
      why: This is the slope of the cost along $w$.
    - code: w = w + rate * dw
      faulty: true
      why: The gradient points uphill, so the step must subtract it.
