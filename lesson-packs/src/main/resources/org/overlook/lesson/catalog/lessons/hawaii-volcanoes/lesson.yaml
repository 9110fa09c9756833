format: 1
title: Volcanoes of Hawaiʻi
summary: Measure the gentle slopes of shield volcanoes, and tell the young ones from the old by their shape.
level: Grades 7 to 12
minutes: 30
goals:
  - Link a volcano's shape to its lava.
  - Recognise calderas and cinder cones.
  - Judge the age of land by its valleys.
credits: Elevations from the Shuttle Radar Topography Mission, by NASA and the NGA (public domain).
terrain:
  file: n19_w156_3arc_v2.dt1
  url: https://raw.githubusercontent.com/Esri/arcgis-runtime-samples-data/ca4c04ec74132f6b90b318c8f5a9030f6e3552c9/elevation/SRTM-Void-Filled-3-arc-second/n19_w156_3arc_v2.dt1
  sha256: a28dc266a29a7a0db756959e3f4c97fde25bd39193c75292f1a7c29de440edbc
stops:
  - title: An island of volcanoes
    view: {at: "18.9223, -154.7235", altitude: 31720 m, heading: 310, pitch: -38}
    text: |
      The Island of Hawaiʻi is built of lava, from the sea floor up. It sits over a **hot spot**, where magma
      rises through the middle of the Pacific Plate.

      The plate creeps north-west, and carries each volcano away from its supply. So these four are at
      different stages of life. They are drawn three times as tall as they are.

      On screen, pick **Probe** and click each pin.
    pins:
      - {at: "19.8206, -155.4681", label: Mauna Kea}
      - {at: "19.4754, -155.6058", label: Mauna Loa}
      - {at: "19.6889, -155.8644", label: Hualālai}
      - {at: "19.4209, -155.2874", label: Kīlauea}
    look: {exaggeration: 3}
    tools: [probe]
    questions:
      - id: highest
        kind: pin
        prompt: Two summits are nearly the same height. Mark the higher.
        key:
          from: highest-point
          tolerance: 4 km
          explanation: >-
            Mauna Kea reaches 4,207 m in this survey, and Mauna Loa 4,168 m. Both go on down for kilometres
            under the sea.

  - title: The true shape
    view: {at: "19.8532, -155.6978", altitude: 4020 m, heading: 160, pitch: -3}
    text: |
      This is Mauna Loa with no stretching at all. It hardly looks like a mountain, yet it is more than 4 km
      high.

      Its lava is **basalt**, so hot and runny that it flows for many kilometres before it sets. Thousands of
      thin flows have built a **shield volcano**, named for its likeness to a warrior's shield laid on the
      ground.

      On screen, pick **Ruler**, click Foot and then Top, and read **Rise over run**.
    pins:
      - {at: "19.5000, -155.5850", label: Top}
      - {at: "19.6200, -155.5500", label: Foot}
    look: {sun: {day: June 21, time: "17:00"}}
    tools: [probe, ruler]
    questions:
      - id: shield-slope
        kind: number
        prompt: What is the slope from Foot to Top, in degrees?
        unit: degrees
        key:
          from: gradient
          places: ["19.6200, -155.5500", "19.5000, -155.5850"]
          tolerance: 1.5
          explanation: >-
            You could drive up a road as steep as that. Stiff lava builds cones like Mount St Helens, whose
            upper slopes are near 30°.

  - title: A hole in the top
    view: {at: "19.3948, -155.6210", altitude: 5840 m, heading: 20, pitch: -32}
    text: |
      Mauna Loa's summit is a pit with a flat floor: a **caldera**. It was not blasted out. Magma drained from
      a chamber below, and the roof fell in. Later lava ponded inside, and set level.

      A caldera is a sign of a volcano in its prime, with a large store of magma near the surface. Heights are
      stretched three times again.

      On screen, use **Probe** at each end, on both rims and on the floor.
    look: {exaggeration: 3, contours: true, interval: 50 m, sun: {day: March 21, time: "16:45"}}
    tools: [probe, ruler]
    questions:
      - id: caldera-profile
        kind: profile
        prompt: Sketch the ground from A to B.
        points: 2
        line: ["19.4800, -155.6150", "19.4620, -155.5700"]
        key:
          from: profile
          tolerance: 22 m
          explanation: >-
            The floor is level, like the lava lakes that made it. The west wall is about 170 m high, and the
            east wall much lower.

  - title: An older neighbour
    view: {at: "19.5933, -155.4284", altitude: 9080 m, heading: 350, pitch: -22}
    text: |
      Mauna Kea was once a smooth shield too. Its magma supply has dwindled, and it last erupted between 4,000
      and 6,000 years ago.

      Its later lava was stiffer and held more gas. Short, thick flows piled up near the top, and bursts of
      gas built the **cinder cones** that dot its slopes. It has no caldera now.

      On screen, use **Ruler** from Foot to Top again.
    pins:
      - {at: "19.8206, -155.4681", label: Top}
      - {at: "19.7550, -155.4900", label: Foot}
    look: {exaggeration: 2, sun: {day: March 21, time: "16:30"}}
    tools: [probe, ruler]
    questions:
      - id: older-slope
        kind: number
        prompt: What is the slope from Foot to Top here, in degrees?
        unit: degrees
        key:
          from: gradient
          places: ["19.7550, -155.4900", "19.8206, -155.4681"]
          tolerance: 2
          explanation: >-
            That is about twice as steep as Mauna Loa. The stiffer the lava, the steeper the volcano.

  - title: Rain takes over
    view: {at: "20.0115, -155.0810", altitude: 3200 m, heading: 228, pitch: -27}
    text: |
      The trade winds blow from the north-east, and drop their rain on this side of Mauna Kea. Streams have
      cut deep **gulches** here, side by side, down to the sea.

      Cutting a valley takes time. Fresh lava lets rain soak straight in, and each new flow fills any channel
      that has begun.

      On screen, move south and compare the slopes of Mauna Loa.
    look: {exaggeration: 3, sun: {day: December 21, time: "8:15"}}
    tools: [probe, profile, raindrop]
    questions:
      - id: few-valleys
        kind: choice
        prompt: Mauna Loa's north-east side is rainy too, but it has almost no gulches. Why?
        options:
          - It is too high for streams
          - New lava keeps covering it
          - Its rock is granite
          - The sea has worn it smooth
        key:
          answer: New lava keeps covering it
          explanation: >-
            Building outruns erosion on an active volcano. Deep valleys are a sign that a surface is old.

  - title: The youngest
    view: {at: "19.0914, -155.3176", altitude: 5150 m, heading: 5, pitch: -25}
    text: |
      Kīlauea looks like a shelf on the side of Mauna Loa, but it is a volcano in its own right, and the
      youngest on the island. Find its caldera.

      Its south side is slipping towards the sea, and has broken into giant steps. Each cliff, or *pali*, is a
      **fault scarp**. This survey dates from 2000, and the volcano has changed since.

      On screen, use **Ruler** from one pin to the other.
    pins:
      - {at: "19.2975, -155.3075", label: Hilina Pali}
      - {at: "19.2850, -155.3033", label: Foot}
    look: {exaggeration: 3, sun: {day: March 21, time: "16:30"}}
    questions:
      - id: pali-gradient
        kind: number
        prompt: What is the slope from Foot to Hilina Pali, in degrees?
        unit: degrees
        key:
          from: gradient
          places: ["19.2850, -155.3033", "19.2975, -155.3075"]
          tolerance: 3
          explanation: >-
            That is nearly three times the slope of Mauna Loa. On a shield, a slope like this means that the
            ground has broken or been cut.
      - id: next-volcano
        kind: choice
        prompt: The plate moves north-west over the hot spot. Off which coast should the next volcano grow?
        options: [North-west, North-east, South-west, South-east]
        key:
          answer: South-east
          explanation: >-
            Old volcanoes are carried away to the north-west, so new ones start at the other end of the chain.
