"""Compares what mgtriage works out with what the real controllers do, on seeded random inputs."""
