# What a dry run puts in place of a step's open word. Any other word becomes "example".
LEVEL: baseline
SIZE: 50Gi
