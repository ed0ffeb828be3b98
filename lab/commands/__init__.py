"""Checks every `oc` command of the knowledge base."""
