format: 1
together: [anti-affinity, node-selector-typo]
