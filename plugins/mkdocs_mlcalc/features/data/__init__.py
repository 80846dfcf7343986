"""Data sets. Each is a table in docs/data, beside a YAML file of the same name that declares it."""
