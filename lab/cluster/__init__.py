"""The control plane, the stand-in for its kubelets, and the ways to talk to them."""
