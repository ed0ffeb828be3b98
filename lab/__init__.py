"""Tries mgtriage's diagnoses and fixes on a real Kubernetes control plane. See docs/lab.md."""
