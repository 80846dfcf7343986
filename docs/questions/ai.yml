# Half-worked examples

- id: finish-the-rational-road
  section: what-is-ai
  inline: true
  vary:
    ferry: integers(20, 35, n=5)
    highway: integers(10, 70, step=5, n=5)
  let:
    a: mlcalc.spread(ferry)
    b: mlcalc.spread(highway)
  require: b.mean > a.mean > b.median
  prompt: |
    On five days the ferry took {{ ferry }} minutes. The highway took {{ highway }}. The ferry is done for you.

    $$\text{Ferry: } {{ ferry | sum }} / {{ ferry | length }} = {{ a.mean }}$$

    Finish it: how many minutes does the ferry save, on average?
  key: b.mean - a.mean
  mistakes:
    - {value: b.mean, why: That is the highway's average. Now subtract the ferry's.}
    - {value: (highway | sum) - (ferry | sum), why: That is the saving over all five days. Divide by the number of days.}
  solution: >-
    The highway averages ${{ highway | sum }} / {{ highway | length }} = {{ b.mean }}$ minutes. So the ferry saves
    ${{ b.mean }} - {{ a.mean }} = {{ b.mean - a.mean }}$, although the highway is quicker on its good days.

- id: finish-the-robot-run
  section: agents
  inline: true
  vary:
    squares: integers(5, 14)
    dirty: integers(2, 7)
  require: dirty < squares
  prompt: |
    The same robot starts at the left of a corridor of {{ squares }} squares, of which {{ dirty }} are dirty. The first step is done for you: it leaves every square once, the last one too, so it makes {{ squares }} moves.

    Finish it: how many actions does it take in all?
  key: squares + dirty
  mistakes:
    - {value: squares, why: Cleaning is an action too. The robot does not move while it cleans.}
    - {value: 2 * squares, why: It cleans only where its sensor finds dirt.}
    - {value: squares + 2 * dirty, why: The move away from a dirty square is already among the moves.}
  solution: 'Each dirty square adds one action: ${{ squares }} + {{ dirty }} = {{ squares + dirty }}$.'

# The quiz

- id: four-teams-four-aims
  section: what-is-ai
  marks: 2
  prompt: Four teams build a program that plays cards. Match each team's test of success with its aim.
  pairs:
    - {text: It forgets the same cards as people do., match: thinking humanly, why: The team wants to copy what happens inside a mind.}
    - {text: Each of its conclusions is proved by logic., match: thinking rationally, why: 'The test is about correct reasoning, not about people.'}
    - {text: Its opponents believe that it is a person., match: acting humanly, why: 'Only its behaviour is judged, and people are the standard.'}
    - {text: It wins as often as possible., match: acting rationally, why: 'Only the result counts, and it is measured against a goal.'}

- id: slow-on-purpose
  section: what-is-ai
  prompt: A chat program waits before it answers a hard sum, and then gets it slightly wrong on purpose. What is it most likely built to do?
  options:
    - text: Pass the Turing test
      right: true
      why: A perfect answer in no time would show that it is not a person.
    - text: Score highly in arithmetic
      why: A wrong answer lowers that score, and the program knew the right one.
    - text: Follow the laws of logic
      why: Correct reasoning from the sum leads to the correct answer.
    - text: Learn from its mistakes
      why: A mistake made on purpose teaches it nothing that it did not know.

- id: unlucky-or-irrational
  section: what-is-ai
  prompt: >-
    An app picks the flight that has been on time most often. Today a surprise strike delays that flight.
    This shows that the app's choice was not rational.
  holds: false
  solution: A choice is judged by what could be known when it was made. One bad result may be only bad luck.

- id: average-wait-of-a-lift
  section: what-is-ai
  vary:
    waits: integers(10, 90, step=5, n=5)
  let:
    r: mlcalc.spread(waits)
  prompt: >-
    The performance measure of a lift's program is the average wait. Five people waited {{ waits }} seconds.
    What is its score, in seconds?
  key: r.mean
  mistakes:
    - {value: waits | sum, why: That is the total. Divide it by the number of people.}
    - {value: r.median, why: 'That is the middle wait. The average uses every wait, the very long ones too.'}
  solution: 'Add the waits, and divide by their number: ${{ waits | sum }} / {{ waits | length }} = {{ r.mean }}$.'

- id: which-courier-is-rational
  section: what-is-ai
  vary:
    steady: integers(28, 34, n=4)
    usual: integers(15, 25, n=3)
    bad: integers(35, 95, step=5)
  let:
    jumpy: usual[:2] + [bad] + usual[2:]
    a: mlcalc.spread(jumpy).mean
    b: mlcalc.spread(steady).mean
  require: (a - b) | abs >= 1
  prompt: >-
    An agent wants the least delivery time, on average. Courier A took {{ jumpy }} minutes, and courier B took
    {{ steady }}. On this evidence, courier A is the rational choice.
  holds: a < b
  solution: A averages {{ a }} minutes, and B averages {{ b }}. The goal is the average, so it does not matter who wins on most days.

- id: why-a-score-helps
  section: what-is-ai
  prompt: Why is progress easier to measure for acting rationally than for the other aims?
  options:
    - text: Its goal can be written as a score that anyone can count.
      right: true
      why: Two systems can then be compared with no opinion about either.
    - text: A rational machine never makes a choice that ends badly.
      why: It can be unlucky. It only does the best that it can with what it knows.
    - text: We can look inside a rational machine and read its thoughts.
      why: This aim judges actions. It does not matter how the machine thinks.
    - text: People always agree about which goal a machine should have.
      why: They often disagree. But once a goal is chosen, it can be counted.

- id: same-data-other-answer
  section: ai-in-use
  prompt: Two travel apps have exactly the same correct data, and both act rationally. They suggest different routes. What is the best explanation?
  options:
    - text: They were given different goals.
      right: true
      why: The cheapest route and the quickest route can each be the rational choice.
    - text: One of them has made an error.
      why: Both act rationally, so each route is the best by some measure.
    - text: One of them has better sensors.
      why: They have the same data, so neither knows more.
    - text: One of them is a general intelligence.
      why: Finding routes is one job. Both are narrow.

- id: calls-ended-per-hour
  section: ai-in-use
  prompt: A help-line program is scored only on how many calls it ends in an hour. Which behaviour scores best?
  options:
    - text: Hanging up on every caller at once
      right: true
      why: It follows the goal that it was given, not the one that was meant.
    - text: Solving each caller's problem fully
      why: That is what the owners meant, but it takes time, and the score does not count it.
    - text: Passing hard calls to a person politely
      why: That ends a call, but there is a still quicker way.
    - text: Asking callers whether they are happy
      why: Happiness is not in the score, so asking only wastes time.

- id: sensors-or-values
  section: ai-in-use
  marks: 2
  prompt: A team builds a self-driving car. Can better measurement answer each question, or must people choose?
  groups: [Measure, Choose]
  items:
    - {text: 'How far away is that cyclist?', group: Measure, why: It is a fact about the world.}
    - {text: 'How long does the car take to stop in rain?', group: Measure, why: A test on a wet road settles it.}
    - {text: 'How much risk is worth a quicker trip?', group: Choose, why: 'Data can give the risk, but not say how much is acceptable.'}
    - {text: 'Does a passenger count for more than a walker?', group: Choose, why: 'This is about what is right, and people disagree.'}

- id: parts-of-a-greenhouse-agent
  section: agents
  marks: 2
  prompt: An agent looks after a greenhouse. Sort its parts.
  groups: [Sensor, Effector, Goal]
  items:
    - {text: A thermometer, group: Sensor, why: It brings information in.}
    - {text: A weather forecast from the internet, group: Sensor, why: 'For a program, any input is a sensor.'}
    - {text: A motor that opens the roof, group: Effector, why: It changes the environment.}
    - {text: A warning message to the owner, group: Effector, why: It is an output that changes what happens.}
    - {text: Many ripe tomatoes, group: Goal, why: It is the result that the actions are for.}

- id: one-turn-of-the-loop
  section: agents
  marks: 2
  prompt: A child runs into the road. Put in order what follows in a self-driving car.
  order:
    - Light from the child reaches the camera.
    - The program receives a percept.
    - The program chooses the action that best serves its goal.
    - The brakes press on the wheels.
    - The next percept shows that the car has slowed.
  solution: The agent senses, chooses and acts. Its action changes the world, and so changes what it senses next.

- id: name-one-reading
  section: agents
  prompt: A robot's thermometer is a sensor. One reading that it sends to the program is called a ___.
  accept: [percept]
  mistakes:
    - {value: effector, why: An effector carries an action out. This is information coming in.}
    - {value: action, why: An action goes out of the program. This comes in.}
  solution: A sensor is the device, and a percept is what it reports at one moment.

- id: score-for-a-bin-robot
  section: agents
  prompt: A robot should keep a park free of litter. Which performance measure is hardest to cheat?
  options:
    - text: How little litter an inspector finds each evening
      right: true
      why: It scores the state of the park, which is what we want.
    - text: How many pieces of litter it picks up each day
      why: It could empty a bin on the grass, and pick everything up again.
    - text: How many kilometres it travels around the park
      why: It could drive in circles, and pick up nothing.
    - text: How little litter its own camera sees each evening
      why: It could point its camera at the sky.

- id: robot-that-cheats
  section: agents
  marks: 2
  vary:
    dirty: integers(2, 6)
    actions: integers(21, 61, step=2)
  let:
    rounds: (actions - 1) // 2
  prompt: >-
    A robot earns one point each time it picks up dirt. A corridor has {{ dirty }} dirty squares, and the robot
    starts on one of them. A pick-up leaves the square clean. Picking up dirt, dropping it and moving each
    take one action. What is the highest score that it can get in {{ actions }} actions?
  key: rounds + 1
  mistakes:
    - {value: dirty, why: That is the honest score. The robot can also drop dirt and pick it up again.}
    - {value: actions, why: 'Between two pick-ups it must drop the dirt or move, and that earns nothing.'}
    - {value: rounds, why: The very first action is already a pick-up.}
  solution: >-
    It picks up once, and then drops and picks up {{ rounds }} more times, for {{ rounds + 1 }} points. It need never
    move. Score the clean corridor, not the work.

- id: fault-in-the-heater-agent
  section: agents
  prompt: This agent should keep a room near `target`. In fact a cold room stays cold. Which line is at fault?
  lines:
    - code: 'while True:'
      why: An agent goes round its loop again and again.
    - code: '    now = thermometer.read()'
      why: It senses afresh on every turn, as it should.
    - code: '    heat = now > target'
      faulty: true
      why: The choice does not serve the goal. It should heat when the room is *below* the target.
    - code: '    heater.switch(heat)'
      why: The effector only carries out what was chosen.

- id: subfield-of-each-job
  section: subfields
  marks: 2
  prompt: Match each job with the subfield that studies it.
  pairs:
    - {text: Summarising a written report, match: language processing, why: Text goes in and text comes out.}
    - {text: Telling who is talking on a phone call, match: speech processing, why: The input is sound.}
    - {text: Counting boats in a satellite photo, match: computer vision, why: The input is a picture.}
    - {text: Climbing stairs without falling, match: robotics, why: A body has to move in the world.}
  spare: [expert systems]

- id: where-knowledge-comes-from
  section: subfields
  prompt: >-
    A tax office wants a program that applies this year's written law, and can name the rule behind each
    decision. It has no past cases. Which method suits it?
  options:
    - text: An expert system
      right: true
      why: The rules are already known, and the program can say which one it used.
    - text: Deep learning
      why: It needs many examples, and there are none.
    - text: Route planning
      why: Planning searches for a sequence of actions. Here there are only rules to apply.
    - text: Computer vision
      why: That is a kind of problem, about pictures. It is not a method.

- id: what-lies-inside-what
  section: subfields
  kind: multiple
  marks: 2
  prompt: Which of these statements are true?
  options:
    - text: A program can be AI and never learn.
      right: true
      why: An expert system or a route finder is an example.
    - text: Every deep learning system is a machine learning system.
      right: true
      why: Deep learning is one family of machine learning.
    - text: Every machine that moves by itself is AI.
      why: An arm that repeats one fixed movement senses nothing and chooses nothing.
    - text: A project must choose between vision and deep learning.
      why: Vision is a problem and deep learning is a method, so one project often has both.

- id: better-than-any-doctor
  section: narrow-and-general
  prompt: A program finds broken bones in X-rays better than any doctor alive. It does nothing else. What is it?
  options:
    - text: Narrow AI
      right: true
      why: However well it does it, it has one job.
    - text: General AI
      why: General AI would match people at nearly every task, not at one.
    - text: Superintelligence
      why: That would be far beyond people at nearly every task, not at one.
    - text: Not AI at all
      why: Reading an X-ray needs intelligence when a person does it.

- id: evidence-of-generality
  section: narrow-and-general
  prompt: Which news about a chess program would be the best evidence of a step towards general AI?
  options:
    - text: It taught itself to cook, to drive and to do accounts.
      right: true
      why: General is about the range of tasks.
    - text: It beat the hundred best players, all at the same time.
      why: That is more skill at the same single task.
    - text: It now finds its moves a thousand times more quickly.
      why: Speed at one task does not widen what it can do.
    - text: It was installed on nearly every phone in the world.
      why: Many copies of a narrow program are still narrow.

- id: hidden-column-is-fair
  section: ai-discussion
  prompt: A loan model is never shown anyone's ethnic group, so it cannot treat ethnic groups differently.
  holds: false
  solution: A name, an address or a school can act as a proxy. To find out, measure the results for each group.

- id: good-overall-poor-for-some
  section: ai-discussion
  marks: 2
  vary:
    city: integers(800, 950, step=50)
    city_wrong: integers(10, 40)
    village: choice([20, 25, 40, 50])
    village_wrong: integers(7, 18)
  let:
    overall: (city_wrong + village_wrong) / (city + village)
  prompt: >-
    A speech system is tested on {{ city }} city voices, and fails on {{ city_wrong }}. It is also tested on
    {{ village }} village voices, and fails on {{ village_wrong }}. How often does it fail a village speaker?
  key: village_wrong / village
  percent: true
  digits: 1
  mistakes:
    - {value: overall, why: That is the rate for everyone together. The large group hides the small one.}
    - {value: village_wrong / (city + village), why: Divide by the number of village voices only.}
    - {value: 1 - village_wrong / village, why: That is how often it succeeds.}
  solution: >-
    Over everyone it fails on only {{ overall | percent(1) }}, so one overall score would hide the problem. For village
    speakers it fails on ${{ village_wrong }} / {{ village }} = {{ (village_wrong / village) | percent(1) }}$.

- id: sources-of-unfairness
  section: ai-discussion
  kind: multiple
  marks: 2
  prompt: Nobody on a team wishes to be unfair. Which of these can still make their model unfair?
  options:
    - text: It learns from past decisions that were unfair.
      right: true
      why: It copies the pattern, good or bad.
    - text: One group is almost absent from its examples.
      right: true
      why: It has little chance to learn what works for that group.
    - text: The team reports its results for each group.
      why: That changes nothing in the model. It is how unfairness is found.
    - text: It runs on a slower computer than planned.
      why: It gives the same answers, only later.

- id: chatbot-gives-a-source
  section: ai-discussion
  prompt: A chatbot gives you a fact for an essay, with the title and page of a book. What is the best check?
  options:
    - text: Find the book, and read that page.
      right: true
      why: Only something outside the chatbot can confirm it.
    - text: Ask the chatbot whether it is sure.
      why: It can sound just as sure when it is wrong.
    - text: See whether the title sounds real.
      why: It writes likely text, so an invented title sounds real too.
    - text: Ask again, and compare the two answers.
      why: It can make the same mistake twice.
