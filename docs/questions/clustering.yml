# Half-worked examples

- id: finish-the-inertia
  section: clustering-intro
  inline: true
  vary: {X: "integers(0, 9, n=[3, 2])", centre: "integers(2, 7, n=2)"}
  let: {found: "mlcalc.assign_clusters(X, [centre])"}
  require: found.squares.min() > 1
  prompt: |
    Three homes share a locker at $({{ centre[0] }}, {{ centre[1] }})$. A is at
    $({{ X[0][0] }}, {{ X[0][1] }})$, B is at $({{ X[1][0] }}, {{ X[1][1] }})$ and C is at
    $({{ X[2][0] }}, {{ X[2][1] }})$. The first is done for you.

    {{ working(found.distance_working(0)) }}

    Finish it: what is the inertia of this cluster?
  key: found.inertia
  mistakes:
    - {value: "found.inertia - found.squares[0]", why: You left out A. Every home counts.}
    - {value: found.inertia / 3, why: That is the mean. Inertia is the sum.}
    - {value: (found.squares ** 0.5).sum(), why: You took square roots. Add the squared distances.}
  solution: '{{ working(found.distance_working(1) + found.distance_working(2) + found.working()) }}'

- id: finish-the-round
  section: k-means
  inline: true
  vary: {left: "integers(1, 9, n=2, distinct=true)", right: "integers(10, 30, n=3, distinct=true)"}
  let:
    x: left | sort + right | sort
    state: mlcalc.assign_clusters(x, [x[0], x[2]])
    squares: state.squared_distances
    moved: state.updated().centres[:, 0]
  require: (squares[:, 0] != squares[:, 1]).all()
  prompt: |
    The homes A to E stand at {{ x }} along a road. Centre 1 starts at {{ x[0] }}, and centre 2 at
    {{ x[2] }}. The squared distances are done for you.

    {{ table({"Home": ["A", "B", "C", "D", "E"], "To centre 1": squares[:, 0], "To centre 2": squares[:, 1]}) }}

    Finish the round: where does centre 2 move to?
  key: moved[1]
  digits: 2
  mistakes:
    - {value: "moved[0]", why: That is the new place of centre 1.}
    - {value: state.X.mean(), why: That is the mean of all the homes. Use only those of cluster 2.}
    - {value: "squares[state.labels == 1, 1].mean()", why: 'You averaged the squared distances. Average the positions.'}
  solution: |
    Each home joins the centre with the smaller square.

    {{ working(state.update_working()[1:]) }}

- id: finish-the-chance
  section: k-means-starts
  inline: true
  vary: {drawn: "integers(0, 12, n=4, distinct=true)"}
  let:
    x: drawn | sort
    next: mlcalc.compute_seeding_probabilities(x, x[:1])
  prompt: |
    The points A to D stand at {{ x }}. k-means++ has picked A as its first centre. So $D^2$ is 0
    for A, and ${{ x[1] - x[0] }}^2 = {{ next.squares[1] }}$ for B.

    Finish it: what is the chance that C is the second centre?
  key: next.chances[2]
  digits: 2
  mistakes:
    - {value: "(next.squares ** 0.5)[2] / (next.squares ** 0.5).sum()", why: You used the distances. Square them first.}
    - {value: "next.squares[2] / next.squares[3]", why: 'Divide by the total of the squares, not by the largest.'}
  solution: |
    {{ table(next, columns=["point", "square"]) }}

    The chance is ${{ next.squares[2] }} / {{ next.total }} = {{ next.chances[2] | digits(2) }}$.

- id: finish-the-elbow
  section: elbow
  inline: true
  vary:
    large: integers(120, 400, step=10, n=integers(2, 4), distinct=true)
    small: integers(3, 18, n=5 - large | length, distinct=true)
    left: integers(30, 60)
  let:
    saves: (large + small) | sort(reverse=true)
    J: '[left + saves | sum, left + saves[1:] | sum, left + saves[2:] | sum, left + saves[3:] | sum, left + saves[4], left]'
    bend: large | length + 1
  prompt: |
    {{ table({"$k$": range(1, 7) | list, "Inertia": J}) }}

    Going to $k = 2$ saves ${{ J[0] }} - {{ J[1] }} = {{ saves[0] }}$. Work out the other savings.
    At which $k$ is the elbow?
  key: bend
  mistakes:
    - {value: bend + 1, why: That is the first value to save little. Choose the one before it.}
    - {value: bend - 1, why: One more centre still saves a lot. Choose the last value that makes a large saving.}
  solution: The savings are {{ saves }}. The last large one comes from going to $k = {{ bend }}$.

- id: finish-the-silhouette
  section: silhouette
  inline: true
  vary: {own: "integers(1, 9, n=3, distinct=true)", other: "integers(11, 20, n=2, distinct=true)"}
  let:
    x: own | sort + other | sort
    found: mlcalc.silhouette(x, [0, 0, 0, 1, 1])
    a: found.a[1]
    b: found.b[1]
  prompt: |
    A, B and C stand at {{ x[:3] }}, and form one cluster. D and E stand at {{ x[3:] }}, and form
    the other. The first step for B is done for you.

    {{ working(found.working(1)[:1]) }}

    Finish it: what is the silhouette of B?
  key: found.scores[1]
  digits: 2
  mistakes:
    - {value: "-found.scores[1]", why: 'The top is $b - a$, so a well-placed point scores above zero.'}
    - {value: (b - a) / a, why: Divide by the larger of $a$ and $b$.}
    - {value: "1 - a / (x[3] - x[1])", why: 'For $b$, take the mean distance to the other cluster, not the smallest.'}
  solution: '{{ working(found.working(1)[1:]) }}'

- id: finish-the-merges
  section: hierarchical
  inline: true
  vary: {drawn: "integers(1, 30, n=4, distinct=true)"}
  let:
    x: drawn | sort
    tree: mlcalc.hierarchical(x, "complete")
  require: tree.groups(3)[0] == "AB" and tree.groups(2)[0] == "ABC" and x[2] - x[1] > x[1] - x[0] and x[3] - x[2] > x[2] - x[0]
  prompt: |
    Here are the distances between four points. A and B merge first, at {{ tree.heights[0] }}.

    {{ table(tree.distances(0)) }}

    Shrink the table with **complete** linkage. At what distance is the second merge?
  key: tree.heights[1]
  mistakes:
    - {value: 'mlcalc.hierarchical(x, "single").heights[1]', why: That is single linkage. Keep the larger of the two distances.}
    - {value: 'mlcalc.hierarchical(x, "average").heights[1]', why: That is average linkage. Keep the larger of the two distances.}
    - {value: "tree.heights[2]", why: That is the last merge. The second takes the smallest number of the new table.}
  solution: |
    In each row, keep the larger of the distances to A and to B. Then take the smallest in the table.

    {{ table(tree.distances(1)) }}

# The quiz

- id: which-job-is-clustering
  section: clustering-intro
  prompt: Which of these jobs is clustering?
  options:
    - text: Sort untagged news stories into topics that no one has listed.
      right: true
      why: The groups are not given. They must be found from how alike the stories are.
    - text: Sort new emails into spam and not spam, from marked examples.
      why: The classes are known and the examples have labels. That is classification.
    - text: Estimate the rent of a flat from the rents of similar flats.
      why: It predicts a number from labelled examples. That is regression.
    - text: Sort customers by whether they spent more than a fixed amount.
      why: That applies a rule which someone chose. Nothing is learned from the data.

- id: inertia-of-two-clusters
  section: clustering-intro
  marks: 2
  vary: {low: "integers(1, 9, n=3, distinct=true)", high: "integers(12, 24, n=2, distinct=true)"}
  let:
    found: mlcalc.clusters(low + high, [0, 0, 0, 1, 1])
  require: (low | sum) % 3 == 0 and (high | sum) % 2 == 0
  prompt: >-
    One cluster holds the values {{ low }}, and another holds {{ high }}. Each centre is at its
    cluster's mean. What is the inertia (the sum of squared distances)?
  key: found.inertia
  mistakes:
    - {value: (found.squares ** 0.5).sum(), why: You added the distances. Square each one first.}
    - {value: found.inertia / 5, why: Inertia is a sum. Do not divide by the number of points.}
    - {value: found.X.var() * 5, why: You measured from the mean of all the points. Use each point's own centre.}
  solution: |
    The centres are {{ found.centres[:, 0] }}.

    {{ working(found) }}

- id: inertia-in-a-new-unit
  section: clustering-intro
  vary: {before: "integers(3, 40)", factor: "choice([3, 4, 5, 10])"}
  prompt: >-
    A clustering has an inertia of {{ before }}. You multiply every feature of every point by
    {{ factor }}, and keep the same clusters, with centres at their means. What is the inertia now?
  key: before * factor ** 2
  mistakes:
    - {value: before * factor, why: 'Each distance grows by that factor, but inertia adds squared distances.'}
    - {value: before, why: 'The clusters are the same, but every distance is longer.'}
  solution: >-
    Each squared distance is ${{ factor }}^2$ times as large, so
    $J = {{ before }} \times {{ factor ** 2 }} = {{ before * factor ** 2 }}$. The clusters are no worse.

- id: order-of-k-means
  section: k-means
  marks: 2
  prompt: Put the beginning of a k-means run in order.
  order:
    - Decide how many clusters to look for.
    - Place the starting centres.
    - Measure from every point to every centre.
    - Give each point to its nearest centre.
    - Move each centre to the mean of its points.
  solution: Distances need centres, clusters need distances, and means need clusters.

- id: distance-to-nearest-centre
  section: k-means
  marks: 2
  vary: {point: "integers(0, 9, n=2)", centres: "integers(0, 9, n=[3, 2])"}
  let:
    found: mlcalc.assign_clusters([point], centres)
    squares: found.squared_distances[0]
  require: squares.min() > 4 and squares.tolist() | unique | list | length == 3
  prompt: >-
    A finished k-means model has centres at $({{ centres[0][0] }}, {{ centres[0][1] }})$,
    $({{ centres[1][0] }}, {{ centres[1][1] }})$ and $({{ centres[2][0] }}, {{ centres[2][1] }})$. A
    new point A is at $({{ point[0] }}, {{ point[1] }})$. What is its **squared** distance to the
    centre that it joins?
  key: found.inertia
  mistakes:
    - {value: found.inertia ** 0.5, why: That is the distance. The question asks for its square.}
    - {value: squares.max(), why: That is the furthest centre. A point joins the nearest.}
    - {value: squares.sum(), why: You added all three. Only the nearest centre counts.}
  solution: |
    {{ working(found.distance_working(0)) }}

    The smallest is {{ found.inertia }}, so A joins cluster {{ found.labels[0] + 1 }}.

- id: centre-after-one-round
  section: k-means
  marks: 3
  vary: {drawn: "integers(1, 30, n=6, distinct=true)", start: "[integers(2, 10), integers(16, 28)]"}
  let:
    x: drawn | sort
    state: mlcalc.assign_clusters(x, start)
    moved: state.updated().centres[:, 0]
  require: (start | sum) % 2 == 1 and state.sizes.min() > 1
  prompt: >-
    The points A to F are at {{ x }}. Centre 1 starts at {{ start[0] }}, and centre 2 at
    {{ start[1] }}. Where is centre 1 after one round of k-means?
  key: moved[0]
  digits: 2
  mistakes:
    - {value: "(moved[0] * state.sizes[0] + start[0]) / (state.sizes[0] + 1)", why: The old centre is not a point. Leave it out of the mean.}
    - {value: "moved[0] * state.sizes[0] / 6", why: 'Divide by the size of the cluster, not by the number of all points.'}
    - {value: "moved[1]", why: That is centre 2.}
  solution: |
    The border is halfway between the centres, at {{ (start | sum) / 2 }}. The points below it join
    cluster 1.

    {{ working(state.update_working()[:1]) }}

- id: what-each-step-changes
  section: k-means
  marks: 2
  prompt: Which step of k-means can change each of these?
  groups: [Assign, Update, Neither]
  items:
    - {text: The cluster that a point belongs to, group: Assign, why: Each point goes to its nearest centre.}
    - {text: The number of points in a cluster, group: Assign, why: Sizes change only when points change cluster.}
    - {text: The position of a centre, group: Update, why: Each centre moves to the mean of its points.}
    - {text: The position of a point, group: Neither, why: The data never moves.}
    - {text: The number of centres, group: Neither, why: You fix $k$ before the run.}

- id: inertia-rose-in-a-run
  section: k-means
  prompt: A friend's k-means program prints an inertia that rises from one round to the next. What does that tell you?
  options:
    - text: The program has a mistake in it.
      right: true
      why: Neither the assign step nor the update step can raise the inertia.
    - text: The learning rate is too large.
      why: k-means has no learning rate. Each centre goes straight to its mean.
    - text: The starting centres were unlucky.
      why: A bad start can stop at a high inertia, but it never climbs.
    - text: The value of $k$ is too small.
      why: With any $k$, the inertia falls or stays the same during a run.

- id: faulty-k-means-round
  section: k-means
  prompt: After this round, every centre has the same value for all of its features. Which line is wrong?
  lines:
    - code: gaps = [X - c for c in centres]
      why: This gives the differences from every point to each centre.
    - code: d2 = [(g ** 2).sum(axis=1) for g in gaps]
      why: Adding along a row gives one squared distance for each point.
    - code: labels = np.argmin(d2, axis=0)
      why: There is a row for each centre, so this picks each point's nearest.
    - code: 'for c in np.unique(labels):'
      why: This visits each cluster that has points.
    - code: '    centres[c] = X[labels == c].mean()'
      faulty: true
      why: With no axis, the mean mixes all the features into one number. It needs `axis=0`.

- id: finished-means-best
  section: k-means-starts
  prompt: When a round of k-means changes nothing, no other clustering with the same $k$ can have a lower inertia.
  holds: false
  solution: The run may be in a local minimum. Another start can finish lower.

- id: third-centre-chance
  section: k-means-starts
  marks: 3
  vary: {drawn: "integers(0, 16, n=5, distinct=true)"}
  let:
    x: drawn | sort
    next: mlcalc.compute_seeding_probabilities(x, [x[0], x[4]])
    roots: next.squares ** 0.5
  prompt: >-
    The points A to E are at {{ x }}. k-means++ has chosen A and E as centres. What is the chance
    that it chooses C as the third?
  key: next.chances[2]
  digits: 2
  mistakes:
    - {value: "roots[2] / roots.sum()", why: The chances follow the squared distances.}
    - {value: "mlcalc.compute_seeding_probabilities(x, x[:1]).chances[2]", why: You measured from A only. Use each point's nearest centre.}
    - {value: 1 / (x | length - 2), why: The remaining points are not equally likely.}
  solution: |
    Square the distance from each point to the nearer of A and E.

    {{ table(next, columns=["point", "square"]) }}

    The chance is ${{ next.squares[2] }} / {{ next.total }} = {{ next.chances[2] | digits(2) }}$.

- id: which-restart-to-keep
  section: k-means-starts
  prompt: You run k-means ten times on the same data, with the same $k$ and different starts. What should you keep?
  options:
    - text: The run that ends with the lowest inertia.
      right: true
      why: The runs share their data and their $k$, so their costs can be compared.
    - text: The run that finishes in the fewest rounds.
      why: A run can get stuck at once. Speed says nothing about quality.
    - text: The mean of each centre over all the runs.
      why: Centre 1 is a different group in different runs, so that mean has no meaning.
    - text: The run whose clusters are most equal in size.
      why: Real groups need not be equal in size.

- id: swapped-cluster-numbers
  section: k-means-starts
  prompt: >-
    One run puts A and B in cluster 1, and C and D in cluster 2. Another puts A and B in cluster 2,
    and C and D in cluster 1. The two runs have the same inertia.
  holds: true
  solution: The same points are together, so the means and the distances are the same. Only the numbering differs.

- id: lowest-inertia-k
  section: elbow
  prompt: No two points of a data set are the same. A student tries every $k$ from 1 to the number of points, and keeps the lowest inertia. What does she get?
  options:
    - text: One cluster for every single point.
      right: true
      why: Each point is then its own centre, and the inertia is zero.
    - text: The true number of groups in the data.
      why: The inertia keeps falling after that number, only more slowly.
    - text: One cluster that holds all the points.
      why: That has the highest inertia of all.
    - text: The value of $k$ at the curve's elbow.
      why: The elbow is where the fall slows down. It is not the lowest place.

- id: curve-with-no-elbow
  section: elbow
  prompt: The inertia falls in a smooth curve with no bend, and every mean silhouette is low. What is the fairest conclusion?
  options:
    - text: k-means finds no well-separated groups here.
      right: true
      why: There may be no groups, or they may have shapes that k-means cannot follow.
    - text: The largest $k$ that was tried is the right one.
      why: The largest $k$ has the lowest inertia on any data, so that is no evidence.
    - text: The runs were stopped before they had finished.
      why: Finished runs on one shapeless cloud give just such a curve.
    - text: No method could find any groups in this data.
      why: That says too much. Two rings give poor scores too, yet single linkage finds them.

- id: silhouette-of-a-point
  section: silhouette
  marks: 3
  vary: {own: "integers(1, 10, n=3, distinct=true)", other: "integers(12, 22, n=2, distinct=true)"}
  let:
    x: own | sort + other | sort
    found: mlcalc.silhouette(x, [0, 0, 0, 1, 1])
    a: found.a[2]
    b: found.b[2]
  require: b > a
  prompt: >-
    One cluster holds A, B and C, at {{ x[:3] }}. The other holds D and E, at {{ x[3:] }}. What is
    the silhouette of C?
  key: found.scores[2]
  digits: 2
  mistakes:
    - {value: 1 - a * 2 / 3 / b, why: 'For $a$, leave C itself out: divide by two, not three.'}
    - {value: (b - a) / a, why: Divide by the larger of $a$ and $b$.}
    - {value: "-found.scores[2]", why: The top of the fraction is $b - a$.}
  solution: '{{ working(found, 2) }}'

- id: read-a-silhouette
  section: silhouette
  marks: 2
  prompt: Match each silhouette with what it says about the point.
  pairs:
    - {text: Close to 1, match: It is deep inside its cluster., why: Its $a$ is much smaller than its $b$.}
    - {text: Close to 0, match: It lies between two clusters., why: Its $a$ and $b$ are about equal.}
    - {text: Well below 0, match: Another cluster suits it better., why: Its $b$ is smaller than its $a$.}
  spare: [It has a negative feature.]

- id: silhouette-of-one-cluster
  section: silhouette
  prompt: If the data is really one single group, the mean silhouette will be highest at $k = 1$.
  holds: false
  solution: With one cluster there is no $b$, so there is no silhouette. The warning sign is a low score at every other $k$.

- id: hard-for-k-means
  section: k-means-limits
  kind: multiple
  marks: 2
  prompt: You give k-means the right $k$, and many starts. Which groups is it still likely to get wrong?
  options:
    - {text: A ring of points around a central cloud, right: true, why: No straight border separates them.}
    - {text: 'Two long, thin strips, close side by side', right: true, why: Cutting across both strips gives a lower inertia.}
    - {text: A tiny group just beside a very wide one, right: true, why: 'The border is halfway between the centres, so it cuts into the wide group.'}
    - {text: 'Three round clouds, far from each other', why: This is the case that k-means suits best.}
    - {text: 'Two distant round clouds, with five features', why: 'Distances and means work with any number of features, and these groups are well apart.'}

- id: age-and-income
  section: k-means-limits
  prompt: You cluster people by age in years and yearly income in dollars, with no scaling. What will the clusters be?
  options:
    - text: Bands of income, with age almost ignored.
      right: true
      why: Incomes differ by thousands and ages by tens, so income decides every distance.
    - text: Bands of age, with income almost ignored.
      why: The feature with the larger differences decides, and that is income.
    - text: Groups that use both features about equally.
      why: That needs standardising. k-means does not do it for you.
    - text: Different on every run, as it cannot finish.
      why: k-means finishes on any scale. It just answers a poor question.

- id: cluster-of-one-customer
  section: k-means-limits
  prompt: With $k = 2$, every restart gives one cluster with a single customer, and one with all the rest. What should you do first?
  options:
    - text: Check that customer's row for an extreme value.
      right: true
      why: One far-off point adds so much inertia that it wins a centre of its own.
    - text: Restart again until the two sizes are more even.
      why: Every start agrees, so this is probably the lowest inertia. The cause is in the data.
    - text: Let each of the runs continue for more rounds.
      why: A finished run does not change, however long it goes on.
    - text: Report that the shop has two kinds of customer.
      why: One row is not a kind of customer. It may be a typing mistake.

- id: distance-between-clusters
  section: hierarchical
  marks: 2
  vary: {first: "integers(1, 9, n=2, distinct=true)", second: "integers(12, 25, n=2, distinct=true)"}
  let:
    x: first + second
    tree: mlcalc.hierarchical(x, "average")
    pairs: '[second[0] - first[0], second[1] - first[0], second[0] - first[1], second[1] - first[1]]'
  require: tree.groups(2) == ["AB", "CD"]
  prompt: One cluster holds the values {{ first }}, and another holds {{ second }}. How far apart are they by **average** linkage?
  key: tree.heights[-1]
  digits: 1
  mistakes:
    - {value: pairs | min, why: 'That is single linkage, the nearest pair.'}
    - {value: pairs | max, why: 'That is complete linkage, the furthest pair.'}
    - {value: (pairs | sum) / 2, why: 'There are four pairs, so divide by four.'}
  solution: The four pairs are {{ pairs }} apart. Their mean is {{ tree.heights[-1] }}.

- id: cut-the-dendrogram
  section: hierarchical
  vary: {x: "integers(0, 40, n=6, distinct=true)", cut: "integers(3, 20)"}
  let:
    tree: mlcalc.hierarchical(x, "complete")
    above: (tree.heights > cut).sum()
  require: cut not in tree.heights and above > 0 and above < 5
  prompt: >-
    The dendrogram of six points has its merges at heights {{ tree.heights }}. You cut it at
    {{ cut }}. How many clusters do you get?
  key: tree.count_at(cut)
  mistakes:
    - {value: above, why: 'That counts the merges above the cut. Undoing them leaves one more cluster than that.'}
  solution: >-
    Start with six clusters. Each merge below the cut removes one, which leaves
    ${{ tree.n }} - {{ tree.n - 1 - above }} = {{ tree.count_at(cut) }}$.

- id: neighbours-in-a-dendrogram
  section: hierarchical
  prompt: Two points that stand side by side at the bottom of a dendrogram must be close together in the data.
  holds: false
  solution: They may belong to branches that join only at the very top. Read the height at which they join.

- id: linkage-that-chains
  section: hierarchical
  prompt: A thin trail of points is enough to join two large groups early, if you use ___ linkage.
  accept: [single, single linkage, nearest neighbour, minimum]
  mistakes:
    - {value: complete, why: 'Complete linkage looks at the furthest pair, which a trail does not bring closer.'}
    - {value: average, why: A few points hardly change the mean of all the pairs.}
  solution: Single linkage needs only one close pair, so it chains from neighbour to neighbour.

- id: which-clustering-method
  section: hierarchical
  marks: 2
  prompt: Which method suits each need better?
  groups: [k-means, Hierarchical]
  items:
    - {text: Cluster ten million rows, group: k-means, why: A table of all the pairs would be far too large.}
    - {text: Place each new customer at once, group: k-means, why: You need only find the nearest centre.}
    - {text: Show groups inside larger groups, group: Hierarchical, why: The tree holds every level.}
    - {text: Get an answer with no random start, group: Hierarchical, why: The merges follow from the distances alone.}

- id: clusters-against-species
  section: clustering-lab
  prompt: The penguins are of three species, but the silhouette is highest for two clusters. Why?
  options:
    - text: Two of the species have similar measurements.
      right: true
      why: The silhouette sees only distances. Adelie and Chinstrap penguins lie close together.
    - text: The species column was left among the features.
      why: It was hidden. With it, the three species would be easier to separate.
    - text: The silhouette always falls when $k$ is raised.
      why: That is true of the best inertia. The silhouette can peak at any $k$ from 2 up.
    - text: Standardising removed the third group of birds.
      why: Standardising rescales the features. It removes no rows.
