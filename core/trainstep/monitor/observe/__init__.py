"""Kubernetes objects, reduced to the small observations that a backend delivers."""
