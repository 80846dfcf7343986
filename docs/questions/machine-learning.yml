# Half-worked examples

- id: finish-the-cut-off
  section: rules-or-data
  inline: true
  vary:
    wanted: integers(0, 6, n=5) | sort
    spam: integers(2, 9, n=5) | sort
    c: choice(spam)
  let:
    r: mlcalc.fit_threshold(wanted, spam)
    row: r.cuts.tolist().index(c)
  require: r.false_positives[row] > 0 and r.false_negatives[row] > 0
  prompt: |
    In another inbox, the wanted emails have {{ wanted }} links. The spam has {{ spam }}. Try the rule "spam if it has at least {{ c }} links". The first step is done for you: it blocks {{ r.false_positives[row] }} of the wanted emails.

    Finish it: how many mistakes does the rule make in all?
  key: r.error_count[row]
  mistakes:
    - {value: 'r.false_negatives[row]', why: That is the spam that it misses. Add the wanted emails that it blocks.}
    - {value: 'r.error_count[row] + spam.count(c)', why: 'Spam with exactly {{ c }} links is caught, because the rule says "at least".'}
  solution: >-
    Spam with fewer than {{ c }} links gets through, so it misses {{ r.false_negatives[row] }}. The total is
    ${{ r.false_positives[row] }} + {{ r.false_negatives[row] }} = {{ r.error_count[row] }}$.

- id: finish-the-taste-gap
  section: unsupervised
  inline: true
  vary:
    you: integers(1, 5, n=3)
    other: integers(1, 5, n=3)
  let:
    gaps: '[(you[0] - other[0]) | abs, (you[1] - other[1]) | abs, (you[2] - other[2]) | abs]'
  require: gaps[0] > 0
  prompt: |
    You and viewer C give stars to three other films.

    {{ table({"Film": ["Horror", "Musical", "Cartoon"], "You": you, "Viewer C": other}) }}

    The first is done for you: the gap for horror is {{ gaps[0] }}. Finish it: what is the total gap?
  key: gaps | sum
  mistakes:
    - {value: ((you | sum) - (other | sum)) | abs, why: 'A gap is never negative, so gaps in opposite directions do not cancel.'}
    - {value: 'gaps[1] + gaps[2]', why: Add the gap for horror too.}
  solution: 'Add the three gaps: ${{ gaps[0] }} + {{ gaps[1] }} + {{ gaps[2] }} = {{ gaps | sum }}$.'

- id: finish-the-grid
  section: unsupervised
  inline: true
  vary:
    levels: integers(3, 10)
    features: integers(4, 6)
  prompt: |
    Each feature is cut into {{ levels }} levels. The first step is done for you: two features give ${{ levels }} \times {{ levels }} = {{ levels ** 2 }}$ cells.

    Finish it: how many cells do {{ features }} features give?
  key: levels ** features
  mistakes:
    - {value: levels * features, why: Each new feature multiplies the number of cells. It does not add to it.}
    - {value: levels ** (features - 1), why: You are one feature short. Multiply once more.}
  solution: 'Multiply by {{ levels }} once for each feature: ${{ levels }}^{ {{ features }} } = {{ levels ** features }}$.'

- id: finish-the-worth
  section: other-kinds
  inline: true
  vary:
    prize: integers(20, 200, step=20)
    keep: choice([0.5, 0.8, 0.9])
  prompt: |
    In another corridor, the move that reaches the prize is worth {{ prize }}. Each step further away counts for {{ keep | percent(0) }} as much. So two steps from the prize, the best move is worth

    $${{ prize }} \times {{ keep }} = {{ prize * keep }}$$

    Finish it: what is the best move worth **four** steps from the prize?
  key: prize * keep ** 3
  digits: 2
  mistakes:
    - {value: prize * keep ** 2, why: That is three steps from the prize. Go one further.}
    - {value: prize * keep ** 4, why: That is five steps away. The move that reaches the prize keeps its full worth.}
  solution: 'Go back two more steps: ${{ prize * keep }} \times {{ keep }} \times {{ keep }} = {{ prize * keep ** 3 }}$.'

- id: finish-doing-nothing
  section: life-cycle
  inline: true
  vary:
    emails: choice([200, 400, 500, 800])
    spam: integers(40, 96, step=4)
  prompt: |
    You locked away {{ emails }} emails, and {{ spam }} of them are spam. A "filter" passes everything. The first step is done for you: it is right about ${{ emails }} - {{ spam }} = {{ emails - spam }}$ emails.

    Finish it: what share does it get right? A real filter must beat this.
  key: (emails - spam) / emails
  percent: true
  digits: 1
  mistakes:
    - {value: spam / emails, why: That is the share that it gets wrong.}
    - {value: 1 - spam / (emails - spam), why: 'Divide by all the emails, not only by the wanted ones.'}
  solution: It gets {{ emails - spam }} of {{ emails }} right, or {{ ((emails - spam) / emails) | percent(1) }}, and catches no spam at all.

- id: finish-the-photo-accuracy
  section: no-code-classifier
  inline: true
  vary:
    tries: sample([8, 10, 12, 15, 20], 2)
    right: '[tries[0] - integers(1, 3), tries[1] - integers(2, 6)]'
  let:
    share: (right | sum) / (tries | sum)
    averaged: (right[0] / tries[0] + right[1] / tries[1]) / 2
  require: (share - averaged) | abs > 0.005
  prompt: |
    A model gets {{ right[0] }} of {{ tries[0] }} new cups right, and {{ right[1] }} of {{ tries[1] }} new bottles. The first step is done for you: that is {{ right | sum }} right answers.

    Finish it: what is its accuracy?
  key: share
  percent: true
  digits: 1
  mistakes:
    - {value: 1 - share, why: That is the share of wrong answers.}
    - {value: averaged, why: 'The classes have different numbers of photos, so do not average their shares. Divide by all the photos.'}
  solution: There are {{ tries | sum }} photos, and {{ right | sum }} of {{ tries | sum }} is {{ share | percent(1) }}.

# The quiz

- id: task-experience-measure-of-a-keyboard
  section: what-is-ml
  marks: 2
  prompt: A phone's keyboard learns to suggest your next word. Match each part of Mitchell's test.
  pairs:
    - {text: The task T, match: suggesting the next word, why: It is what the finished program does.}
    - {text: The experience E, match: messages that you have typed, why: It is what the program learns from.}
    - {text: The measure P, match: the share of suggestions that you accept, why: 'It can be counted, and says how well the task is done.'}
  spare: [the size of the screen]

- id: which-program-learned
  section: what-is-ml
  prompt: By Mitchell's test, which program has learned?
  options:
    - text: One that wins more often after playing many games
      right: true
      why: Its performance rose with its experience.
    - text: One that wins more often after its author rewrites it
      why: The author learned. The program's own experience changed nothing.
    - text: One that has saved many games, and plays as before
      why: It has more experience, but its performance has not improved.
    - text: One that has won every game since the day it was made
      why: It is good, but experience did not make it so.

- id: write-it-or-learn-it
  section: rules-or-data
  marks: 2
  prompt: Would you write the rule, or learn it from examples?
  groups: [Write, Learn]
  items:
    - {text: Turning miles into kilometres, group: Write, why: The exact rule is known.}
    - {text: Working out a fine from a library's price list, group: Write, why: A learned model would only be a worse copy of the list.}
    - {text: Naming a bird from its song, group: Learn, why: 'Nobody can write the rule, but recordings are easy to collect.'}
    - {text: Spotting this month's false adverts, group: Learn, why: 'The tricks keep changing, and a model can be trained again.'}

- id: same-algorithm-two-schools
  section: rules-or-data
  prompt: Two schools each run the same cut-off search on their own emails. One ends with a higher cut-off than the other. What do they have?
  options:
    - text: One algorithm and two models
      right: true
      why: The search is the algorithm. Each rule that it makes from data is a model.
    - text: Two algorithms and one model
      why: They ran the same steps, and ended with different rules.
    - text: Two algorithms and two models
      why: The way of searching was the same. Only the data differed.
    - text: One algorithm and one model
      why: Their filters treat some emails differently, so they are different models.

- id: train-a-cut-off
  section: rules-or-data
  marks: 2
  vary:
    wanted: integers(0, 7, n=4, distinct=true) | sort
    spam: integers(3, 12, n=4, distinct=true) | sort
  let:
    r: mlcalc.fit_threshold(wanted, spam)
    fewest: r.error_count | min
  require: fewest > 0 and r.error_count.tolist().count(fewest) == 1
  prompt: >-
    Wanted emails have {{ wanted }} links, and spam has {{ spam }}. The rule is "spam if it has at least $c$
    links". Try each value in the data as $c$. Which makes the fewest mistakes?
  key: r.best
  mistakes:
    - {value: fewest, why: That is the number of mistakes. Give the cut-off that makes so few.}
  solution: |
    {{ table(r, columns={"cut": "$c$", "false_alarms": "Wanted, but blocked", "misses": "Spam missed", "mistakes": "Mistakes"}) }}

    The fewest mistakes come at $c = {{ r.best }}$.

- id: amount-or-category
  section: supervised
  marks: 2
  prompt: A model predicts each of these labels. Which task is it?
  groups: [Regression, Classification]
  items:
    - {text: The minutes until a bus comes, group: Regression, why: One minute off is nearly right.}
    - {text: The route number of the next bus, group: Classification, why: The number is a name. One off is a different bus.}
    - {text: The weight of a fish, group: Regression, why: It is an amount.}
    - {text: The dialling code of a caller's country, group: Classification, why: It is written in digits but names a country.}
    - {text: Whether it will rain tomorrow, group: Classification, why: 'There are two classes, yes and no.'}

- id: features-do-not-decide-the-task
  section: supervised
  prompt: A model names a fruit from its weight, width and height. All its features are amounts, so its task is regression.
  holds: false
  solution: The label decides the task. The name of a fruit is a category, so this is classification.

- id: name-the-known-answer
  section: supervised
  prompt: A model learns to predict a flat's rent from its size and floor. Size and floor are features, and the rent of each training flat is its ___.
  accept: [label, target, target value, target variable]
  mistakes:
    - {value: class, why: A class is one possible category. Rent is an amount.}
    - {value: prediction, why: A prediction comes from the model. This is the true answer that it learns from.}
  solution: The label is the right answer that comes with a training example. A new flat has features, but no label yet.

- id: four-unsupervised-jobs
  section: unsupervised
  marks: 2
  prompt: A company has recordings of many songs, with no labels. Match each wish with its task.
  pairs:
    - {text: Find families of songs that sound alike., match: clustering, why: It puts similar examples together.}
    - {text: Describe each song by just two numbers., match: dimensionality reduction, why: A few features stand for many.}
    - {text: Find recordings unlike all the rest., match: anomaly detection, why: 'It learns what is usual, and flags what is not.'}
    - {text: Make a new song in the same style., match: generation, why: It makes an example that could have been in the data.}
  spare: [regression]

- id: two-clusterings-disagree
  section: unsupervised
  prompt: Two people cluster the same shops, one by size and one by opening hours. They get different groups. What follows?
  options:
    - text: Either may be useful, depending on the purpose.
      right: true
      why: Clusters depend on what you choose to call alike.
    - text: At least one of them has run the algorithm wrongly.
      why: Different features give different groups, with no error at all.
    - text: The one with the higher accuracy is the true one.
      why: Accuracy needs right answers, and there are no labels.
    - text: With more shops, they would get the same groups.
      why: More data does not make size and opening hours the same thing.

- id: share-of-the-grid
  section: unsupervised
  marks: 2
  vary:
    levels: choice([4, 5, 10])
    features: integers(3, 5)
    examples: integers(20, 200, step=20)
  let:
    cells: levels ** features
  require: 0.005 < examples / cells < 0.9
  prompt: >-
    You have {{ examples }} examples with {{ features }} features, and cut each feature into {{ levels }} levels.
    At most, what share of the cells can hold an example?
  key: examples / cells
  percent: true
  digits: 1
  mistakes:
    - {value: examples / (levels * features), why: Each feature multiplies the number of cells. Use a power.}
    - {value: 1 - examples / cells, why: That is the share that must be empty.}
  solution: >-
    There are ${{ levels }}^{ {{ features }} } = {{ cells }}$ cells. At best each example has its own, which fills
    {{ (examples / cells) | percent(1) }} of them.

- id: nearer-viewer
  section: unsupervised
  vary:
    you: integers(1, 5, n=3)
    a: integers(1, 5, n=3)
    b: integers(1, 5, n=3)
  let:
    to_a: (you[0] - a[0]) | abs + (you[1] - a[1]) | abs + (you[2] - a[2]) | abs
    to_b: (you[0] - b[0]) | abs + (you[1] - b[1]) | abs + (you[2] - b[2]) | abs
  require: to_a != to_b
  prompt: |
    {{ table({"Book": ["Crime", "Poetry", "History"], "You": you, "Reader A": a, "Reader B": b}) }}

    An app adds up the gaps between stars, and copies the nearer reader. It will suggest reader A's favourite to you.
  holds: to_a < to_b
  solution: The gaps add up to {{ to_a }} for reader A, and to {{ to_b }} for reader B. The smaller total is the nearer taste.

- id: reward-is-not-a-label
  section: other-kinds
  kind: multiple
  marks: 2
  prompt: A program learns a game by reinforcement. Which of these are true?
  options:
    - text: Its own moves decide which positions it gets to see.
      right: true
      why: There is no fixed data set.
    - text: A good move may be rewarded only much later.
      right: true
      why: The win may come many moves after the move that earned it.
    - text: After each move it is told which move was best.
      why: That would be a label. A reward says only how well things went.
    - text: It should always repeat the first move that paid.
      why: Then it would never explore, and might miss a far better move.

- id: wait-for-the-big-prize
  section: other-kinds
  marks: 2
  vary:
    small: integers(2, 9)
    big: integers(10, 40, step=10)
    steps: integers(3, 5)
    keep: choice([0.5, 0.6])
  let:
    worth: big * keep ** (steps - 1)
  require: (worth - small) | abs > 0.2
  prompt: >-
    A prize of {{ small }} is one step to a robot's left, and a prize of {{ big }} is {{ steps }} steps to its right.
    Either ends the game. A prize one step away counts in full, and each further step multiplies it by {{ keep }}.
    The best policy goes right.
  holds: worth > small
  solution: >-
    Going right is worth ${{ big }} \times {{ keep }}^{ {{ steps - 1 }} } = {{ worth }}$, and going left is worth
    {{ small }}. The best policy takes the larger.

- id: when-labels-spread-well
  section: other-kinds
  prompt: You have a few labelled photos, and spread each label to similar unlabelled ones. When does this help?
  options:
    - text: When similar photos usually share a class
      right: true
      why: The method assumes this. Where it is false, mistakes spread instead.
    - text: When each class has the same number of photos
      why: Equal numbers do not help if neighbours belong to different classes.
    - text: When a reward follows each of the guesses
      why: Rewards belong to reinforcement learning. None is used here.
    - text: Always, because more data cannot do harm
      why: A label that spreads to the wrong class makes more wrong labels.

- id: steps-to-an-assistant
  section: other-kinds
  marks: 2
  prompt: Put the making of a chatbot in order.
  order:
    - A model learns to predict the next word of ordinary text.
    - People rank several of its answers to the same question.
    - A second model learns to predict those rankings.
    - The first model practises, with the second one's scores as rewards.
  solution: There must be answers before people can rank them, and rankings before a model can learn to give rewards.

- id: one-hospital-four-kinds
  section: telling-kinds-apart
  marks: 2
  prompt: One hospital runs four projects. Match each with its kind of learning.
  pairs:
    - {text: Predict the length of a stay from finished stays., match: supervised, why: Every past stay has its answer.}
    - {text: Discover types of patient that nobody has named., match: unsupervised, why: No example has an answer.}
    - {text: Learn from a few marked scans and many unmarked ones., match: semi-supervised, why: It uses both sorts of example.}
    - {text: 'Try ways to run the lifts, scored by waiting time.', match: reinforcement, why: 'It acts, and gets a reward.'}

- id: unlabelled-but-unused
  section: telling-kinds-apart
  prompt: >-
    A shop has a million reviews. Staff mark a thousand as happy or angry, and a model is trained on that thousand
    alone. It then marks the rest. What kind of learning is this?
  options:
    - text: Supervised
      right: true
      why: Every example that it saw in training had a label.
    - text: Semi-supervised
      why: The unlabelled reviews played no part in training. They were only predicted.
    - text: Unsupervised
      why: The staff supplied right answers, and named the groups in advance.
    - text: Reinforcement
      why: The model takes no actions and gets no rewards.

- id: flood-project-in-order
  section: life-cycle
  marks: 2
  prompt: Put the work on a flood-warning model in the order of the life cycle.
  order:
    - Agree how early a warning must come.
    - Get years of river levels from the ministry.
    - Draw the levels, and notice some gaps.
    - Fill the gaps.
    - Run a learning algorithm.
    - Score the model on years that it has not seen.
    - Connect it to the village sirens.
    - Check its warnings after each wet season.
  solution: The stages are problem, collection, exploration, preprocessing, training, evaluation, deployment and monitoring.

- id: good-model-goes-stale
  section: life-cycle
  prompt: A model of travel times worked well for two years. Since a new bridge opened, its errors have grown. What is the best response?
  options:
    - text: Collect recent journeys, and train again.
      right: true
      why: This is drift. The world has changed, so the model needs data from the new world.
    - text: Train for longer on the original journeys.
      why: Those journeys say nothing about the bridge.
    - text: Try a cleverer algorithm on the same data.
      why: No algorithm can learn a change that is not in its data.
    - text: Score it again on the old test journeys.
      why: It would score as well as before, and still be wrong today.

- id: better-than-nothing
  section: life-cycle
  vary:
    parts: choice([200, 400, 500])
    faulty: integers(8, 40, step=4)
    score: decimals(0.88, 0.98, digits=2)
  let:
    nothing: 1 - faulty / parts
  require: (score - nothing) | abs >= 0.01
  prompt: >-
    Of {{ parts }} test parts, {{ faulty }} are faulty. A model is right about {{ score | percent(0) }} of the parts.
    So it is right more often than a rule that calls every part good.
  holds: score > nothing
  solution: That rule is right about {{ parts - faulty }} of the {{ parts }} parts, or {{ nothing | percent }}. Always compare a score with doing nothing.

- id: accuracy-of-three-classes
  section: no-code-classifier
  vary:
    each: choice([10, 15, 20])
    wrong: integers(1, 6, n=3)
  let:
    photos: each * (wrong | length)
    right: photos - (wrong | sum)
  prompt: >-
    You test a model on {{ each }} new photos each of spoons, forks and knives. It makes {{ wrong }} mistakes on
    the three classes. What is its accuracy?
  key: right / photos
  percent: true
  digits: 1
  mistakes:
    - {value: 1 - right / photos, why: That is the share of mistakes. Accuracy is the share of right answers.}
    - {value: 1 - (wrong | sum) / each, why: Divide by the photos of all three classes.}
  solution: It gets {{ right }} of the {{ photos }} photos right, which is {{ (right / photos) | percent(1) }}.

- id: ripe-by-day-green-by-night
  section: no-code-classifier
  prompt: All your photos of ripe bananas were taken by day, and all the green ones under a lamp. Which test best shows whether the model learned ripeness?
  options:
    - text: New ripe ones under the lamp, and green ones by day
      right: true
      why: A model that learned only the light will get these wrong.
    - text: New ripe ones by day, and green ones under the lamp
      why: A model that learned only the light would pass this test too.
    - text: The training photos again, in a different order
      why: It can pass by remembering them.
    - text: The next frames of the videos that it was trained on
      why: These are almost copies of the training photos, in the same light.

- id: dishonest-score
  section: no-code-classifier
  prompt: This plan reports a score that is far too good. Which line is at fault?
  lines:
    - code: old, new = split(photos)
      why: Keeping some photos back is the right start.
    - code: model = train(old)
      why: The model should learn from this part only.
    - code: score = accuracy(model, old)
      faulty: true
      why: A model can get these right by remembering them. Score it on `new`.
    - code: print(score)
      why: This only shows the number. The harm was done before.
