format: 1
mute: [generic.repeating-event]
links:
  generic.crash-loop:
    - {title: Our crash-loop checklist, url: "https://wiki.example.com/crash-loops"}
