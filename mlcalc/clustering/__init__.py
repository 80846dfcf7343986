"""Clustering: k-means, hierarchical clustering and silhouettes."""

from mlcalc.clustering.assignment import Clusters, assign_clusters, clusters
from mlcalc.clustering.datasets import point_clouds, point_rings
from mlcalc.clustering.elbow_method import Elbow, elbow
from mlcalc.clustering.hierarchy import Hierarchy, hierarchical
from mlcalc.clustering.initialization import SeedingProbabilities, compute_seeding_probabilities
from mlcalc.clustering.kmeans import KMeans, k_means, k_means_runs
from mlcalc.clustering.silhouettes import Silhouette, silhouette
from mlcalc.clustering.voronoi import cluster_borders

__all__ = [
    "Clusters",
    "Elbow",
    "Hierarchy",
    "KMeans",
    "SeedingProbabilities",
    "Silhouette",
    "assign_clusters",
    "cluster_borders",
    "clusters",
    "compute_seeding_probabilities",
    "elbow",
    "hierarchical",
    "k_means",
    "k_means_runs",
    "point_clouds",
    "point_rings",
    "silhouette",
]  # fmt: skip
