format: 1
together: [claim-missing, toleration-removed]
