"""Runs many independent fits, here or on a cluster, and saves each as it finishes."""
