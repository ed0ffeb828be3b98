    - selector:
        matchLabels:
          os: {os}
          arch: {arch}
      uri: {uri}
      sha256: {sha256}
      files:
        - from: {folder}/{program}
          to: .
        - from: {folder}/*LICENSE*
          to: .
      bin: {program}
