- id: exam-ai-choose-a-pump-plan
  section: what-is-ai
  marks: 2
  vary:
    early: integers(20, 40, n=4)
    late: integers(10, 60, n=5)
  let:
    a: mlcalc.spread(early).mean
    b: mlcalc.spread(late).mean
  require: (a - b) | abs >= 1
  prompt: >-
    A watering agent wants to use the least fuel in a day, on average. On the days when it tried plan A, it used
    {{ early }} litres. With plan B it used {{ late }}. What is the daily average of the plan that it should choose?
  key: '[a, b] | min'
  digits: 2
  mistakes:
    - {value: '[a, b] | max', why: That is the other plan. The goal is the least fuel.}
    - {value: (early + late) | min, why: That is the best single day. The goal is about the average.}
  solution: Plan A averages {{ a }} litres, and plan B averages {{ b }}. The rational choice is the lower, {{ [a, b] | min }}.

- id: exam-ai-effector-of-a-fraud-check
  section: agents
  prompt: A bank's program watches card payments, as an agent. Which of these is an effector?
  options:
    - text: The command that freezes a card
      right: true
      why: It is an output that changes the world.
    - text: The feed of incoming payments
      why: That brings information in, so it is a sensor.
    - text: The money saved from thieves
      why: That is a performance measure.
    - text: The shops and their customers
      why: They are part of the environment.

- id: exam-ai-postcode-stands-in
  section: ai-discussion
  prompt: >-
    A model learns from old decisions about renting flats, which were unfair to one ethnic group. The column for
    ethnic group is removed, but the model still refuses that group more often. What is the likeliest reason?
  options:
    - text: Other columns, such as the address, act as proxies.
      right: true
      why: They let the model copy the old pattern without the hidden column.
    - text: The model has formed its own dislike of the group.
      why: It has no feelings. It repeats patterns in its data.
    - text: The model needs many more of the old decisions.
      why: More unfair decisions would teach it the same thing more firmly.
    - text: The model is narrow AI, which is always unfair.
      why: Narrow describes its range of tasks, and says nothing about fairness.
