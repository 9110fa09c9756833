format: 1
title: Reading the land
summary: Learn the controls, then read heights, slopes and streams in the mountains of Tennessee.
level: Grades 6 to 9
minutes: 30
goals:
  - Move around, and measure the ground.
  - Read height and steepness from contours.
  - Predict where rain will run.
credits: Elevations from Matplotlib's sample data (jacksboro_fault_dem.npz).
terrain: jacksboro-fault
stops:
  - title: Look around
    view: {at: "36.15983, -84.1704", altitude: 4000 m, heading: 335, pitch: -22}
    text: |
      These are the Cumberland Mountains of Tennessee, drawn twice as tall as they are.

      On screen, try each move:

      - **Drag** to slide the ground.
      - **Scroll** to zoom.
      - **Right-drag**, or Shift-drag, to turn and tilt.
      - **Double-click** a place to fly there.
      - **Click the compass** to face north.

      On screen, face north and zoom out to answer. F1 lists the keys. Press **Next** when you are ready.
    look: {exaggeration: 2}
    tools: none
    questions:
      - id: lowest-side
        kind: choice
        prompt: Which part of the map is lowest?
        options: [The north-east, The south-east, The south-west, The north-west]
        key:
          answer: The south-east
          explanation: >-
            When you face north, east is on your right and south is nearest you. Low ground is green, and the
            colours grow paler with height.

  - title: How high is it?
    view: {at: "36.18003, -84.1486", altitude: 2780 m, heading: 290, pitch: -24}
    text: |
      **Elevation** is height above sea level. Here the colours show it, from green valleys to pale summits.

      On screen, pick **Probe** from the strip over the view and click the ground. Its height shows
      under the view. You can still drag to move, and Escape puts the tool down.

      On screen, you answer by pressing **Drop your pin** and clicking your place.
    look: {exaggeration: 2}
    tools: [probe]
    questions:
      - id: highest
        kind: pin
        prompt: The highest point of the map is on the nearest ridge. Find it, and mark it.
        key:
          from: highest-point
          tolerance: 1 km
          explanation: >-
            It is 1,076 m high. Several tops nearby pass 1,000 m and look much the same, so it pays to
            measure.

  - title: Lines of equal height
    view: {at: "36.21233, -84.1192", altitude: 3820 m, heading: 270, pitch: -42}
    text: |
      A **contour** joins places of the same height. Walk along one, and you go neither up nor down. The shore
      of a lake is a contour, and this make-believe lake stands at 400 m.

      The step from one line to the next is the **contour interval**, here 50 m. Find this hill on the map.
      Its contours close into rings round the top.
    pins:
      - {at: "36.21503, -84.1925", label: Hilltop}
    look: {contours: true, interval: 50 m, exaggeration: 2, layout: beside, water: {level: 400 m}}
    tools: none
    questions:
      - id: hilltop
        kind: number
        prompt: Count the contours up from the shore, or from a labelled one. About how high is the hilltop?
        unit: m
        key:
          from: height
          at: 36.21503, -84.1925
          tolerance: 50 m
          explanation: >-
            A top is higher than the last ring round it, but by less than one interval. Otherwise there would
            be another ring.

  - title: Steep and gentle
    view: {at: "36.31403, -84.1730", altitude: 1890 m, heading: 350, pitch: -35}
    text: |
      The colours now show **slope**. Where the ground is steep, contours crowd together. Where it is gentle,
      they spread apart.

      **Gradient** puts a number on that: the rise divided by the run. Climb 10 m while you cross 100 m of the
      map, and the gradient is 10%.

      On screen, pick **Ruler**, click one pin and then the other, and read **Rise over run**.
    pins:
      - {at: "36.34883, -84.1795", label: Foot}
      - {at: "36.35383, -84.1837", label: Crest}
    look: {colours: slope, contours: true, interval: 50 m, exaggeration: 2}
    tools: [probe, ruler]
    questions:
      - id: ridge-gradient
        kind: number
        prompt: What is the gradient from Foot to Crest, in percent?
        unit: "%"
        key:
          from: gradient
          places: ["36.34883, -84.1795", "36.35383, -84.1837"]
          tolerance: 5%
          explanation: >-
            Divide the rise by the distance on the map, and multiply by 100. Try the valley floor too. The
            same run gives hardly any rise there.

  - title: The view from the side
    view: {at: "36.35873, -84.3843", altitude: 5080 m, heading: 125, pitch: -45}
    text: |
      A **profile** shows the ups and downs along a line, as if you had sliced the land with a knife.

      Follow the line from A to B. Does it start by going up or down? Where is it lowest?

      On screen, get a few heights with **Probe**, then press **Sketch it** and drag from left to right.
    look: {contours: true, interval: 50 m, exaggeration: 2, layout: beside}
    tools: [probe]
    questions:
      - id: valley-profile
        kind: profile
        prompt: Sketch the ground from A to B.
        points: 2
        line: ["36.32483, -84.2880", "36.29633, -84.3140"]
        key:
          from: profile
          explanation: >-
            The line runs down from one ridge, over a stream and up the next. Valleys that streams have cut
            are often shaped like a V.

  - title: Follow the rain
    view: {at: "36.22033, -84.3250", altitude: 13470 m, heading: 0, pitch: -70}
    text: |
      Water runs downhill, straight across the contours. Trickles join into **streams**, shown in blue, and
      small streams join larger ones like twigs on a branch.

      So you can tell which way a stream flows: its branches come together as it goes. Start at the pin, find
      the nearest way down, and follow the blue lines.
    pins:
      - {at: "36.29833, -84.2850", label: Rain falls here}
    look: {streams: true, exaggeration: 2}
    tools: [probe]
    questions:
      - id: raindrop
        kind: pin
        prompt: Mark where this rain will leave the map.
        key:
          from: raindrop-exit
          at: 36.29833, -84.2850
          tolerance: 1.5 km
          explanation: >-
            The lowest land is to the east, but a ridge is in the way. Water only takes the way down from
            where it is, so it winds off to the west.

  - title: One stream's land
    view: {at: "36.28413, -84.3000", altitude: 16140 m, heading: 0, pitch: -75}
    text: |
      All the land that drains to one point is that point's **watershed**, or drainage basin. Its edge is a
      **divide**: it follows the ridges, and never crosses a stream except at the outlet.

      Start at the pin, climb to a ridge, and keep to the high ground round every stream that flows to the pin.

      On screen, press **Draw your outline** and click along the way.
    pins:
      - {at: "36.32383, -84.3285", label: Outlet}
    look: {streams: true, contours: true, interval: 100 m}
    tools: [probe]
    questions:
      - id: watershed
        kind: area
        prompt: Outline the land that drains to the outlet.
        points: 2
        key:
          from: basin
          at: 36.32383, -84.3285
          tolerance: 35%
          explanation: >-
            Rain inside this line passes the outlet, and so does anything spilled there. Rain just over the
            ridge goes to another stream.

  - title: A line in the land
    view: {at: "36.25643, -84.1834", altitude: 2930 m, heading: 328, pitch: -22}
    text: |
      Streams wander, so a valley this straight is a clue. It follows the **Jacksboro Fault**, a break in the
      rock. When the Appalachians were pushed up, the block on the right slid about 16 km past the one on the
      left.

      On screen, every tool is yours now. Try **Raindrop** and **Watershed**, or press 2 to fly up the valley, and 1 to
      come back.
    look: {exaggeration: 2, sun: {day: October 15, time: "15:30"}}
    questions:
      - id: fault-valley
        kind: choice
        prompt: Why do valleys so often follow faults?
        options:
          - More rain falls on a fault
          - Rock along a fault is harder
          - Broken rock is easier for streams to wear away
        key:
          answer: Broken rock is easier for streams to wear away
          explanation: >-
            Sliding crushes the rock along a fault. Streams cut into that weak strip first, and leave the
            stronger rock standing as ridges.
