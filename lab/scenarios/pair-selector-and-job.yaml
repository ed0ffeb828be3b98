format: 1
together: [service-selector-typo, job-fails]
