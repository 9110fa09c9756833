format: 1
title: Ridges
terrain: jacksboro-fault
stops:
  - title: The north ridge
    view: {at: 36.30, -84.25, altitude: 5 km}
    questions:
      - kind: choice
        prompt: Which rock holds up the ridge?
        options: [Sandstne, Shale, Coal]
        key: Sandstne
      - kind: number
        prompt: How high is it?
        unit: m
        key: {answer: 900 m, tolerance: 20 m}
      - kind: text
        prompt: Why is the ridge so straight?
        points: 10
  - title: The south ridge
    view: {at: 36.20, -84.20, altitude: 5 km}
    questions:
      - kind: number
        prompt: How high is it?
        unit: m
        key: {answer: 600 m, tolerance: 20 m}
      - kind: pin
        prompt: Drop a pin on the gap.
        key: {at: 36.25, -84.22, tolerance: 300 m}
