- id: exam-ml-experience-of-a-crop-app
  section: what-is-ml
  prompt: An app learns to name plant diseases from photos. In Mitchell's terms, what is its experience E?
  options:
    - text: Photos that experts have already named
      right: true
      why: These are what it learns from.
    - text: Naming the disease in a farmer's photo
      why: That is the task T.
    - text: The share of new photos named correctly
      why: That is the performance measure P.
    - text: The rule that it has when training ends
      why: That is the model, which is made from the experience.

- id: exam-ml-train-then-test
  section: rules-or-data
  marks: 2
  vary:
    sound: integers(1, 5, n=3, distinct=true) | sort
    faulty: integers(6, 12, n=3, distinct=true) | sort
    new_sound: integers(2, 9, n=4, distinct=true) | sort
    new_faulty: integers(4, 12, n=4, distinct=true) | sort
  let:
    cut: mlcalc.fit_threshold(sound, faulty).best
    passed: new_sound | select("lt", cut) | list | length
    caught: new_faulty | select("ge", cut) | list | length
    tested: (new_sound + new_faulty) | length
  require: tested / 2 < passed + caught < tested
  prompt: >-
    A rule calls a motor faulty if its shaking is at least $c$. Training tries each training value as $c$, and keeps
    the one with the fewest mistakes. In training, good motors measure {{ sound }}, and faulty ones {{ faulty }}.
    In the test, good motors measure {{ new_sound }}, and faulty ones {{ new_faulty }}. What is the accuracy on the test?
  key: (passed + caught) / tested
  percent: true
  digits: 1
  mistakes:
    - {value: 1 - (passed + caught) / tested, why: That is the share of mistakes.}
    - {value: caught / (new_faulty | length), why: That counts only the faulty motors. Count the good ones too.}
  solution: >-
    Training gives $c = {{ cut }}$, which makes no mistakes there. In the test it passes {{ passed }} of the good motors,
    and catches {{ caught }} of the faulty ones. The accuracy is
    $({{ passed }} + {{ caught }}) / {{ tested }} = {{ ((passed + caught) / tested) | percent(1) }}$.

- id: exam-ml-examples-to-fill-a-grid
  section: unsupervised
  vary:
    levels: integers(3, 6)
    extra: integers(2, 3)
    examples: integers(100, 900, step=100)
  prompt: >-
    Every feature is cut into {{ levels }} levels, and you have {{ examples }} examples. You add {{ extra }} more
    features. How many examples do you now need, to keep the same average number in each cell?
  key: examples * levels ** extra
  mistakes:
    - {value: examples * levels * extra, why: 'Each new feature multiplies the cells again, so use a power.'}
    - {value: examples * levels, why: That is enough for only one more feature.}
  solution: There are ${{ levels }}^{ {{ extra }} } = {{ levels ** extra }}$ times as many cells, so you need {{ examples * levels ** extra }} examples.

- id: exam-ml-parcels-by-depot
  section: telling-kinds-apart
  prompt: >-
    A firm has photos of old parcels, each with the number of the depot that it went to. It wants a model to
    group new parcels by depot. Which task is this?
  options:
    - text: Classification
      right: true
      why: Every example has a label, and a depot's number is a name.
    - text: Regression
      why: A depot number that is one off is not nearly right.
    - text: Clustering
      why: The groups are named in advance, and the examples are labelled.
    - text: Anomaly detection
      why: The aim is not to find unusual parcels.

- id: exam-ml-stage-that-finds-drift
  section: life-cycle
  prompt: A model passes its evaluation and goes into use. A year later, customers' habits change. Which stage should reveal the harm?
  options:
    - text: Monitoring
      right: true
      why: Only this stage keeps measuring the model on new cases.
    - text: Evaluation
      why: It used examples from before the change.
    - text: Exploration
      why: It looked at the data that was collected at the start.
    - text: Deployment
      why: It puts the model to work, but does not measure it.
