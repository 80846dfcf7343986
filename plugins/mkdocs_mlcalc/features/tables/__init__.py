"""Tables and worked steps. A result provides its own, and this feature only lays them out."""
