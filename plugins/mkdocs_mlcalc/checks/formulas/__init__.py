"""Evaluate a formula on seeded inputs, and compare it with the function that computes it."""
