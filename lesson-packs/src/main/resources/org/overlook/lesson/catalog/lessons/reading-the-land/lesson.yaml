format: 2
title: Reading the land
summary: Learn the controls, then read heights, slopes and streams in the mountains of Tennessee.
level: Grades 6 to 9
minutes: 45
goals:
  - Move around, and measure the ground.
  - Read height and steepness from contours.
  - Predict where rain will run.
credits: >-
  Elevations from Matplotlib's sample data (jacksboro_fault_dem.npz).
  The lesson and its diagrams were written by a language model, and no teacher has reviewed them.
teacher-notes-file: teacher-notes.md
palette: forest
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

      On screen, face north and zoom out to answer. F1 lists the keys.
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
      Only one top on this map is above 1,050 m.

      On screen, pick **Probe** from the bar at the top and click the ground. Its height shows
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
          tolerance: 500 m
          explanation: >-
            It is Cross Mountain, 1,076 m high. Several tops nearby pass 1,000 m and look much the same, so it
            pays to measure.

  - title: Lines of equal height
    view: {at: "36.21233, -84.1192", altitude: 3820 m, heading: 270, pitch: -42}
    text: |
      A **contour** joins places of the same height. Walk along one, and you go neither up nor down. The shore
      of a lake is a contour, and this make-believe lake stands at 400 m.

      ![A hill cut by four level lines, and the four rings that they make on a map](contours.png "Each level slice makes one ring. This top is between 160 and 180 m.")

      The step from one line to the next is the **contour interval**. On your map it is 50 m. Find the pinned
      hill there: its contours close into rings round the top.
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
          tolerance: 35 m
          explanation: >-
            The last ring is at 800 m. The top is higher than that, but below 850 m, or there would be another
            ring.
      - id: predict-crowding
        kind: choice
        prompt: Predict. In some places the contours crowd together. What is the ground like there?
        points: 0
        options: [High, Low, Steep, Flat]

  - title: Steep and gentle
    view: {at: "36.31403, -84.1730", altitude: 1890 m, heading: 350, pitch: -35}
    text: |
      The colours now show **slope**: darker is steeper. Was your prediction right? Contours crowd on the side
      of the ridge, and spread apart on gentle ground, whether it is high or low.

      **Gradient** puts a number on that. Divide the **rise**, how far you climb, by the **run**, how far you
      go on the map. Multiply by 100 for percent.

      ![Two slopes that rise 30 m, one in 60 m and one in 150 m, above their contours](gradient.png "The same rise in a shorter run: steeper ground, and closer contours.")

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
          tolerance: 3%
          explanation: >-
            The ground rises 218 m in a run of 671 m, and 218 ÷ 671 × 100 is about 33%. If you got 18, that is
            the same slope in degrees.

  - title: The view from the side
    view: {at: "36.35873, -84.3843", altitude: 5080 m, heading: 125, pitch: -45}
    text: |
      A **profile** shows the ups and downs along a line, as if you had sliced the land with a knife.

      ![Dots dropped from a line on a map to a graph, and joined](profile.png "An example. Put a dot at the height of each contour that the line crosses, and join the dots.")

      Follow the line from A to B on your map. Where is it lowest? Is either side broken by a step?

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
            The line drops almost 400 m to a stream, climbs to a shelf, and goes on up the next ridge. Valleys
            that streams have cut are often shaped like a V.

  - title: Follow the rain
    view: {at: "36.22033, -84.3250", altitude: 13470 m, heading: 0, pitch: -70}
    text: |
      Water runs downhill, straight across the contours. Trickles join into **streams**, shown in blue, and
      small streams join larger ones like twigs on a branch.

      Two clues tell you which way a stream flows. Its branches come together as it goes, and the contours
      bend where they cross it.

      ![Four contours bent into Vs where a stream crosses them](stream-contours.png "Water flows out of the open end of each V.")

      Start at the pin, find the nearest way down, and follow the blue lines.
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
            The lowest land is to the south-east, but a ridge is in the way. Water only takes the way down from
            where it is, so it winds off to the west.
      - id: contour-vs
        kind: choice
        prompt: On another map, the contours that cross a stream make Vs that point south. Which way does it flow?
        options: [North, South, East or west, You cannot tell without the heights]
        key:
          answer: North
          explanation: >-
            The Vs point upstream, so the water flows the other way. North is only the top of the map. It is
            not uphill.

  - title: One stream's land
    view: {at: "36.28413, -84.3000", altitude: 16140 m, heading: 0, pitch: -75}
    text: |
      All the land that drains to one point is that point's **watershed**, or drainage basin. Its edge is a
      **divide**: it follows the ridges, and never crosses a stream except at the outlet.

      ![A dashed line round a branching stream, meeting it only at the outlet](watershed.png "Rain that falls inside the divide passes the outlet.")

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
          tolerance: 25%
          explanation: >-
            Rain inside this line passes the outlet, and so does anything spilled there. Rain just over the
            ridge goes to another stream.

  - title: A line in the land
    view: {at: "36.25643, -84.1834", altitude: 2930 m, heading: 328, pitch: -22}
    text: |
      Streams wander, so a valley this straight is a clue. It follows the **Jacksboro Fault**, a break in the
      rock. When the Appalachians were pushed up, the block on the right slid about 16 km past the one on the
      left.

      ![Two blocks before and after sliding, with a layer broken across the fault](fault.png "The two sides grind past each other.")

      On screen, every tool is yours now. Try **Raindrop** and **Watershed**. If your top bar has **Fly**, fly up
      the valley.
    look: {exaggeration: 2, sun: {day: October 15, time: "15:30"}}
    questions:
      - id: fault-valley
        kind: choice
        prompt: Why do valleys so often follow faults?
        options:
          - An earthquake pulls the ground open, and the gap is the valley
          - Broken rock is easier for streams to wear away
          - The stream comes first, and cuts down until the rock breaks
        key:
          answer: Broken rock is easier for streams to wear away
          explanation: >-
            The two sides stay pressed together, so sliding leaves no gap. It crushes the rock. Streams then cut
            into that weak strip, a little at each storm, and leave the stronger rock standing as ridges.
